//! Counting the solutions of an empty board that a half turn leaves unchanged.

use super::orbits::{Orbits, Taken};
use crate::board::Symmetry;
use crate::engines::bits::bits;
use crate::runtime::{Cancel, Result};

/// The search, cut into parts that can be counted in any order and on any thread.
pub(crate) struct HalfTurns {
    orbits: Orbits,
    parts: Vec<Taken>,
}

impl HalfTurns {
    /// A subtree with fewer open upper rows than this takes well under a millisecond.
    const POLLED_ROWS: u32 = 9;

    pub fn new(size: u32) -> Self {
        let mut orbits = Orbits::new(size, Symmetry::HalfTurn, |_| true);
        // Mirror images come in pairs, so the first queen keeps to the left and counts twice.
        orbits.peaceful[size as usize / 2 - 1] &= (1 << (size / 2)) - 1;
        let mut parts = vec![orbits.start];
        let search = Self { orbits, parts: Vec::new() };
        for _ in 0..(size / 8).min(3) {
            parts = parts.into_iter().flat_map(|taken| search.extensions(taken)).collect();
        }
        Self { parts, ..search }
    }

    pub fn parts(&self) -> usize {
        self.parts.len()
    }

    pub fn count_part(&self, part: usize, cancel: &Cancel) -> Result<u128> {
        Ok(2 * u128::from(self.count_polling(self.parts[part], cancel)?))
    }

    fn count_polling(&self, taken: Taken, cancel: &Cancel) -> Result<u64> {
        if self.orbits.open_rows(taken).count_ones() < Self::POLLED_ROWS {
            return Ok(self.count(taken));
        }
        cancel.poll()?;
        self.extensions(taken).map(|next| self.count_polling(next, cancel)).sum()
    }

    fn count(&self, taken: Taken) -> u64 {
        if self.orbits.open_rows(taken) == 0 {
            return 1;
        }
        self.extensions(taken).map(|next| self.count(next)).sum()
    }

    /// The ways to fill the open row nearest the middle, where queens attack the most.
    #[inline]
    fn extensions(&self, taken: Taken) -> impl Iterator<Item = Taken> {
        let row = self.orbits.open_rows(taken).ilog2();
        let columns = bits(self.orbits.open_columns(taken, row));
        columns.map(move |column| self.orbits.place(taken, row, column as u32))
    }
}
