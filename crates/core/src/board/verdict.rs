//! The result of checking a board.

use std::ops::Range;

use super::Square;
use crate::runtime::{Result, memory};

/// Whether a board is a solution and, if not, everything that is wrong with it.
///
/// It displays as one line, which names the first ten faults of each kind.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Verdict {
    pub(crate) size: u32,
    pub(crate) repeated: Option<Square>,
    pub(crate) attacks: Vec<(Square, Square)>,
    /// The runs of rows without a queen. None is empty. So a nearly empty board of any size takes
    /// next to no memory.
    pub(crate) gaps: Vec<Range<u32>>,
    pub(crate) blocked_queens: Vec<Square>,
}

impl Verdict {
    /// Whether nothing is wrong.
    pub fn is_solution(&self) -> bool {
        self.attacks.is_empty()
            && self.gaps.is_empty()
            && self.blocked_queens.is_empty()
            && self.repeated.is_none()
    }

    /// N, the size of the board that was checked.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The queens that attack each other, as (earlier, later), sorted by the later one.
    ///
    /// As in chess, a queen does not attack through another: k queens on a line make k - 1
    /// pairs. So there are at most four pairs a queen.
    pub fn attacks(&self) -> &[(Square, Square)] {
        &self.attacks
    }

    /// The rows without a queen, rising. The list takes 4 bytes a row, and fails only for lack of
    /// memory.
    pub fn missing_rows(&self) -> Result<Vec<u32>> {
        let mut rows = Vec::new();
        memory::reserve(&mut rows, self.missing_row_count())?;
        rows.extend(self.rows_in_gaps());
        Ok(rows)
    }

    pub(crate) fn rows_in_gaps(&self) -> impl Iterator<Item = u32> {
        self.gaps.iter().cloned().flatten()
    }

    pub(crate) fn missing_row_count(&self) -> usize {
        self.gaps.iter().map(ExactSizeIterator::len).sum()
    }

    /// The queens that stand on a blocked square or an excluded diagonal, row by row.
    pub fn blocked_queens(&self) -> &[Square] {
        &self.blocked_queens
    }
}
