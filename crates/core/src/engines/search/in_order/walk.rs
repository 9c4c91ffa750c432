//! What the kinds of search have in common.

use crate::board::Remainder;
use crate::engines::search::Stop;

/// About how many queens a walk places between pauses: a millisecond's work at most.
pub(super) const STRETCH: usize = 1 << 14;

/// A walk through the open rows in lexicographic order. Depth d is the d-th open row. A set of
/// squares in a row is a mask, whose lower bits lie further left.
pub(super) trait Walk: Send + Sync {
    fn run(&mut self) -> Stop;

    /// Writes the solution just found into the open rows of `columns`.
    fn write_solution(&self, remainder: &Remainder, columns: &mut [u32]);

    /// During a pause, the columns of the queens under which the walk goes on, from the top. A walk
    /// that needs no help with dead ends gives `None`.
    fn standing(&self, _: &Remainder) -> Option<Vec<u32>> {
        None
    }

    /// Skips all that is left under the first `queens` of those.
    fn abandon(&mut self, _queens: usize) {}

    /// Allows a walk that has not started to take any order, since the solutions are only counted.
    fn forget_order(&mut self) {}
}

pub(super) fn without_lowest(squares: u64) -> u64 {
    squares & squares.wrapping_sub(1)
}
