//! Plain integers, which the compiler vectorises with whatever every CPU of the target has.

use std::array::from_fn;

use super::operations::{MAX_HALVES, NarrowVector, Vector};

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Portable([u64; 4]);

super::operations::bit_operators!(
    Portable,
    |a, b| [a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]],
    [a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]],
    [a[0] ^ b[0], a[1] ^ b[1], a[2] ^ b[2], a[3] ^ b[3]]
);

impl Portable {
    #[inline(always)]
    fn half(self, i: usize) -> u32 {
        (self.0[i / 2] >> (i % 2 * 32)) as u32
    }

    #[inline(always)]
    fn from_halves(half: impl Fn(usize) -> u32) -> Self {
        Self(from_fn(|i| u64::from(half(2 * i)) | u64::from(half(2 * i + 1)) << 32))
    }

    #[inline(always)]
    fn field(self, i: usize) -> u32 {
        self.half(i / 2) >> (i % 2 * 16) & 0xffff
    }

    #[inline(always)]
    fn from_fields(field: impl Fn(usize) -> u16) -> Self {
        Self::from_halves(|i| u32::from(field(2 * i)) | u32::from(field(2 * i + 1)) << 16)
    }
}

impl Vector for Portable {
    const WORDS: usize = 4;
    type Narrow = Self;
    /// This is the place that each half goes to. One that is not chosen is then overwritten.
    type Choice = [usize; 8];

    #[inline(never)]
    fn run<R>(job: impl FnOnce() -> R) -> R {
        job()
    }

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self([word; 4])
    }

    #[inline(always)]
    fn splat_half(half: u32) -> Self {
        Self::from_halves(|_| half)
    }

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        Self([words[0], words[1], words[2], words[3]])
    }

    #[inline(always)]
    fn load_halves(halves: &[u32; MAX_HALVES]) -> Self {
        Self::from_halves(|i| halves[i])
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        words[..4].copy_from_slice(&self.0);
    }

    #[inline(always)]
    fn store_halves(self, halves: &mut [u32; MAX_HALVES]) {
        halves[..8].copy_from_slice(&from_fn::<_, 8, _>(|i| self.half(i)));
    }

    #[inline(always)]
    fn shifted_up(self, bits: u32) -> Self {
        Self(from_fn(|i| self.0[i] << bits))
    }

    #[inline(always)]
    fn shifted_down(self, bits: u32) -> Self {
        Self(from_fn(|i| self.0[i] >> bits))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        (self.0[0] | self.0[2]) | (self.0[1] | self.0[3]) == 0
    }

    #[inline(always)]
    fn split_lowest(self) -> (Self, Self) {
        (
            Self::from_halves(|i| (self.half(i) | 1 << 31).trailing_zeros()),
            Self::from_halves(|i| self.half(i) & self.half(i).wrapping_sub(1)),
        )
    }

    #[inline(always)]
    fn lowest_bits(self) -> Self {
        Self::from_halves(|i| self.half(i) & self.half(i).wrapping_neg())
    }

    #[inline(always)]
    fn times_fields(self, low: Self, high: Self) -> Self {
        let product = |other: Self, i| self.field(i) * other.field(i);
        Self::from_fields(|i| (product(low, i) | product(high, i) >> 16) as u16)
    }

    #[inline(always)]
    fn least_fields(self, other: Self) -> Self {
        Self::from_fields(|i| self.field(i).min(other.field(i)) as u16)
    }

    #[inline(always)]
    fn zero_fields(self) -> Self {
        Self::from_fields(|i| if self.field(i) == 0 { u16::MAX } else { 0 })
    }

    #[inline(always)]
    fn choose(self, are_zero: bool) -> ([usize; 8], usize) {
        let (mut places, mut count) = ([0; 8], 0);
        for (i, place) in places.iter_mut().enumerate() {
            *place = count;
            count += usize::from((self.half(i) == 0) == are_zero);
        }
        (places, count)
    }

    #[inline(always)]
    fn store_chosen(self, places: [usize; 8], halves: &mut [u32; MAX_HALVES]) {
        for (i, place) in places.into_iter().enumerate() {
            halves[place] = self.half(i);
        }
    }
}

impl NarrowVector for Portable {
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] & !other.0[i]))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i].wrapping_sub(other.0[i])))
    }

    #[inline(always)]
    fn nonzero_words(self) -> u64 {
        let bit = |word: usize| u64::from(self.0[word] != 0) << word;
        bit(0) | bit(1) | bit(2) | bit(3)
    }
}
