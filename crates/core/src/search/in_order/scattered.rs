//! Masks for open rows and columns that lie anywhere on a board of any size.

use super::descent::Board;
use crate::vocabulary::Remainder;

/// Bit j stands for the j-th open column. Diagonals skip about in that numbering, so a queen's
/// attacks come from a table, and are crossed out of all the rows below at once.
pub(super) struct Scattered {
    rows: usize,
    /// At (depth * rows + j) * rows + i: the squares of row i that a queen on (depth, j) attacks.
    attacks: Vec<u64>,
    /// At depth * rows + i: the squares of row i that the queens above `depth` leave open.
    open: Vec<u64>,
}

impl Scattered {
    pub fn new(remainder: &Remainder) -> Self {
        let Remainder { rows, columns, open } = remainder;
        let bit = |column: u32| columns.binary_search(&column).map_or(0, |j| 1 << j);
        let mut attacks = Vec::with_capacity(rows.len().pow(3));
        for &row in rows {
            for (j, &column) in columns.iter().enumerate() {
                attacks.extend(rows.iter().map(|&other| match other.checked_sub(row) {
                    Some(down) => 1 << j | bit(column.wrapping_sub(down)) | bit(column + down),
                    None => 0,
                }));
            }
        }
        Self { rows: rows.len(), attacks, open: open.repeat(rows.len()) }
    }
}

impl Board for Scattered {
    fn rows(&self) -> usize {
        self.rows
    }

    fn first_row(&self) -> u64 {
        self.open[0]
    }

    /// Also returns no squares if a row further down has none left.
    fn place(&mut self, depth: usize, queen: u64) -> u64 {
        let (rows, below) = (self.rows, depth + 1..self.rows);
        let attacks = &self.attacks[(depth * rows + queen.trailing_zeros() as usize) * rows..];
        let (before, after) = self.open[depth * rows..].split_at_mut(rows);
        let mut is_dead_end = false;
        for i in below {
            after[i] = before[i] & !attacks[i];
            is_dead_end |= after[i] == 0;
        }
        if is_dead_end { 0 } else { after[depth + 1] }
    }

    fn column(&self, remainder: &Remainder, queen: u64) -> u32 {
        remainder.columns[queen.trailing_zeros() as usize]
    }
}
