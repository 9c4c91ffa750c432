//! Counting without visiting solutions. docs/internals.md explains the method and credits its sources.
//!
//! A diagonal has one colour, so the light and the dark queens of a solution meet only in rows and
//! columns. The count is the sum, over the rows and columns that the light queens take, of the ways
//! to place the light ones times the ways to place the dark ones. Each colour is in turn a join of
//! two lists, one on even rows and one on odd rows.
//!
//! The scheme cuts that sum into units, `worker` cuts units into tiles, and `tile` computes one from
//! `list`s, with a `join` for each colour, written once over the vector layer.

mod board;
mod cells;
mod class_lists;
mod join;
mod list;
mod quarter;
mod survey;
#[cfg(test)]
mod tests;
mod tile;
mod tuning;
mod worker;

pub(crate) use board::{Survey, Tiles};
pub(crate) use join::prefix_join;
pub(crate) use survey::Surveyor;
pub(crate) use worker::TileWorker;
