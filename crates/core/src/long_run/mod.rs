//! What the counting verbs share: threads, progress, batches, shards and checkpoints.
//!
//! docs/long-runs.md describes the parts that users see.

mod batches;
mod checkpoint;
mod cost;
mod crew;
mod ledger;
mod lines;
mod pace;
mod reader;
mod scatter;
mod shard;
mod share;
mod symmetry;
#[cfg(test)]
mod tests;
mod threads;

pub(crate) use batches::{Batches, Span};
pub(crate) use cost::batch_costs;
pub(crate) use crew::{Crew, unless_later_than};
pub(crate) use ledger::Ledger;
pub(crate) use pace::{Pace, Watcher};
pub(crate) use reader::Reader;
pub(crate) use scatter::{Scatter, dice};
pub(crate) use shard::Shard;
pub(crate) use share::Share;
pub(crate) use symmetry::Symmetries;
pub(crate) use threads::Threads;

use crate::{Error, ErrorKind};

/// Hears of trouble that does not stop the call.
pub(crate) type Warn<'a> = dyn FnMut(&str) + 'a;

pub(crate) fn refusal(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Checkpoint, message)
}
