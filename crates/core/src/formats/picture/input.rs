//! Checking what a picture is asked to show.

use crate::board::{Puzzle, Square};
use crate::runtime::{Error, Result};

const MAX_SIZE: u32 = 4096;

pub(super) fn within_limit(size: u32) -> Result<()> {
    Error::if_larger(size, MAX_SIZE, "pictures take", "use the columns or json format")
}

/// Returns the queens that `columns` adds to a puzzle's fixed ones. They may attack each other.
pub(super) fn added_queens(puzzle: &Puzzle, columns: &[u32]) -> Result<Vec<Square>> {
    let size = puzzle.size();
    if columns.len() != size as usize || columns.iter().any(|&column| column >= size) {
        return Err(Error::invalid(format!(
            "a picture of the {size} x {size} board needs {size} columns, each less than {size}"
        )));
    }
    let queens = (0..).zip(columns).map(|(row, &column)| Square::new(row, column));
    Ok(queens.filter(|queen| puzzle.queens().binary_search(queen).is_err()).collect())
}
