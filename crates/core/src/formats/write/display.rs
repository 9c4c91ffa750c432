//! How solutions, puzzles and verdicts print.

use std::fmt::{self, Display, Formatter};

use super::buffer::push_bare_row;
use crate::board::{Base, Diagonal, Puzzle, Solution, Square, Verdict, queens_of};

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

/// The board as lines of `Q`, `-` and `#`. No line break follows.
///
/// Where a grid cannot say it all (N = 0, N > 4096, a queen on a blocked square), the puzzle
/// prints as CSPLib parameters. [`Puzzle::parse`] reads both forms.
impl Display for Puzzle {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let queens = self.queens().iter().copied();
        if (1..=MAX_DRAWN).contains(&self.size()) && !queens.clone().any(|at| self.is_blocked(at)) {
            return grid(f, self, queens);
        }
        let size = self.size();
        write!(f, "letting n = {size}")?;
        parameter(f, "init", queens.map(|at| (at.row, at.column)))?;
        parameter(f, "blocks", self.blocked().iter().map(|at| (at.row + 1, at.column + 1)))?;
        let pair = |diagonal: &Diagonal| match *diagonal {
            Diagonal::Sum(sum) => (sum, 1),
            Diagonal::Difference(difference) => ((size - 1).wrapping_add_signed(difference), 0),
        };
        parameter(f, "diags", self.excluded().iter().map(pair))
    }
}

impl Verdict {
    /// The `Display` form, with rows and columns counted from `base`.
    pub fn into_message(mut self, base: Base) -> String {
        let shift = base as u32;
        let attackers = self.attacks.iter_mut().flat_map(|(earlier, later)| [earlier, later]);
        for queen in attackers.chain(&mut self.blocked_queens) {
            *queen = Square::new(queen.row + shift, queen.column + shift);
        }
        self.missing_rows.shift(shift);
        self.to_string()
    }
}

/// Writes the board of `under` with `queens` on it. They must come row by row.
fn grid(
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

fn parameter(
    f: &mut Formatter<'_>,
    name: &str,
    pairs: impl ExactSizeIterator<Item = (u32, u32)>,
) -> fmt::Result {
    if pairs.len() == 0 {
        return Ok(());
    }
    write!(f, "\nletting {name} = [")?;
    joined(f, ", ", pairs.map(|(first, second)| format!("[{first}, {second}]")))?;
    f.write_str("]")
}

fn joined(
    f: &mut Formatter<'_>,
    separator: &str,
    items: impl IntoIterator<Item: Display>,
) -> fmt::Result {
    for (index, item) in items.into_iter().enumerate() {
        write!(f, "{}{item}", if index > 0 { separator } else { "" })?;
    }
    Ok(())
}
