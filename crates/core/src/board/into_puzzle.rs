//! What may stand for a puzzle.

use super::Puzzle;
use crate::runtime::Result;

/// What the verbs take: a [`Puzzle`], or the size of an empty board.
// With a second type of integer, a literal size would stop being a `u32` in existing programs.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is neither a puzzle nor a size",
    note = "a size is a `u32`; convert another integer with `u32::try_from`"
)]
pub trait IntoPuzzle {
    /// The puzzle that this stands for.
    fn into_puzzle(self) -> Result<Puzzle>;
}

impl IntoPuzzle for u32 {
    fn into_puzzle(self) -> Result<Puzzle> {
        Puzzle::new(self)
    }
}

impl IntoPuzzle for Puzzle {
    fn into_puzzle(self) -> Result<Puzzle> {
        Ok(self)
    }
}

impl IntoPuzzle for &Puzzle {
    fn into_puzzle(self) -> Result<Puzzle> {
        Ok(self.clone())
    }
}
