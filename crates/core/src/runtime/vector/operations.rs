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
    /// Whether [`add`](Self::add) takes fewer than five instructions.
    const HAS_QUICK_ADD: bool = false;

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
    /// Keeps the smaller number in each field.
    fn least_fields(self, other: Self) -> Self;
    /// Sets some bits of each field that is zero, and no others.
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

    /// Adds word by word, wrapping round.
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.minus(Self::splat(0).minus(other))
    }

    /// For each field, the number of its set bits. And for each half, those of its two fields times
    /// their `weights`, which are below 2^15.
    #[inline(always)]
    fn weigh_fields(self, weights: &[u16; 16]) -> (Self, Self) {
        let (mut words, mut counts, mut sums) = ([0; 4], [0; 4], [0; 4]);
        self.store(&mut words);
        for (field, &weight) in weights.iter().enumerate() {
            let (word, place) = (field / 4, field % 4);
            let count = u64::from(((words[word] >> (16 * place)) as u16).count_ones());
            counts[word] |= count << (16 * place);
            sums[word] += (count * u64::from(weight)) << (place / 2 * 32);
        }
        (Self::load(&counts), Self::load(&sums))
    }

    /// Writes `first + stride * number` for each of the numbers, and returns a mask of those that are
    /// below `limit`.
    #[inline(always)]
    fn spread_below(
        numbers: &[u16; 8],
        limit: u32,
        [first, stride]: [u32; 2],
        places: &mut [u32; 8],
    ) -> u32 {
        *places = numbers.map(|number| first + stride * u32::from(number));
        numbers
            .iter()
            .rev()
            .fold(0, |mask, &number| 2 * mask + u32::from(u32::from(number) < limit))
    }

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
