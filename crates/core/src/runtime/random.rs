//! Random numbers that are the same on every machine.

/// SplitMix64 (Steele, Lea and Flood, 2014). Users keep seeds, so its output must never change.
pub(crate) struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    #[inline]
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number in `0..bound`. It does not depend on the width of `usize`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next()) * bound as u128) >> 64) as usize
    }

    /// Each of `0..count` once, from a random start and by a random stride.
    pub fn tour(&mut self, count: usize) -> impl Iterator<Item = usize> + use<> {
        let mut at = self.below(count);
        let mut stride = 1 + self.below(count);
        while greatest_common_divisor(stride as u32, count as u32) != 1 {
            stride -= 1;
        }
        (0..count).map(move |_| {
            at = if at + stride >= count { at + stride - count } else { at + stride };
            at
        })
    }
}

fn greatest_common_divisor(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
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
