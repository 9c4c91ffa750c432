//! What is left of a puzzle once its fixed queens stand.

use super::{Openings, Puzzle, Square};
use crate::runtime::{Error, Result, Watch};

/// The open rows and columns of a puzzle, at most 64 of each, and the squares where they cross
/// that are neither blocked nor attacked by a fixed queen.
#[derive(Clone, Debug)]
pub(crate) struct Remainder {
    /// The open rows are in rising order.
    pub rows: Vec<u32>,
    /// The open columns are in rising order, and as many as the rows.
    pub columns: Vec<u32>,
    /// Bit j of entry i is set if a queen may stand on (`rows[i]`, `columns[j]`).
    pub open: Vec<u64>,
}

impl Remainder {
    pub const MAX_ROWS: usize = 64;

    /// Returns `None` if the fixed queens conflict, or on a torus that has no solution.
    pub fn of(puzzle: &Puzzle) -> Result<Option<Self>> {
        if puzzle.open_row_count() > Self::MAX_ROWS {
            if puzzle.attacks().is_unsolvable_torus() || puzzle.conflict()?.is_some() {
                return Ok(None);
            }
            return Err(Error::limit(format!(
                "listing, and counting with constraints or other rules, take at most {} open rows; \
                 fix more queens, or use find for one solution",
                Self::MAX_ROWS
            )));
        }
        let Some(openings) = Openings::of(puzzle, &mut Watch::default())? else {
            return Ok(None);
        };
        let open_in = |&row: &u32| {
            let bit = |(j, &column)| u64::from(openings.allows(Square::new(row, column))) << j;
            openings.columns.iter().enumerate().map(bit).sum()
        };
        let open = openings.rows.iter().map(open_in).collect();
        Ok(Some(Self { rows: openings.rows, columns: openings.columns, open }))
    }

    /// The squares of the open row at `depth`, with bit b for the column b to the right of
    /// `first_column`. Every open column must have such a bit.
    pub fn open_from(&self, depth: usize, first_column: u32) -> u64 {
        let bit = |(j, column)| (self.open[depth] >> j & 1) << (column - first_column);
        self.columns.iter().enumerate().map(bit).sum()
    }
}
