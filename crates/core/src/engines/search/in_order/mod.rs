//! The bitmask search that meets solutions in lexicographic order, in constant memory.

mod by_regions;
mod dead_ends;
mod motion;
mod scattered;
mod search;
mod shifting;
mod walk;

pub(crate) use search::InOrder;
