//! What a long count needs, whichever engine computes it: checkpoints, tasks and samples.
//!
//! docs/long-runs.md describes the parts that users see.

mod checkpoint;
mod ledger;
mod lines;
mod log;
mod plan;
mod reader;
mod records;
mod sample;
mod share;
mod task;
#[cfg(test)]
mod tests;

pub(crate) use ledger::Ledger;
pub(crate) use plan::Schedule;
pub(crate) use reader::CheckpointReader;
pub(crate) use sample::{Design, Sample};
pub(crate) use share::Share;
pub use task::{Task, TaskResult};
