//! What every instruction set must offer.

use std::ops::{BitAnd, BitOr, BitXor};

/// The most 32-bit halves in any vector.
pub(crate) const MAX_HALVES: usize = 16;

/// A row of bits, seen as 64-bit *words* or as their 32-bit *halves*, the low half first.
///
/// The types are private to this module, and [`VectorPath`](super::VectorPath) hands one out only on a CPU that has its
/// instructions. That is what makes these methods safe to call.
pub(crate) trait Vector:
    Copy + Send + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + 'static
{
    const WORDS: usize;
    const BITS: usize = 64 * Self::WORDS;

    /// The vector of four words that the same instruction set has.
    type Narrow: NarrowVector;

    /// Runs `job` with the instruction set enabled. It is fast only if all that it calls is
    /// `#[inline(always)]`, closures included.
    fn run<R>(job: impl FnOnce() -> R) -> R;

    fn splat(word: u64) -> Self;
    fn splat_half(half: u32) -> Self;
    /// Reads from the start of the slice.
    fn load(words: &[u64]) -> Self;
    fn load_halves(halves: &[u32; MAX_HALVES]) -> Self;
    /// Writes to the start of the slice.
    fn store(self, words: &mut [u64]);
    fn store_halves(self, halves: &mut [u32; MAX_HALVES]);

    /// Shifts each word by itself.
    fn shifted_up(self, bits: u32) -> Self;
    fn shifted_down(self, bits: u32) -> Self;
    fn is_zero(self) -> bool;

    /// Adds three bits in every position, giving the sum and the carry.
    #[inline(always)]
    fn add(self, b: Self, c: Self) -> (Self, Self) {
        let odd = b ^ c;
        (self ^ odd, (b & c) | (self & odd))
    }

    /// For each half: the position of its lowest set bit, and the half without that bit. A zero
    /// half stays zero, at some position below 32.
    fn split_lowest(self) -> (Self, Self);

    /// Writes the halves that are not zero to the front of `halves`, and their `tags` to the front
    /// of `their_tags`. Returns their number; what follows them is undefined.
    fn pack(
        self,
        tags: Self,
        halves: &mut [u32; MAX_HALVES],
        their_tags: &mut [u32; MAX_HALVES],
    ) -> usize;
}

/// A vector of exactly four words, for work that gains nothing from a wider one.
pub(crate) trait NarrowVector: Vector {
    /// Returns `self & !other`.
    fn without(self, other: Self) -> Self;
    /// Subtracts word by word, wrapping round.
    fn minus(self, other: Self) -> Self;
    /// Returns a mask whose bit i is set if word i is not zero.
    fn nonzero_words(self) -> u64;
}

/// Implements `&`, `|` and `^` for a vector type from three expressions in its two contents.
macro_rules! bit_operators {
    ($vector:ty, |$a:ident, $b:ident| $and:expr, $or:expr, $xor:expr) => {
        $crate::runtime::vector::operations::bit_operators!($vector, BitAnd, bitand, $a, $b, $and);
        $crate::runtime::vector::operations::bit_operators!($vector, BitOr, bitor, $a, $b, $or);
        $crate::runtime::vector::operations::bit_operators!($vector, BitXor, bitxor, $a, $b, $xor);
    };
    ($vector:ty, $operator:ident, $method:ident, $a:ident, $b:ident, $result:expr) => {
        impl std::ops::$operator for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($result)
            }
        }
    };
}
pub(super) use bit_operators;
