//! Counting the solutions of an empty board that a quarter turn leaves unchanged.
//!
//! Such a solution is made of sets of four queens, each at two distances from the centre, and every set
//! can be mirrored on its own (Ahrens). So it is enough to count the *families*: the ways to pair up
//! the distances so that the pairs' sums and differences, which are their diagonals, all differ.

use crate::engines::bits::bits;
use crate::runtime::{Cancel, Result};

/// With fewer distances than this left, the search takes well under a millisecond.
const POLLED_DISTANCES: u32 = 14;

/// Some distances are paired. The lines beside the centre are at distance 0.
#[derive(Clone, Copy)]
struct Pairing {
    free: u64,
    diagonals: u64,
    /// This is `diagonals` with its bits reversed.
    mirrored: u64,
}

pub(crate) struct Families {
    size: u32,
    parts: Vec<Pairing>,
}

impl Families {
    /// The size is from 2 to 64.
    pub fn new(size: u32) -> Self {
        let start = Pairing { free: (1 << (size / 2)) - 1, diagonals: 0, mirrored: 0 };
        let mut families = Self { size, parts: Vec::from_iter((size % 4 < 2).then_some(start)) };
        for _ in 0..(size / 14).min(3) {
            families.parts =
                families.parts.iter().flat_map(|&part| families.extensions(part)).collect();
        }
        families
    }

    pub fn parts(&self) -> usize {
        self.parts.len()
    }

    /// The number of solutions in a part's families.
    pub fn count_part(&self, part: usize, cancel: &Cancel) -> Result<u128> {
        Ok(u128::from(self.count_polling(self.parts[part], cancel)?) << (self.size / 4))
    }

    fn count_polling(&self, pairing: Pairing, cancel: &Cancel) -> Result<u64> {
        if pairing.free.count_ones() < POLLED_DISTANCES {
            return Ok(self.count(pairing));
        }
        cancel.poll()?;
        self.extensions(pairing).map(|next| self.count_polling(next, cancel)).sum()
    }

    fn count(&self, pairing: Pairing) -> u64 {
        if pairing.free == 0 {
            return 1;
        }
        self.extensions(pairing).map(|next| self.count(next)).sum()
    }

    /// The ways to pair the farthest free distance.
    #[inline]
    fn extensions(
        &self,
        Pairing { free, diagonals, mirrored }: Pairing,
    ) -> impl Iterator<Item = Pairing> + use<> {
        let far = free.ilog2();
        let (free, least_sum) = (free ^ 1 << far, far + 1 + self.size % 2);
        bits(free & !(diagonals >> least_sum | mirrored >> (63 - far))).map(move |near| {
            let (sum, difference) = (least_sum + near as u32, far - near as u32);
            Pairing {
                free: free ^ 1 << near,
                diagonals: diagonals | 1 << sum | 1 << difference,
                mirrored: mirrored | 1 << (63 - sum) | 1 << (63 - difference),
            }
        })
    }
}
