//! The worker's side of a count that other processes compute.

use std::fmt;
use std::str::{FromStr, Split};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::engines::colour_split::Counter;
use crate::runtime::vector::VectorPath;
use crate::runtime::{Cancel, Error, ErrorKind, Result};
use crate::units::{Batches, Span};

/// Some batches of a [`Plan`](crate::Plan), for a [`TaskRunner`].
///
/// It travels as one line of text, through `Display` and `FromStr`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub(super) size: u32,
    pub(super) spans: Vec<Span>,
}

/// The values of a [`Task`]'s batches, for [`Plan::record`](crate::Plan::record).
///
/// It travels as one line of text, through `Display` and `FromStr`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TaskResult {
    pub(super) size: u32,
    pub(super) took: Duration,
    pub(super) values: Vec<(Span, u128)>,
}

/// Computes [`Task`]s.
///
/// It keeps the latest board's lists, which later tasks and other threads share. Drop it to free
/// them.
#[derive(Default)]
pub struct TaskRunner(Mutex<Option<Kept>>);

/// What one task leaves to the next.
struct Kept {
    counter: Arc<Counter>,
    _lists: Arc<dyn Send + Sync>,
}

impl TaskRunner {
    /// A runner that holds nothing yet.
    pub const fn new() -> Self {
        Self(Mutex::new(None))
    }

    /// Computes a task on the calling thread.
    pub fn run(&self, task: &Task, cancel: &Cancel) -> Result<TaskResult> {
        let counter = self.counter_for(task)?;
        let (mut worker, began) = (counter.worker(), Instant::now());
        let count = |&span: &Span| {
            cancel.poll()?;
            Ok((span, worker.sum(span.units(), cancel)?))
        };
        let values = task.spans.iter().map(count).collect::<Result<_>>()?;
        Ok(TaskResult { size: task.size, took: began.elapsed(), values })
    }

    fn counter_for(&self, Task { size, spans }: &Task) -> Result<Arc<Counter>> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let counter = match &*kept {
            Some(Kept { counter, .. }) if counter.scheme().lines().size == *size => counter.clone(),
            _ => Arc::new(Counter::new(*size, VectorPath::fastest())),
        };
        if let Some(span) = spans.iter().find(|span| span.last >= counter.unit_count()) {
            return Err(Error::invalid(format!("N = {size} has no units {span}")));
        }
        let _lists = counter.hold_lists(spans.first().map_or(0, |span| span.first));
        *kept = Some(Kept { counter: counter.clone(), _lists });
        Ok(counter)
    }
}

impl fmt::Debug for TaskRunner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TaskRunner").finish_non_exhaustive()
    }
}

const TASK: &str = "task scheme=1 n=";
const RESULT: &str = "result scheme=1 n=";

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{TASK}{}", self.size)?;
        self.spans.iter().try_for_each(|span| write!(f, " {span}"))
    }
}

impl fmt::Display for TaskResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{RESULT}{} ns={}", self.size, self.took.as_nanos())?;
        self.values.iter().try_for_each(|(span, value)| write!(f, " {span}={value}"))
    }
}

impl FromStr for Task {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        parse(text, TASK, "task", |size, words| {
            Some(Self { size, spans: words.map(Span::parse).collect::<Option<_>>()? })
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
        parse(text, RESULT, "task result", |size, mut words| {
            let took = Duration::from_nanos(words.next()?.strip_prefix("ns=")?.parse().ok()?);
            Some(Self { size, took, values: words.map(value).collect::<Option<_>>()? })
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
