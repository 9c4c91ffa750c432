//! The result of checking a board.

use std::ops::Range;

use super::{Attacks, Rules, Square};
use crate::runtime::{Result, getters, memory};

/// Whether a board is a solution and, if not, everything that is wrong with it.
///
/// It displays as one line, which names the first ten faults of each kind.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Verdict {
    pub(crate) size: u32,
    pub(crate) rules: Rules,
    pub(crate) regions: Vec<u32>,
    /// The puzzle's size, if it is not the board's.
    pub(crate) wanted_size: Option<u32>,
    pub(crate) repeated: Option<Square>,
    pub(crate) attacks: Vec<(Square, Square)>,
    /// The runs of rows without a queen. None is empty. So a nearly empty board of any size takes
    /// next to no memory.
    pub(crate) gaps: Vec<Range<u32>>,
    pub(crate) blocked_queens: Vec<Square>,
    pub(crate) missing_givens: Vec<Square>,
}

impl Verdict {
    /// Whether nothing is wrong.
    pub fn is_solution(&self) -> bool {
        self.attacks.is_empty()
            && self.gaps.is_empty()
            && self.blocked_queens.is_empty()
            && self.missing_givens.is_empty()
            && self.repeated.is_none()
            && self.wanted_size.is_none()
    }

    getters! {
        /// N, the size of the board that was checked.
        size: u32,
        /// The queens that attack each other, as (earlier, later), sorted by the later one.
        ///
        /// As in chess, a queen does not attack through another: k queens on a line make k - 1
        /// pairs. So there are at most four pairs a queen.
        attacks: &[(Square, Square)],
        /// The queens that stand on a blocked square or an excluded diagonal, row by row.
        blocked_queens: &[Square],
        /// The fixed queens of the puzzle that its answer lacks, row by row.
        missing_givens: &[Square],
    }

    /// The rows without a queen, rising. The list takes 4 bytes a row, and fails only for lack of
    /// memory.
    pub fn missing_rows(&self) -> Result<Vec<u32>> {
        memory::collect(self.missing_row_count(), self.rows_in_gaps())
    }

    pub(crate) fn rows_in_gaps(&self) -> impl Iterator<Item = u32> {
        self.gaps.iter().cloned().flatten()
    }

    pub(crate) fn missing_row_count(&self) -> usize {
        self.gaps.iter().map(ExactSizeIterator::len).sum()
    }

    /// The share of the rows that have no fault, which is 1 only for a solution. A board of the wrong
    /// size scores 0. This fails only for lack of memory.
    pub fn score(&self) -> Result<f64> {
        if self.wanted_size.is_some() || self.size == 0 {
            return Ok(f64::from(self.is_solution()));
        }
        let others = self.blocked_queens.iter().chain(&self.missing_givens).chain(&self.repeated);
        let mut rows = sorted(self.attackers().chain(others.copied()).map(|at| at.row))?;
        rows.dedup();
        let gap_after = |row: u32| self.gaps.get(self.gaps.partition_point(|gap| gap.end <= row));
        rows.retain(|row| !gap_after(*row).is_some_and(|gap| gap.contains(row)));
        let sound = self.size as usize - self.missing_row_count() - rows.len();
        Ok(sound as f64 / f64::from(self.size))
    }

    /// The number of pairs that attack each other, even with a queen between them, as in
    /// [`attacking_pairs`](crate::attacking_pairs). This fails only for lack of memory.
    pub fn attacking_pairs(&self) -> Result<u64> {
        let board = Attacks { size: self.size, rules: self.rules, regions: &self.regions };
        let mut queens = sorted(self.attackers())?;
        queens.dedup();
        let sharing = |one: usize, other: usize| -> Result<u64> {
            let lines = queens.iter().map(|&queen| board.lines(queen));
            let lines = sorted(lines.map(|lines| (lines[one], lines[other])))?;
            let crowds = lines.chunk_by(PartialEq::eq).map(|crowd| crowd.len() as u64);
            Ok(crowds.map(|crowd| crowd * (crowd - 1) / 2).sum())
        };
        let on_lines = (0..4).map(|line| sharing(line, line)).sum::<Result<u64>>()?;
        // A pair that shares two of its lines shares the third: a region, or a diagonal of a torus.
        let twice = [0, 1, 3].into_iter().map(|line| sharing(line, 2)).sum::<Result<u64>>()?;
        let is_leap = |&&(one, other): &&_| {
            board.lines(one).iter().zip(board.lines(other)).all(|(&line, other)| line != other)
        };
        Ok(on_lines - twice + self.attacks.iter().filter(is_leap).count() as u64)
    }

    fn attackers(&self) -> impl Iterator<Item = Square> {
        self.attacks.iter().flat_map(|&(earlier, later)| [earlier, later])
    }
}

fn sorted<T: Ord>(mut items: impl Iterator<Item = T>) -> Result<Vec<T>> {
    let mut all = Vec::new();
    items.try_for_each(|item| memory::push(&mut all, item))?;
    all.sort_unstable();
    Ok(all)
}
