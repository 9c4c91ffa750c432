//! The jobs that ask more than "how many": heat maps, ranks, skips and samples.
//!
//! Each works on a `subpuzzle`: a puzzle, or the part of it under some first queens. A subpuzzle with many
//! solutions goes to the colour split, and any other is searched in `parts`.

mod heat;
pub(crate) mod heatmap;
pub(crate) mod rank;
pub(crate) mod sample;
pub(super) mod skip;
