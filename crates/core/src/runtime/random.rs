//! The one source of randomness. A seed gives the same numbers on every machine.

use std::hash::{BuildHasher, RandomState};

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::Instant;

/// SplitMix64 (Steele, Lea and Flood, 2014). Users keep seeds, so its output must never change.
pub(crate) struct Random(SplitMix64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    /// A seed that differs from call to call.
    pub fn fresh_seed() -> u64 {
        // A forked process inherits the hasher's keys, but not the time.
        RandomState::new().hash_one(Instant::now())
    }

    /// One of many independent generators for a seed, so that work can be shared between threads
    /// and still give the same result.
    pub fn stream(seed: u64, number: u64) -> Self {
        Self::new(Self::new(Self::new(seed).next() ^ number).next())
    }

    #[inline]
    pub fn next(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Draws a number in `0..bound`. It does not depend on the width of `usize`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next()) * bound as u128) >> 64) as usize
    }

    /// Visits each of `0..count` once, from a random start and by a random stride.
    pub fn tour(&mut self, count: usize) -> impl Iterator<Item = usize> + use<> {
        let mut at = self.below(count);
        let mut stride = 1 + self.below(count);
        while !are_coprime(stride, count) {
            stride -= 1;
        }
        (0..count).map(move |_| {
            at = if at + stride >= count { at + stride - count } else { at + stride };
            at
        })
    }
}

/// Whether steps of `a` reach every number modulo `b`, by Euclid's algorithm.
pub(crate) fn are_coprime(a: usize, b: usize) -> bool {
    if b == 0 { a == 1 } else { are_coprime(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tour_visits_everything_once() {
        let mut random = Random::new(0);
        for count in 1..200 {
            let mut visited: Vec<_> = random.tour(count).collect();
            visited.sort_unstable();
            assert!(visited.into_iter().eq(0..count));
        }
    }
}
