//! What is left of a puzzle once its fixed queens stand.

use super::{Error, Puzzle, Result, Square, memory};

/// The open rows and columns of a puzzle, at most 64 of each, and the squares where they cross
/// that are neither blocked nor attacked by a fixed queen.
#[derive(Clone, Debug)]
pub(crate) struct Remainder {
    /// Rising.
    pub rows: Vec<u32>,
    /// Rising, and as many as the rows.
    pub columns: Vec<u32>,
    /// Bit j of entry i: a queen may stand on (`rows[i]`, `columns[j]`).
    pub open: Vec<u64>,
}

impl Remainder {
    pub const MAX_ROWS: usize = 64;

    /// `None` if the fixed queens conflict.
    pub fn of(puzzle: &Puzzle) -> Result<Option<Self>> {
        if puzzle.conflict().is_some() {
            return Ok(None);
        }
        let (size, queens) = (puzzle.size() as usize, puzzle.queens());
        if size - queens.len() > Self::MAX_ROWS {
            return Err(Error::limit(format!(
                "listing, and counting with constraints, take at most {} open rows; \
                 fix more queens, or use find for one solution",
                Self::MAX_ROWS
            )));
        }
        let sum = |at: Square| (at.row + at.column) as usize;
        let difference = |at: Square| size + at.row as usize - at.column as usize;
        let mut taken_rows = memory::filled(false, size)?;
        let mut taken_columns = memory::filled(false, size)?;
        let mut taken_sums = memory::filled(false, 2 * size)?;
        let mut taken_differences = memory::filled(false, 2 * size)?;
        for &queen in queens {
            taken_rows[queen.row as usize] = true;
            taken_columns[queen.column as usize] = true;
            taken_sums[sum(queen)] = true;
            taken_differences[difference(queen)] = true;
        }
        let untaken = |taken: &[bool]| -> Vec<u32> {
            (0..puzzle.size()).filter(|&line| !taken[line as usize]).collect()
        };
        let (rows, columns) = (untaken(&taken_rows), untaken(&taken_columns));
        let is_open = |at: Square| {
            !(taken_sums[sum(at)] || taken_differences[difference(at)] || puzzle.is_blocked(at))
        };
        let open_in = |&row: &u32| {
            let bit = |(j, &column)| u64::from(is_open(Square::new(row, column))) << j;
            columns.iter().enumerate().map(bit).sum()
        };
        let open = rows.iter().map(open_in).collect();
        Ok(Some(Self { rows, columns, open }))
    }
}
