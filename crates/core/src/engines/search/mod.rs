//! Searches over the open rows of a puzzle.

pub(crate) mod in_order;
pub(crate) mod pigeonholes;
pub(crate) mod reasoning;
pub(crate) mod regions;
pub(crate) mod symmetric;
pub(crate) mod tightest;
pub(crate) mod torus;

/// Why a search that can go on has stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stop {
    Solution,
    Pause,
    End,
}
