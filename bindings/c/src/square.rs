//! Places on a board.

use queenside::{Diagonal, Square};
use queenside_direction::*;

use crate::arguments::{choice, saturated};
use crate::numbered::numbered;
use crate::status::{Failure, Result};

/// A square.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct queenside_square {
    pub row: u32,
    pub column: u32,
}

numbered! {
    /// What the squares of a diagonal have in common.
    queenside_direction: char {
        /// row + column. These rise to the right.
        QUEENSIDE_DIRECTION_SUM = 0 => '+',
        /// row - column. These fall to the right.
        QUEENSIDE_DIRECTION_DIFFERENCE = 1 => '-',
    }
}

/// A whole diagonal.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct queenside_diagonal {
    /// A `queenside_direction`.
    pub direction: i32,
    /// The sum or the difference.
    pub value: i32,
}

impl From<Square> for queenside_square {
    fn from(Square { row, column }: Square) -> Self {
        Self { row, column }
    }
}

impl From<queenside_square> for Square {
    fn from(queenside_square { row, column }: queenside_square) -> Self {
        Self { row, column }
    }
}

impl From<Diagonal> for queenside_diagonal {
    fn from(diagonal: Diagonal) -> Self {
        let (direction, value) = match diagonal {
            // A sum on the largest board is below 2 * 10^9, so it fits.
            Diagonal::Sum(sum) => (QUEENSIDE_DIRECTION_SUM, sum.cast_signed()),
            Diagonal::Difference(difference) => (QUEENSIDE_DIRECTION_DIFFERENCE, difference),
        };
        Self { direction: direction as i32, value }
    }
}

impl TryFrom<queenside_diagonal> for Diagonal {
    type Error = Failure;

    fn try_from(queenside_diagonal { direction, value }: queenside_diagonal) -> Result<Self> {
        Ok(match choice::<queenside_direction>(direction)? {
            '+' => Self::Sum(saturated(value.into(), "a diagonal's sum")?),
            _ => Self::Difference(value),
        })
    }
}
