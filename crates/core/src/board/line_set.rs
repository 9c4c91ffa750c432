//! Sets of rows, columns or diagonals, at a bit a line.

use crate::runtime::{Result, Watch};

/// A set of line numbers below some bound.
pub(crate) struct LineSet(Vec<u64>);

impl LineSet {
    pub fn empty(bound: u32, watch: &mut Watch) -> Result<Self> {
        Ok(Self(watch.filled(0, bound.div_ceil(64) as usize)?))
    }

    pub fn copy(&self, watch: &mut Watch) -> Result<Self> {
        watch.collect(self.0.len(), self.0.iter().copied()).map(Self)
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
