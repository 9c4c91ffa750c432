//! The messages of a count that other processes compute.

use std::fmt;
use std::str::{FromStr, Split};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::runtime::{Cancel, Device, Error, ErrorKind, Instant, Result, Workers};
use crate::units::{Backend, Backlog, Batches, Computed, Maker, Span};

/// Some batches of a [`Plan`](crate::Plan), for a [`TaskRunner`](crate::TaskRunner).
///
/// It travels as one line of text, through `Display` and `FromStr`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub(crate) size: u32,
    pub(super) spans: Vec<Span>,
    pub(crate) device: Device,
}

/// The values of a [`Task`]'s batches, for [`Plan::record`](crate::Plan::record).
///
/// It travels as one line of text, through `Display` and `FromStr`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TaskResult {
    pub(super) size: u32,
    pub(super) took: Duration,
    pub(super) parts: Vec<Part>,
}

/// What one device made of a task.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Part {
    pub maker: Maker,
    /// The first unit, the last, and their value.
    pub values: Vec<(u64, u64, u128)>,
    /// The device was caught miscounting. This travels as a result, and not as the worker's error,
    /// since the caller holds the records that it casts doubt on.
    pub miscount: Option<String>,
}

impl Task {
    /// Computes this task on the calling thread, with a back end for its board.
    pub(crate) fn run(&self, backend: &dyn Backend, cancel: &Cancel) -> Result<TaskResult> {
        let (Self { size, spans, .. }, began) = (self, Instant::now());
        let leaves_run = |span: &&Span| span.last >= backend.scheme().run_around(span.first).end;
        if let Some(span) = spans.iter().find(leaves_run) {
            return Err(Error::invalid(format!("N = {size} has no batch of units {span}")));
        }
        let part = |maker| Part { maker, values: Vec::new(), miscount: None };
        let mut parts = Vec::from_iter(backend.makers().into_iter().map(part));
        let backlog = Backlog { length: spans.len(), span: &|job| Some(spans[job]) };
        let value =
            |&(job, done): &(usize, Computed)| (spans[job].first, spans[job].last, done.value);
        let outcome = backend.compute(backlog, Workers::alone(cancel), &mut |news| {
            let part =
                parts.iter_mut().find(|part| part.maker == *news.maker).expect("it is listed");
            part.values.extend(news.done.iter().map(value));
            part.miscount = part.miscount.take().or(news.miscount.map(String::from));
            Ok(())
        });
        if parts.iter().all(|part| part.miscount.is_none()) {
            outcome?;
        }
        Ok(TaskResult { size: *size, took: began.elapsed(), parts })
    }
}

const TASK: &str = "task scheme=1 n=";
const DEVICE: &str = "device=";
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
        let parts = serde_json::to_string(&self.parts).map_err(|_| fmt::Error)?;
        write!(f, "{RESULT}{} ns={} {parts}", self.size, self.took.as_nanos())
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
        parse(text, RESULT, "task result", |size, mut words| {
            let took = Duration::from_nanos(words.next()?.strip_prefix("ns=")?.parse().ok()?);
            let parts = serde_json::from_str(&Vec::from_iter(words).join(" ")).ok()?;
            Some(Self { size, took, parts })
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
