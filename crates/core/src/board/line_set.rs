//! Sets of rows, columns or diagonals, at a bit a line.

use super::{Diagonal, Square};
use crate::runtime::{Result, Watch};

/// A set of line numbers below some bound.
pub(crate) struct LineSet(Vec<u64>);

impl LineSet {
    pub fn empty(bound: u32, watch: &mut Watch) -> Result<Self> {
        Ok(Self(watch.filled(0, bound.div_ceil(64) as usize)?))
    }

    #[inline]
    pub fn contains(&self, line: u32) -> bool {
        self.0[line as usize / 64] >> (line % 64) & 1 != 0
    }

    /// Returns whether the line is new to the set.
    #[inline]
    pub fn insert(&mut self, line: u32) -> bool {
        let is_new = !self.contains(line);
        self.0[line as usize / 64] |= 1 << (line % 64);
        is_new
    }

    #[inline]
    pub fn remove(&mut self, line: u32) {
        self.0[line as usize / 64] &= !(1 << (line % 64));
    }

    /// The lines that are not in the set, rising. It runs on to the end of the last word.
    pub fn absent(&self) -> impl Iterator<Item = u32> {
        self.0.iter().zip((0..).step_by(64)).flat_map(|(word, first)| {
            let mut rest = !word;
            std::iter::from_fn(move || {
                let line = (rest != 0).then(|| first + rest.trailing_zeros());
                rest &= rest.wrapping_sub(1);
                line
            })
        })
    }
}

/// A set of the diagonals of a board, of both directions.
pub(crate) struct Diagonals {
    size: u32,
    sums: LineSet,
    differences: LineSet,
}

impl Diagonals {
    pub fn empty(size: u32, watch: &mut Watch) -> Result<Self> {
        let sums = LineSet::empty(2 * size, watch)?;
        Ok(Self { size, sums, differences: LineSet::empty(2 * size, watch)? })
    }

    pub fn copy(&self, watch: &mut Watch) -> Result<Self> {
        let mut copy =
            |set: &LineSet| watch.collect(set.0.len(), set.0.iter().copied()).map(LineSet);
        Ok(Self { size: self.size, sums: copy(&self.sums)?, differences: copy(&self.differences)? })
    }

    /// How many of the two diagonals through `square` are in the set.
    #[inline]
    pub fn through(&self, square: Square) -> u32 {
        let [_, _, sum, difference] = square.lines(self.size);
        u32::from(self.sums.contains(sum)) + u32::from(self.differences.contains(difference))
    }

    /// Adds both diagonals through `square`, and returns whether both are new.
    #[inline]
    pub fn insert(&mut self, square: Square) -> bool {
        let [_, _, sum, difference] = square.lines(self.size);
        self.sums.insert(sum) & self.differences.insert(difference)
    }

    pub fn insert_one(&mut self, diagonal: Diagonal) {
        match diagonal {
            Diagonal::Sum(sum) => self.sums.insert(sum),
            Diagonal::Difference(by) => {
                self.differences.insert((self.size - 1).wrapping_add_signed(by))
            }
        };
    }

    /// Takes out both diagonals through `square`.
    #[inline]
    pub fn remove(&mut self, square: Square) {
        let [_, _, sum, difference] = square.lines(self.size);
        self.sums.remove(sum);
        self.differences.remove(difference);
    }
}
