//! Places on a board.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Base;

/// A square. Row 0 is the top and column 0 the left. Squares sort row by row, and serialise as
/// `[row, column]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(u32, u32)", into = "(u32, u32)")]
pub struct Square {
    /// Counted from the top.
    pub row: u32,
    /// Counted from the left.
    pub column: u32,
}

impl Square {
    /// The square in `row` and `column`.
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// This square as a text numbers it whose first row and column are `base`.
    #[must_use]
    pub const fn counted_from(self, base: Base) -> Self {
        Self::new(self.row + base as u32, self.column + base as u32)
    }

    /// The row, column, sum and difference through a square of a board of `size`, each numbered
    /// from 0 and below 2 * `size`.
    #[inline]
    pub(crate) fn lines(self, size: u32) -> [u32; 4] {
        [self.row, self.column, self.row + self.column, self.row + (size - 1 - self.column)]
    }

    /// The two diagonals through a square that is on some board.
    pub(crate) fn diagonals(self) -> [Diagonal; 2] {
        [
            Diagonal::Sum(self.row + self.column),
            Diagonal::Difference(self.row as i32 - self.column as i32),
        ]
    }
}

impl From<(u32, u32)> for Square {
    fn from((row, column): (u32, u32)) -> Self {
        Self { row, column }
    }
}

impl From<Square> for (u32, u32) {
    fn from(square: Square) -> Self {
        (square.row, square.column)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}

/// A whole diagonal. It serialises as `{"sum": 3}` or `{"difference": -1}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Diagonal {
    /// The squares whose row + column is this. They rise to the right.
    Sum(u32),
    /// The squares whose row - column is this. They fall to the right.
    Difference(i32),
}
