//! One solution of an empty board, in closed form.
//!
//! The queens climb by knight's moves, first through the odd columns and then through the even
//! ones. That clashes only when N leaves 2 or 3 on division by 6, and moving a few columns mends
//! those two cases. Constructions of this kind go back to Pauls (1874).

use crate::board::Puzzle;
use crate::runtime::{Result, Watch};

/// Whether the empty board of `size` has a solution.
pub(crate) fn is_solvable(size: u32) -> bool {
    !matches!(size, 2 | 3)
}

/// Whether the formula is known to meet the constraints of a puzzle on a solvable board, as it
/// nearly always does when a huge board has a few blocked squares.
pub(crate) fn solves(puzzle: &Puzzle, watch: &mut Watch) -> Result<bool> {
    let meets_squares = meets_squares(puzzle, |row| column(puzzle.size(), row), watch)?;
    Ok(meets_squares && puzzle.excluded().is_empty())
}

/// Whether queens in the given `column` of each row include the fixed ones, and avoid the squares
/// that are blocked one by one.
pub(super) fn meets_squares(
    puzzle: &Puzzle,
    column: impl Fn(u32) -> u32,
    watch: &mut Watch,
) -> Result<bool> {
    let fixed = puzzle.queens().iter().map(|square| (square, true));
    let blocked = puzzle.blocked().iter().map(|square| (square, false));
    for (square, wants_queen) in fixed.chain(blocked) {
        watch.tick(1)?;
        if (column(square.row) == square.column) != wants_queen {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The column of the queen in `row`, on a solvable board of `size`.
pub(crate) fn column(size: u32, row: u32) -> u32 {
    let half = size / 2;
    let is_last = row == size - 1;
    match (size % 6, row.checked_sub(half)) {
        // The even columns run 2, 0, 6, 8, ..., 4.
        (2, Some(0)) => 2,
        (2, Some(1)) => 0,
        (2, Some(_)) if is_last => 4,
        (2, Some(step)) => 2 * step + 2,
        // The odd columns run 3, 5, ..., 1 and the even ones 4, 6, ..., 0, 2.
        (3, None) if row == half - 1 => 1,
        (3, None) => 2 * row + 3,
        (3, Some(_)) if is_last => 2,
        (3, Some(_)) if row == size - 2 => 0,
        (3, Some(step)) => 2 * step + 4,
        (_, None) => 2 * row + 1,
        (_, Some(step)) => 2 * step,
    }
}
