//! The one place that chooses what computes the units of the classical empty board.

use crate::engines::colour_split::Counter;
use crate::runtime::vector::VectorPath;
use crate::units::Backend;

/// Every back end splits the board by colour, so this also names a count whose tasks ran elsewhere.
pub(super) const COLOUR_SPLIT: &str = "colour-split";

/// The fastest back end for a board of a size that the scheme takes.
pub(super) fn choose(size: u32, path: VectorPath) -> Box<dyn Backend> {
    Box::new(Counter::new(size, path))
}
