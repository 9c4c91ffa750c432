//! The messages of a count that other processes compute.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::formats::json;
use crate::runtime::{Cancel, Error, ErrorKind, Instant, Result, Workers};
use crate::units::{Backend, Backlog, Computed, Maker, Span};

/// Some batches of a [`Plan`](crate::Plan), for a [`TaskRunner`](crate::TaskRunner).
///
/// It travels as one line of text, through `Display` and `FromStr`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub(crate) size: u32,
    pub(super) spans: Vec<Span>,
    /// A [`Device`](crate::Device), as it is written.
    pub(crate) device: String,
}

/// The values of a [`Task`]'s batches, for [`Plan::record`](crate::Plan::record).
///
/// It travels as one line of text, through `Display` and `FromStr`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TaskResult {
    pub(super) size: u32,
    pub(super) took: Duration,
    pub(super) parts: Vec<Part>,
}

/// What one device made of a task.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Part {
    pub maker: Maker,
    pub values: Vec<(Span, u128)>,
    /// The device was caught miscounting. This travels as a result, and not as the worker's error,
    /// since the caller holds the records that it casts doubt on.
    pub miscount: Option<String>,
}

impl Task {
    /// Computes this task on the calling thread, with a back end for its board.
    pub(crate) fn run(&self, backend: &dyn Backend, cancel: &Cancel) -> Result<TaskResult> {
        let (Self { size, spans, .. }, began) = (self, Instant::now());
        let is_unfit = |span: &&Span| {
            !(span.first..backend.scheme().run_around(span.first).end).contains(&span.last)
        };
        if let Some(span) = spans.iter().find(is_unfit) {
            return Err(Error::invalid(format!("N = {size} has no batch of units {span}")));
        }
        let part = |maker| Part { maker, values: Vec::new(), miscount: None };
        let mut parts = Vec::from_iter(backend.makers().into_iter().map(part));
        let backlog = Backlog { length: spans.len(), span: &|job| Some(spans[job]) };
        let value = |&(job, done): &(usize, Computed)| (spans[job], done.value);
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

/// Writes a message as its kind, the scheme of its units, and JSON.
macro_rules! as_text {
    ($message:ty, $kind:literal) => {
        impl fmt::Display for $message {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{} scheme=1 {}", $kind, json(self))
            }
        }

        impl FromStr for $message {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self> {
                let fields = text.strip_prefix(concat!($kind, " scheme=1 "));
                fields.and_then(|fields| serde_json::from_str(fields).ok()).ok_or_else(|| {
                    let advice = "give the caller and the workers the same version of queenside";
                    Error::new(ErrorKind::Parse, format!("this text is no {}; {advice}", $kind))
                })
            }
        }
    };
}

as_text!(Task, "task");
as_text!(TaskResult, "task result");
