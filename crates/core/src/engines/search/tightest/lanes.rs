//! The vector operations of the packed search, and their portable form.

pub(super) const LANES: usize = 4;

/// Four words in memory.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub(super) struct Block(pub [u64; LANES]);

/// Four words in registers. Every implementation gives the same results.
pub(super) trait Lanes: Copy {
    fn load(block: &Block) -> Self;
    fn store(self) -> Block;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    /// Wrapping subtraction in each word.
    fn minus(self, other: Self) -> Self;
    /// Bit i is set if word i is not zero.
    fn nonzero_words(self) -> u64;
}

impl Block {
    #[inline(always)]
    fn zip(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        let (Self([a, b, c, d]), Self([e, f, g, h])) = (self, other);
        Self([operation(a, e), operation(b, f), operation(c, g), operation(d, h)])
    }
}

impl Lanes for Block {
    #[inline(always)]
    fn load(block: &Block) -> Self {
        *block
    }

    #[inline(always)]
    fn store(self) -> Block {
        self
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.zip(other, u64::wrapping_sub)
    }

    #[inline(always)]
    fn nonzero_words(self) -> u64 {
        let bit = |lane: usize| u64::from(self.0[lane] != 0) << lane;
        bit(0) | bit(1) | bit(2) | bit(3)
    }
}
