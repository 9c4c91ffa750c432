//! Counting the solutions of an empty board that a half turn leaves unchanged.

use super::orbits::{Orbits, Taken};
use super::tree::Tree;
use crate::board::Symmetry;
use crate::engines::bits::bits;
use crate::runtime::{Meter, Result, Workers};

/// The solutions, and how many threads worked.
pub(crate) fn half_turns(size: u32, workers: (Workers, &mut Meter)) -> Result<(u128, usize)> {
    let mut orbits = Orbits::new(size, Symmetry::HalfTurn, |_| true);
    // Mirror images come in pairs, so the first queen keeps to the left and counts twice.
    orbits.peaceful[size as usize / 2 - 1] &= (1 << (size / 2)) - 1;
    let (pairs, threads) = orbits.leaves(orbits.start, (size / 8).min(3), workers)?;
    Ok((2 * pairs, threads))
}

impl Tree for Orbits {
    type Node = Taken;
    const POLLED_LINES: u32 = 9;

    fn open_lines(&self, taken: Taken) -> u64 {
        self.open_rows(taken)
    }

    /// The ways to fill the open row nearest the middle, where queens attack the most.
    #[inline]
    fn extensions(&self, taken: Taken) -> impl Iterator<Item = Taken> {
        let row = self.open_rows(taken).ilog2();
        let columns = bits(self.open_columns(taken, row));
        columns.map(move |column| self.place(taken, row, column as u32))
    }
}
