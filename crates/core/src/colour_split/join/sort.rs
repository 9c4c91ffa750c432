//! Ordering sets of diagonals so that neighbours have the busiest diagonals in common.

/// A counting sort on the top bits. The buckets follow a Gray code, so a stretch that spans two
/// of them gives up only one common diagonal.
#[derive(Default)]
pub(super) struct Buckets {
    next: Vec<u32>,
    shift: u32,
}

impl Buckets {
    /// Starts a sort into at least `buckets` buckets, up to a limit.
    pub fn reset(&mut self, buckets: usize) {
        let bits = buckets.next_power_of_two().ilog2().clamp(1, 16);
        self.shift = 64 - bits;
        self.next.clear();
        self.next.resize(1 << bits, 0);
    }

    /// The first pass: call this for each set.
    #[inline]
    pub fn count(&mut self, diagonals: u64) {
        self.next[(diagonals >> self.shift) as usize] += 1;
    }

    /// Call this between the passes.
    pub fn lay_out(&mut self) {
        let mut start = 0;
        for i in 0..self.next.len() {
            start += std::mem::replace(&mut self.next[i ^ i >> 1], start);
        }
    }

    /// The second pass: the set's place in the order.
    #[inline]
    pub fn place(&mut self, diagonals: u64) -> usize {
        let next = &mut self.next[(diagonals >> self.shift) as usize];
        *next += 1;
        *next as usize - 1
    }
}
