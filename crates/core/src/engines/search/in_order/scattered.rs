//! Masks for open rows and columns that lie anywhere on a board of any size.

use super::walk::{STRETCH, Walk, without_lowest};
use crate::board::{Attacks, Remainder, Square};
use crate::engines::search::Stop;

/// Bit j stands for the j-th open column. Diagonals skip about in that numbering, so a queen's
/// attacks come from a table, and are crossed out of all the rows below at once.
pub(super) struct Scattered {
    rows: usize,
    /// At (depth * rows + j) * rows + i: the squares of row i that a queen on (depth, j) attacks.
    attacks: Vec<u64>,
    /// At depth * rows + i: the squares of row i that the queens above `depth` leave open.
    open: Vec<u64>,
    /// For each row down to `depth`, its squares still to try.
    untried: [u64; Remainder::MAX_ROWS],
    /// For each row above `depth`, the open column of its queen.
    queens: [u8; Remainder::MAX_ROWS],
    depth: usize,
    work: usize,
}

impl Scattered {
    pub fn new(rules: Attacks, remainder: &Remainder) -> Self {
        let Remainder { rows, columns, open } = remainder;
        let bit = |column: u32| columns.binary_search(&column).map_or(0, |j| 1 << j);
        let mut attacks = Vec::with_capacity(rows.len().pow(3));
        for &row in rows {
            for (j, &column) in columns.iter().enumerate() {
                let reached = |other| rules.columns_reached(Square::new(row, column), other);
                attacks.extend(rows.iter().map(|&other| {
                    if other > row {
                        reached(other).fold(1 << j, |all, at| all | bit(at))
                    } else {
                        0
                    }
                }));
            }
        }
        let (mut untried, queens) = ([0; Remainder::MAX_ROWS], [0; Remainder::MAX_ROWS]);
        // With no open row, one stand-in square yields the one solution.
        untried[0] = open.first().copied().unwrap_or(1);
        let (rows, open) = (rows.len(), open.repeat(rows.len()));
        Self { rows, attacks, open, untried, queens, depth: 0, work: 0 }
    }

    /// Crosses out the attacks of a queen at the current depth. Returns whether every row below
    /// still has a square.
    fn place(&mut self, queen: usize) -> bool {
        let (rows, depth) = (self.rows, self.depth);
        let attacks = &self.attacks[(depth * rows + queen) * rows..][..rows];
        let (before, after) = self.open[depth * rows..][..2 * rows].split_at_mut(rows);
        let mut is_dead_end = false;
        for i in depth + 1..rows {
            after[i] = before[i] & !attacks[i];
            is_dead_end |= after[i] == 0;
        }
        self.untried[depth + 1] = after[depth + 1];
        !is_dead_end
    }
}

impl Walk for Scattered {
    fn run(&mut self) -> Stop {
        while self.work < STRETCH {
            let untried = self.untried[self.depth];
            if untried == 0 {
                let Some(shallower) = self.depth.checked_sub(1) else { return Stop::End };
                self.depth = shallower;
                continue;
            }
            let queen = untried.trailing_zeros() as u8;
            (self.queens[self.depth], self.untried[self.depth]) = (queen, without_lowest(untried));
            if self.depth + 1 >= self.rows {
                return Stop::Solution;
            }
            self.work += 1;
            self.depth += usize::from(self.place(queen.into()));
        }
        self.work = 0;
        Stop::Pause
    }

    fn write_solution(&self, remainder: &Remainder, columns: &mut [u32]) {
        for (&row, &queen) in remainder.rows.iter().zip(&self.queens) {
            columns[row as usize] = remainder.columns[usize::from(queen)];
        }
    }

    fn standing(&self, remainder: &Remainder) -> Option<Vec<u32>> {
        Some(self.queens[..self.depth].iter().map(|&j| remainder.columns[usize::from(j)]).collect())
    }

    fn abandon(&mut self, queens: usize) {
        (self.depth, self.untried[queens]) = (queens, 0);
    }
}
