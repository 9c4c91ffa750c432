//! How a count is cut into units, batches and shards.
//!
//! The cutting is frozen, and `tests` pins it: checkpoints store the values of batches, and the
//! shards of one count may run under different releases. How a value is computed is not frozen; that
//! is up to a [`Backend`].

mod backend;
mod batches;
mod class;
mod columns;
mod cost;
mod crowding;
#[cfg(test)]
pub(crate) mod naive;
mod scheme;
mod shard;
mod strips;
#[cfg(test)]
mod tests;

pub(crate) use backend::{Backend, Backlog, Computed, Maker, News, OnNews};
pub(crate) use batches::{Batches, Span};
pub(crate) use class::{Class, DARK, LIGHT, StripRow};
pub(crate) use columns::{ColumnSet, column_weight};
pub(crate) use cost::batch_costs;
pub(crate) use scheme::{EVEN, Lines, ODD, Scheme, Unit};
pub(crate) use shard::Shard;
pub(crate) use strips::{ColourCounter, StripCells, Strips, evenly};
