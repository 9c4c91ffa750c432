//! What the counting verbs share: threads, progress, batches, shards and checkpoints.
//!
//! docs/long-runs.md describes the parts that users see.

mod checkpoint;
mod ledger;
mod lines;
mod reader;
mod share;

pub(crate) use ledger::Ledger;
pub(crate) use reader::CheckpointReader;
pub(crate) use share::Share;

use crate::runtime::{Error, ErrorKind};

/// Hears of trouble that does not stop the call.
pub(crate) type Warn<'a> = dyn FnMut(&str) + 'a;

pub(crate) fn refusal(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Checkpoint, message)
}
