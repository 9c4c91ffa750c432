//! Ordering sets of diagonals so that neighbours have the busiest diagonals in common.

use crate::runtime::{Result, memory};

/// A counting sort on the top bits. The buckets follow a Gray code, so a stretch that spans two
/// of them gives up only one common diagonal.
#[derive(Default)]
pub(super) struct Buckets {
    next: Vec<u32>,
    shift: u32,
}

impl Buckets {
    /// Starts a sort into at least `buckets` buckets, up to a limit, that ignores the top
    /// `skipped` diagonals.
    pub fn reset(&mut self, buckets: usize, skipped: u32) -> Result<()> {
        let bits = buckets.next_power_of_two().ilog2().clamp(1, 18);
        self.shift = 64 - skipped - bits;
        self.next.clear();
        memory::grow(&mut self.next, 0, 1 << bits)
    }

    /// The first pass, which must see every set.
    #[inline]
    pub fn count(&mut self, sets: impl Iterator<Item = u64>) {
        let (counts, shift) = (&mut self.next[..], self.shift);
        sets.for_each(|diagonals| counts[(diagonals >> shift) as usize & (counts.len() - 1)] += 1);
    }

    /// The second pass: a function that gives each set its place in the order.
    #[inline]
    pub fn places(&mut self) -> impl FnMut(u64) -> usize {
        let (next, shift) = (&mut self.next[..], self.shift);
        let mut start = 0;
        for i in 0..next.len() {
            start += std::mem::replace(&mut next[i ^ i >> 1], start);
        }
        move |diagonals| {
            let next = &mut next[(diagonals >> shift) as usize & (next.len() - 1)];
            *next += 1;
            *next as usize - 1
        }
    }
}
