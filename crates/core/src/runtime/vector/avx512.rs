//! 512-bit vectors on x86-64, where adding three bits takes two instructions instead of five.
#![allow(unsafe_code)]

use std::arch::asm;
use std::arch::x86_64::*;

use super::operations::{MAX_HALVES, Vector};

#[derive(Clone, Copy)]
pub(super) struct Avx512(__m512i);

pub(super) fn is_supported() -> bool {
    super::avx2::is_supported()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512cd")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl")
}

/// For instructions that touch no memory.
macro_rules! avx512 {
    ($instructions:expr) => {
        // SAFETY: `VectorPath` hands out this type only where `is_supported`.
        unsafe { $instructions }
    };
}

/// This is `_mm512_mulhi_epu16`, which LLVM lengthens just as it does the one of AVX2.
#[target_feature(enable = "avx512f,avx512bw")]
#[inline]
fn high_products(a: __m512i, b: __m512i) -> __m512i {
    let products;
    // SAFETY: the CPU has AVX-512, and the instruction touches only these registers.
    unsafe {
        asm!("vpmulhuw {}, {}, {}", lateout(zmm_reg) products, in(zmm_reg) a, in(zmm_reg) b,
            options(pure, nomem, nostack, preserves_flags));
    }
    products
}

super::operations::bit_operators!(
    Avx512,
    |a, b| avx512!(_mm512_and_si512(a, b)),
    avx512!(_mm512_or_si512(a, b)),
    avx512!(_mm512_xor_si512(a, b))
);

impl Vector for Avx512 {
    const WORDS: usize = 8;
    const HAS_QUICK_ADD: bool = true;
    type Narrow = super::avx2::Avx2;
    type Choice = __mmask16;

    #[inline(always)]
    fn run<R>(job: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx512f,avx512cd,avx512bw,avx512vl,bmi1,bmi2,lzcnt,popcnt")]
        #[inline(never)]
        fn enabled<R>(job: impl FnOnce() -> R) -> R {
            job()
        }
        avx512!(enabled(job))
    }

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self(avx512!(_mm512_set1_epi64(word as i64)))
    }

    #[inline(always)]
    fn splat_half(half: u32) -> Self {
        Self(avx512!(_mm512_set1_epi32(half as i32)))
    }

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        // SAFETY: the CPU has AVX-512, and the slice 64 bytes.
        Self(unsafe { _mm512_loadu_si512(words[..8].as_ptr().cast()) })
    }

    #[inline(always)]
    fn load_halves(halves: &[u32; MAX_HALVES]) -> Self {
        // SAFETY: the CPU has AVX-512, and the array 64 bytes.
        Self(unsafe { _mm512_loadu_si512(halves.as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        // SAFETY: the CPU has AVX-512, and the slice 64 bytes.
        unsafe { _mm512_storeu_si512(words[..8].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn store_halves(self, halves: &mut [u32; MAX_HALVES]) {
        // SAFETY: the CPU has AVX-512, and the array 64 bytes.
        unsafe { _mm512_storeu_si512(halves.as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn shifted_up(self, bits: u32) -> Self {
        Self(avx512!(_mm512_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32))))
    }

    #[inline(always)]
    fn shifted_down(self, bits: u32) -> Self {
        Self(avx512!(_mm512_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32))))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        avx512!(_mm512_test_epi32_mask(self.0, self.0)) == 0
    }

    #[inline(always)]
    fn add(self, b: Self, c: Self) -> (Self, Self) {
        const PARITY: i32 = 0b1001_0110;
        // The majority, told from two of the bits and the sum, so that no register needs a copy.
        const CARRY: i32 = 0b1101_0100;
        let sum = avx512!(_mm512_ternarylogic_epi64::<PARITY>(self.0, b.0, c.0));
        (Self(sum), Self(avx512!(_mm512_ternarylogic_epi64::<CARRY>(b.0, c.0, sum))))
    }

    #[inline(always)]
    fn split_lowest(self) -> (Self, Self) {
        let lowest = self.lowest_bits();
        let above = Self(avx512!(_mm512_lzcnt_epi32(lowest.0)));
        let last = Self::splat_half(31);
        ((above ^ last) & last, self ^ lowest)
    }

    #[inline(always)]
    fn lowest_bits(self) -> Self {
        self & Self(avx512!(_mm512_sub_epi32(_mm512_setzero_si512(), self.0)))
    }

    #[inline(always)]
    fn times_fields(self, low: Self, high: Self) -> Self {
        Self(avx512!(_mm512_mullo_epi16(self.0, low.0)))
            | Self(avx512!(high_products(self.0, high.0)))
    }

    #[inline(always)]
    fn least_fields(self, other: Self) -> Self {
        Self(avx512!(_mm512_min_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn zero_fields(self) -> Self {
        Self(avx512!(_mm512_subs_epu16(_mm512_set1_epi16(1), self.0)))
    }

    #[inline(always)]
    fn choose(self, are_zero: bool) -> (__mmask16, usize) {
        let others = avx512!(_mm512_test_epi32_mask(self.0, self.0));
        let mask = if are_zero { !others } else { others };
        (mask, mask.count_ones() as usize)
    }

    #[inline(always)]
    fn store_chosen(self, mask: __mmask16, halves: &mut [u32; MAX_HALVES]) {
        // Compressing straight to memory is microcoded on Zen 4.
        Self(avx512!(_mm512_mask_compress_epi32(self.0, mask, self.0))).store_halves(halves);
    }
}
