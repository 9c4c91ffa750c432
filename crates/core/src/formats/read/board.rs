//! From the squares that a text gave to a puzzle.

use super::span::TextSpan;
use crate::board::{Diagonal, Puzzle, Square};
use crate::runtime::Result;

/// Takes each board, and the place where it starts.
pub(super) type Visit<'v, 'a> = &'v mut dyn FnMut(TextSpan<'a>, Puzzle) -> Result<()>;

pub(super) fn empty(size: u32, at: TextSpan<'_>) -> Result<Puzzle> {
    Puzzle::new(size).map_err(|error| at.locate(error))
}

/// The size of a board with `rows` rows. Too many saturate, and are then past the limit.
pub(super) fn size_of(rows: usize) -> u32 {
    u32::try_from(rows).unwrap_or(u32::MAX)
}

/// What stands on a board. The readers have checked that all of it is on the board.
#[derive(Default)]
pub(super) struct Pieces {
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    pub excluded: Vec<Diagonal>,
}

impl Pieces {
    pub fn into_puzzle(self, size: u32, at: TextSpan<'_>) -> Result<Puzzle> {
        (empty(size, at)?.with_queens(self.queens)?)
            .with_blocked(self.blocked)?
            .with_excluded(self.excluded)
    }
}
