//! What every instruction set must offer.

use std::ops::{BitAnd, BitOr, BitXor};

/// The most 32-bit halves in any vector.
pub(crate) const MAX_HALVES: usize = 16;

/// A row of bits, seen as 64-bit *words*, as their 32-bit *halves*, or as 16-bit *fields*, two to a
/// half. The low one always comes first.
///
/// The types are private to this module, and [`VectorPath`](super::VectorPath) hands one out only on a CPU that has its
/// instructions. That is what makes these methods safe to call.
pub(crate) trait Vector:
    Copy + Send + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + 'static
{
    const WORDS: usize;
    const HALVES: usize = 2 * Self::WORDS;
    const BITS: usize = 64 * Self::WORDS;

    /// The vector of four words that the same instruction set has.
    type Narrow: NarrowVector;
    /// Some of a vector's halves, in the form that [`store_chosen`](Self::store_chosen) needs.
    type Choice: Copy;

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

    /// Keeps only the lowest set bit of each half.
    fn lowest_bits(self) -> Self;

    /// For each field: the low 16 bits of its product with that of `low`, ORed with the high 16
    /// bits of its product with that of `high`. So a single bit is shifted up and down at once.
    fn times_fields(self, low: Self, high: Self) -> Self;
    /// Sets all the bits of the fields that are zero, and no others.
    fn zero_fields(self) -> Self;

    /// Chooses the halves that are zero, or the others, and tells their number.
    fn choose(self, are_zero: bool) -> (Self::Choice, usize);
    /// Writes the chosen halves to the front of `halves`. What follows them is undefined.
    fn store_chosen(self, choice: Self::Choice, halves: &mut [u32; MAX_HALVES]);

    /// Writes the halves that are not zero to the front of `halves`, and their `tags` to the front
    /// of `their_tags`. Returns their number; what follows them is undefined.
    #[inline(always)]
    fn pack(
        self,
        tags: Self,
        halves: &mut [u32; MAX_HALVES],
        their_tags: &mut [u32; MAX_HALVES],
    ) -> usize {
        let (choice, count) = self.choose(false);
        self.store_chosen(choice, halves);
        tags.store_chosen(choice, their_tags);
        count
    }
}

/// A vector of exactly four words, for work that gains nothing from a wider one.
pub(crate) trait NarrowVector: Vector {
    /// Returns `self & !other`.
    fn without(self, other: Self) -> Self;
    /// Subtracts word by word, wrapping round.
    fn minus(self, other: Self) -> Self;
    /// Returns a mask whose bit i is set if word i is not zero.
    fn nonzero_words(self) -> u64;

    /// Adds each byte of a word, the low one first, to a sum of its own.
    #[inline(always)]
    fn add_bytes(bytes: &u64, sums: &mut [u32; 8]) {
        let bytes = bytes.to_le_bytes();
        *sums = std::array::from_fn(|i| sums[i] + u32::from(bytes[i]));
    }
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
