//! Pairs of 128-bit vectors on 64-bit Arm.
#![allow(unsafe_code)]

use std::arch::aarch64::*;

use super::operations::{MAX_HALVES, NarrowVector, Vector};

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Neon([uint32x4_t; 2]);

/// For instructions that touch no memory. With `for`, they run on each register of the pair.
macro_rules! neon {
    (for $i:ident: $instructions:expr) => {
        [
            {
                let $i = 0;
                neon!($instructions)
            },
            {
                let $i = 1;
                neon!($instructions)
            },
        ]
    };
    ($instructions:expr) => {
        // SAFETY: `VectorPath` hands out this type only where the CPU has NEON.
        unsafe { $instructions }
    };
}

/// By a mask of halves: the positions of their bytes, then their number.
static PACKINGS: [([u8; 16], usize); 16] = {
    let mut packings = [([0; 16], 0); 16];
    let mut i = 0;
    while i < 16 * 16 {
        let (mask, byte) = (i / 16, i % 16);
        let (positions, count) = &mut packings[mask];
        if mask >> (byte / 4) & 1 == 1 {
            positions[4 * *count + byte % 4] = byte as u8;
            *count += byte % 4 / 3;
        }
        i += 1;
    }
    packings
};

super::operations::bit_operators!(
    Neon,
    |a, b| neon!(for i: vandq_u32(a[i], b[i])),
    neon!(for i: vorrq_u32(a[i], b[i])),
    neon!(for i: veorq_u32(a[i], b[i]))
);

impl Neon {
    #[inline(always)]
    fn words(self) -> [uint64x2_t; 2] {
        neon!(for i: vreinterpretq_u64_u32(self.0[i]))
    }

    #[inline(always)]
    fn fields(self) -> [uint16x8_t; 2] {
        neon!(for i: vreinterpretq_u16_u32(self.0[i]))
    }

    #[inline(always)]
    fn shifted(self, up: i64) -> Self {
        let by = neon!(vdupq_n_s64(up));
        Self(neon!(for i: vreinterpretq_u32_u64(vshlq_u64(self.words()[i], by))))
    }
}

#[inline(always)]
fn store_in_order(register: uint32x4_t, order: &[u8; 16], halves: &mut [u32]) {
    // SAFETY: the CPU has NEON, and both `order` and the slice have 16 bytes.
    unsafe {
        let bytes = vqtbl1q_u8(vreinterpretq_u8_u32(register), vld1q_u8(order.as_ptr()));
        vst1q_u32(halves[..4].as_mut_ptr(), vreinterpretq_u32_u8(bytes));
    }
}

impl Vector for Neon {
    const WORDS: usize = 4;
    const HAS_QUICK_ADD: bool = true;
    type Narrow = Self;
    type Choice = [&'static ([u8; 16], usize); 2];

    #[inline(never)]
    fn run<R>(job: impl FnOnce() -> R) -> R {
        job()
    }

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self([neon!(vreinterpretq_u32_u64(vdupq_n_u64(word))); 2])
    }

