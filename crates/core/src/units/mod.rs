//! How a count is cut into units, batches and shards.
//!
//! All of this is frozen: checkpoints store the values of batches, and the shards of one count may
//! run under different releases. `tests` pins it.

mod batches;
mod cost;
mod scheme;
mod shard;
#[cfg(test)]
mod tests;

pub(crate) use batches::{Batches, Span};
pub(crate) use cost::batch_costs;
pub(crate) use scheme::{EVEN, Lines, ODD, Scheme, Unit};
pub(crate) use shard::Shard;
