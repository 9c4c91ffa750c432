//! What some queens attack, apart from their rows and columns.

use super::{Attacks, Diagonal, LineSet, Rules, Square};
use crate::runtime::{Result, Watch};

const NO_QUEEN: u32 = u32::MAX;

/// The diagonals or regions that some queens hold, and the squares that they reach by a leap. No
/// two of the queens may share a row.
pub(crate) struct Threats<'a> {
    attacks: Attacks<'a>,
    /// These two sets hold the third and the fourth of [`Attacks::lines`].
    sums: LineSet,
    differences: LineSet,
    /// The column of each row's queen is kept only under rules with leaps.
    columns: Vec<u32>,
}

impl<'a> Threats<'a> {
    pub fn empty(attacks: Attacks<'a>, watch: &mut Watch) -> Result<Self> {
        let rows = if attacks.leaps().is_empty() { 0 } else { attacks.size as usize };
        Ok(Self {
            attacks,
            sums: LineSet::empty(2 * attacks.size, watch)?,
            differences: LineSet::empty(2 * attacks.size, watch)?,
            columns: watch.filled(NO_QUEEN, rows)?,
        })
    }

    pub fn copy(&self, watch: &mut Watch) -> Result<Self> {
        Ok(Self {
            attacks: self.attacks,
            sums: self.sums.copy(watch)?,
            differences: self.differences.copy(watch)?,
            columns: watch.collect(self.columns.len(), self.columns.iter().copied())?,
        })
    }

    /// How many lines and leaps reach `square`.
    #[inline(always)]
    pub fn through(&self, square: Square) -> u32 {
        if self.attacks.rules == Rules::Classic {
            return self.held(square.lines(self.attacks.size));
        }
        self.through_by_other_rules(square)
    }

    /// This is kept out of the classical searches' inner loops.
    #[inline(never)]
    fn through_by_other_rules(&self, square: Square) -> u32 {
        let has_queen = |at: &Square| self.columns[at.row as usize] == at.column;
        let leapers = self.attacks.leaps_from(square).filter(has_queen).count();
        self.held(self.attacks.lines(square)) + leapers as u32
    }

    #[inline]
    fn held(&self, [_, _, sum, difference]: [u32; 4]) -> u32 {
        u32::from(self.sums.contains(sum)) + u32::from(self.differences.contains(difference))
    }

    /// Adds a queen.
    #[inline(always)]
    pub fn insert(&mut self, queen: Square) {
        let [_, _, sum, difference] = self.attacks.lines(queen);
        self.sums.insert(sum);
        self.differences.insert(difference);
        if let Some(column) = self.columns.get_mut(queen.row as usize) {
            *column = queen.column;
        }
    }

    /// Takes out a queen.
    #[inline]
    pub fn remove(&mut self, queen: Square) {
        let [_, _, sum, difference] = self.attacks.lines(queen);
        self.sums.remove(sum);
        self.differences.remove(difference);
        if let Some(column) = self.columns.get_mut(queen.row as usize) {
            *column = NO_QUEEN;
        }
    }

    /// Adds a diagonal without a queen. The rules must have
    /// [plain diagonals](Attacks::has_plain_diagonals).
    pub fn close(&mut self, diagonal: Diagonal) {
        match diagonal {
            Diagonal::Sum(sum) => self.sums.insert(sum),
            Diagonal::Difference(by) => {
                self.differences.insert((self.attacks.size - 1).wrapping_add_signed(by))
            }
        };
    }
}