    #[inline(always)]
    fn splat_half(half: u32) -> Self {
        Self([neon!(vdupq_n_u32(half)); 2])
    }

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        // SAFETY: the CPU has NEON, and the slice 32 bytes.
        let pair = unsafe { vld1q_u32_x2(words[..4].as_ptr().cast()) };
        Self([pair.0, pair.1])
    }

    #[inline(always)]
    fn load_halves(halves: &[u32; MAX_HALVES]) -> Self {
        // SAFETY: the CPU has NEON, and the array more than 32 bytes.
        let pair = unsafe { vld1q_u32_x2(halves.as_ptr()) };
        Self([pair.0, pair.1])
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        // SAFETY: the CPU has NEON, and the slice 32 bytes.
        unsafe { vst1q_u32_x2(words[..4].as_mut_ptr().cast(), uint32x4x2_t(self.0[0], self.0[1])) }
    }

    #[inline(always)]
    fn store_halves(self, halves: &mut [u32; MAX_HALVES]) {
        // SAFETY: the CPU has NEON, and the array more than 32 bytes.
        unsafe { vst1q_u32_x2(halves.as_mut_ptr(), uint32x4x2_t(self.0[0], self.0[1])) }
    }

    #[inline(always)]
    fn shifted_up(self, bits: u32) -> Self {
        self.shifted(i64::from(bits))
    }

    #[inline(always)]
    fn shifted_down(self, bits: u32) -> Self {
        self.shifted(-i64::from(bits))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        neon!(vmaxvq_u32(vorrq_u32(self.0[0], self.0[1]))) == 0
    }

    #[inline(always)]
    fn add(self, b: Self, c: Self) -> (Self, Self) {
        let odd = b ^ c;
        (self ^ odd, Self(neon!(for i: vbslq_u32(odd.0[i], self.0[i], b.0[i]))))
    }

    #[inline(always)]
    fn split_lowest(self) -> (Self, Self) {
        let lowest = self.lowest_bits();
        let above = Self(neon!(for i: vclzq_u32(lowest.0[i])));
        let last = Self::splat_half(31);
        ((above ^ last) & last, self ^ lowest)
    }

    #[inline(always)]
    fn lowest_bits(self) -> Self {
        self & Self(neon!(for i: vsubq_u32(vdupq_n_u32(0), self.0[i])))
    }

    #[inline(always)]
    fn times_fields(self, low: Self, high: Self) -> Self {
        let (own, low, high) = (self.fields(), low.fields(), high.fields());
        let first = Self(neon!(for i: vmull_u16(vget_low_u16(own[i]), vget_low_u16(high[i]))));
        let second = Self(neon!(for i: vmull_high_u16(own[i], high[i])));
        let tops = neon!(for i: vuzp2q_u16(first.fields()[i], second.fields()[i]));
        Self(neon!(for i: vreinterpretq_u32_u16(vorrq_u16(vmulq_u16(own[i], low[i]), tops[i]))))
    }

    #[inline(always)]
    fn least_fields(self, other: Self) -> Self {
        Self(neon!(for i: vreinterpretq_u32_u16(vminq_u16(self.fields()[i], other.fields()[i]))))
    }

    #[inline(always)]
    fn zero_fields(self) -> Self {
        Self(neon!(for i: vreinterpretq_u32_u16(vceqzq_u16(self.fields()[i]))))
    }

    #[inline(always)]
    fn choose(self, are_zero: bool) -> (Self::Choice, usize) {
        let bits = Self::load(&[2 << 32 | 1, 8 << 32 | 4, 0, 0]).0[0];
        let others = neon!(for i: vaddvq_u32(vandq_u32(vtstq_u32(self.0[i], self.0[i]), bits)));
        let flip = if are_zero { 15 } else { 0 };
        let choice = others.map(|mask| &PACKINGS[(mask ^ flip) as usize % 16]);
        (choice, choice[0].1 + choice[1].1)
    }

    #[inline(always)]
    fn store_chosen(self, [first, second]: Self::Choice, halves: &mut [u32; MAX_HALVES]) {
        store_in_order(self.0[0], &first.0, halves);
        store_in_order(self.0[1], &second.0, &mut halves[first.1..]);
    }
}

impl NarrowVector for Neon {
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(neon!(for i: vbicq_u32(self.0[i], other.0[i])))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        let (a, b) = (self.words(), other.words());
        Self(neon!(for i: vreinterpretq_u32_u64(vsubq_u64(a[i], b[i]))))
    }

    #[inline(always)]
    fn nonzero_words(self) -> u64 {
        let (words, bits) = (self.words(), Self::load(&[1, 2, 4, 8]).words());
        let [low, high] = neon!(for i: vandq_u64(vtstq_u64(words[i], words[i]), bits[i]));
        neon!(vaddvq_u64(vorrq_u64(low, high)))
    }
}
