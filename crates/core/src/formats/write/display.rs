//! How a solution prints.

use std::fmt::{self, Display, Formatter};

use super::buffer::push_bare_row;
use crate::board::{Puzzle, Solution, Square, queens_of};

/// The formats that show every square take no larger board.
pub(super) const MAX_DRAWN: u32 = 4096;

/// The board as lines of `Q` and `-`, or past N = 4096 the line of columns. No line break follows.
impl Display for Solution {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match Puzzle::new(self.columns().len() as u32) {
            Ok(bare) if bare.size() <= MAX_DRAWN => grid(f, &bare, queens_of(self.columns())),
            _ => joined(f, " ", self.columns()),
        }
    }
}

/// Writes the board of `under` with `queens` on it. They must come row by row.
pub(super) fn grid(
    f: &mut Formatter<'_>,
    under: &Puzzle,
    queens: impl Iterator<Item = Square>,
) -> fmt::Result {
    let (mut queens, mut line) = (queens.peekable(), Vec::new());
    for row in 0..under.size() {
        line.clear();
        push_bare_row(&mut line, under, row);
        while let Some(queen) = queens.next_if(|queen| queen.row == row) {
            line[queen.column as usize] = b'Q';
        }
        write!(f, "{}{}", if row > 0 { "\n" } else { "" }, String::from_utf8_lossy(&line))?;
    }
    Ok(())
}

pub(super) fn joined(
    f: &mut Formatter<'_>,
    separator: &str,
    items: impl IntoIterator<Item: Display>,
) -> fmt::Result {
    for (index, item) in items.into_iter().enumerate() {
        write!(f, "{}{item}", if index > 0 { separator } else { "" })?;
    }
    Ok(())
}
