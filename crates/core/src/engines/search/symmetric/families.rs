//! Counting the solutions of an empty board that a quarter turn leaves unchanged.
//!
//! Such a solution is made of sets of four queens, each at two distances from the centre, and every set
//! can be mirrored on its own (Ahrens). So it is enough to count the *families*: the ways to pair up
//! the distances so that the pairs' sums and differences, which are their diagonals, all differ.

use super::tree::Tree;
use crate::engines::bits::bits;
use crate::runtime::{Meter, Result, Workers};

/// Some distances are paired. The lines beside the centre are at distance 0.
#[derive(Clone, Copy)]
struct Pairing {
    free: u64,
    diagonals: u64,
    /// This is `diagonals` with its bits reversed.
    mirrored: u64,
}

struct Families {
    size: u32,
}

/// The solutions, and how many threads worked. The size is from 2 to 64.
pub(crate) fn quarter_turns(size: u32, workers: (Workers, &mut Meter)) -> Result<(u128, usize)> {
    if size % 4 > 1 {
        return Ok((0, 1));
    }
    let start = Pairing { free: (1 << (size / 2)) - 1, diagonals: 0, mirrored: 0 };
    let (families, threads) = Families { size }.leaves(start, (size / 14).min(3), workers)?;
    Ok((families << (size / 4), threads))
}

impl Tree for Families {
    type Node = Pairing;
    const POLLED_LINES: u32 = 14;

    fn open_lines(&self, pairing: Pairing) -> u64 {
        pairing.free
    }

    /// The ways to pair the farthest free distance.
    #[inline]
    fn extensions(&self, pairing: Pairing) -> impl Iterator<Item = Pairing> {
        let Pairing { free, diagonals, mirrored } = pairing;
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
