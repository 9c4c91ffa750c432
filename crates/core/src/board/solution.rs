//! A finished board.

use super::attacks::first_attack;
use super::{Puzzle, Square};
use crate::runtime::{Error, Result, Watch};

/// N queens of which none attacks another, as the column of each row.
///
/// Solutions sort lexicographically.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution(Vec<u32>);

impl Solution {
    /// Takes the column of each row, and fails unless they are a solution.
    pub fn new(columns: Vec<u32>) -> Result<Self> {
        let watch = &mut Watch::default();
        let size = board_size(&columns, watch)?;
        if let Some((earlier, later)) = first_attack(size, queens_of(&columns), watch)? {
            return Err(Error::invalid(format!("not a solution: {earlier} attacks {later}")));
        }
        Ok(Self(columns))
    }

    /// Takes columns from an engine, which vouches for them.
    pub(crate) fn trusted(columns: Vec<u32>) -> Self {
        Self(columns)
    }

    /// The column of each row, from the top.
    pub fn columns(&self) -> &[u32] {
        &self.0
    }

    /// The same columns, without a copy.
    pub fn into_columns(self) -> Vec<u32> {
        self.0
    }
}

impl AsRef<[u32]> for Solution {
    fn as_ref(&self) -> &[u32] {
        &self.0
    }
}

/// The size of the board that has a row for each of `columns`. Fails on a column off that board.
pub(crate) fn board_size(columns: &[u32], watch: &mut Watch) -> Result<u32> {
    let size = Puzzle::new(u32::try_from(columns.len()).unwrap_or(u32::MAX))?.size();
    for Square { row, column } in queens_of(columns) {
        watch.tick(1)?;
        if column >= size {
            return Err(Error::invalid(format!(
                "the queen of row {row} is off the {size} x {size} board, \
                 whose columns count from 0 to {}",
                size - 1
            )));
        }
    }
    Ok(size)
}

/// The squares that `columns` stand for.
pub(crate) fn queens_of(columns: &[u32]) -> impl ExactSizeIterator<Item = Square> + Clone {
    columns.iter().enumerate().map(|(row, &column)| Square::new(row as u32, column))
}
