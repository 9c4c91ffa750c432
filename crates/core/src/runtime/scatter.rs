//! Spreading samples over the work.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

/// A random-looking number that depends on `key` alone, within one build.
pub(crate) fn dice(key: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(key)
}

/// An order of `0..length` of which every beginning is spread evenly.
pub(crate) struct Scatter {
    length: u64,
    stride: u64,
}

impl Scatter {
    pub fn new(length: usize) -> Self {
        const GOLDEN_SECTION: f64 = 0.618_033_988_749_895;
        let length = length.max(1) as u64;
        let mut stride = (length as f64 * GOLDEN_SECTION) as u64;
        while greatest_common_divisor(stride, length) != 1 {
            stride += 1;
        }
        Self { length, stride }
    }

    pub fn nth(&self, position: usize) -> usize {
        ((position as u64 + 1) * self.stride % self.length) as usize
    }
}

fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
