//! Counting one colour of a strip by backtracking. docs/internals.md explains the method.
//!
//! Each row has a queue of nodes, and a node holds the open squares of every row still to come.
//! `queue` gives a vector of nodes one queen each, with no branch on any of them, and `search` keeps
//! the queues full enough for that to pay. It shares no search code with the joins.

mod queue;
mod search;

pub(crate) use search::Backtracker;
