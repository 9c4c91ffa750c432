//! The result of checking a board.

use super::{MissingRows, Square};
use crate::runtime::Result;

/// Whether a board is a solution and, if not, everything that is wrong with it.
///
/// It displays as one line, which names the first ten faults of each kind.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Verdict {
    pub(crate) size: u32,
    pub(crate) attacks: Vec<(Square, Square)>,
    pub(crate) missing_rows: MissingRows,
    pub(crate) blocked_queens: Vec<Square>,
    pub(crate) repeated: Option<Square>,
}

impl Verdict {
    /// Whether nothing is wrong.
    pub fn is_solution(&self) -> bool {
        self.attacks.is_empty()
            && self.missing_rows.count() == 0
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

    /// The rows without a queen, rising.
    ///
    /// The list is made on the first call, at 4 bytes a row. Should there be no memory for it, this
    /// panics and [`try_missing_rows`](Self::try_missing_rows) fails.
    pub fn missing_rows(&self) -> &[u32] {
        self.try_missing_rows().expect("listing the rows fails only for lack of memory")
    }

    /// [`missing_rows`](Self::missing_rows), with too little memory as an error.
    pub fn try_missing_rows(&self) -> Result<&[u32]> {
        self.missing_rows.listed()
    }

    /// The queens that stand on a blocked square or an excluded diagonal, row by row.
    pub fn blocked_queens(&self) -> &[Square] {
        &self.blocked_queens
    }
}
