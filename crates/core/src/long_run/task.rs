//! The messages of a count that other processes compute.

use std::fmt;
use std::str::{FromStr, Split};
use std::time::Duration;

use crate::runtime::{Cancel, Device, Error, ErrorKind, Instant, Result, Workers};
use crate::units::{Backend, Backlog, Batches, Span};

/// Some batches of a [`Plan`](crate::Plan), for a [`TaskRunner`](crate::TaskRunner).
///
/// It travels as one line of text, through `Display` and `FromStr`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub(super) size: u32,
    pub(super) spans: Vec<Span>,
    pub(super) device: Device,
}

/// The values of a [`Task`]'s batches, for [`Plan::record`](crate::Plan::record).
///
/// It travels as one line of text, through `Display` and `FromStr`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TaskResult {
    pub(super) size: u32,
    pub(super) took: Duration,
    pub(super) values: Vec<(Span, u128)>,
    /// The worker's device was caught miscounting. This travels as a result, and not as the worker's
    /// error, since the caller holds the records that it casts doubt on.
    pub(super) miscount: Option<String>,
}

impl Task {
    pub(crate) fn size(&self) -> u32 {
        self.size
    }

    pub(crate) fn device(&self) -> Device {
        self.device
    }

    pub(crate) fn on(self, device: Device) -> Self {
        Self { device, ..self }
    }

    /// Computes this task on the calling thread, with a back end for its board.
    pub(crate) fn run(&self, backend: &dyn Backend, cancel: &Cancel) -> Result<TaskResult> {
        let (Self { size, spans, .. }, began) = (self, Instant::now());
        if let Some(span) = spans.iter().find(|span| span.last >= backend.scheme().unit_count()) {
            return Err(Error::invalid(format!("N = {size} has no units {span}")));
        }
        let mut values: Vec<_> = spans.iter().map(|&span| (span, None)).collect();
        let backlog = Backlog { length: spans.len(), span: &|job| Some(spans[job]) };
        let outcome = backend.compute(backlog, Workers::alone(cancel), &mut |done| {
            done.iter().for_each(|&(job, computed)| values[job].1 = Some(computed.value));
            Ok(())
        });
        let miscount = match outcome {
            Err(error) if error.is_miscount() => {
                values.clear();
                Some(error.problem().to_owned())
            }
            outcome => outcome.map(|_| None)?,
        };
        let values = values.into_iter().filter_map(|(span, value)| Some((span, value?))).collect();
        Ok(TaskResult { size: *size, took: began.elapsed(), values, miscount })
    }
}

const TASK: &str = "task scheme=1 n=";
const DEVICE: &str = "device=";
const MISCOUNT: &str = " miscount=";
const RESULT: &str = "result scheme=1 n=";

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{TASK}{}", self.size)?;
        if self.device != Device::Cpu {
            write!(f, " {DEVICE}{}", self.device)?;
        }
        self.spans.iter().try_for_each(|span| write!(f, " {span}"))
    }
}

impl fmt::Display for TaskResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{RESULT}{} ns={}", self.size, self.took.as_nanos())?;
        self.values.iter().try_for_each(|(span, value)| write!(f, " {span}={value}"))?;
        self.miscount.iter().try_for_each(|problem| write!(f, "{MISCOUNT}{problem}"))
    }
}

impl FromStr for Task {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        parse(text, TASK, "task", |size, words| {
            let mut words = words.peekable();
            let named = words.next_if(|word| word.starts_with(DEVICE));
            let device = named.map_or(Ok(Device::Cpu), |word| word[DEVICE.len()..].parse()).ok()?;
            Some(Self { size, spans: words.map(Span::parse).collect::<Option<_>>()?, device })
        })
    }
}

impl FromStr for TaskResult {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let value = |word: &str| {
            let (span, value) = word.split_once('=')?;
            Some((Span::parse(span)?, value.parse().ok()?))
        };
        let (text, miscount) = match text.split_once(MISCOUNT) {
            Some((text, problem)) => (text, Some(problem.to_owned())),
            None => (text, None),
        };
        parse(text, RESULT, "task result", |size, mut words| {
            let took = Duration::from_nanos(words.next()?.strip_prefix("ns=")?.parse().ok()?);
            Some(Self { size, took, values: words.map(value).collect::<Option<_>>()?, miscount })
        })
    }
}

fn parse<T>(
    text: &str,
    opening: &str,
    what: &str,
    rest: impl FnOnce(u32, Split<'_, char>) -> Option<T>,
) -> Result<T> {
    let parsed = text.strip_prefix(opening).and_then(|text| {
        let mut words = text.split(' ');
        rest(words.next()?.parse().ok().filter(|&size| Batches::exist_for(size))?, words)
    });
    parsed.ok_or_else(|| {
        let message = format!(
            "this text is no {what}; give the caller and the workers the same version of queenside"
        );
        Error::new(ErrorKind::Parse, message)
    })
}
