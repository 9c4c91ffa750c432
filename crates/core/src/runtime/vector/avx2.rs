//! 256-bit vectors on x86-64. Nothing here uses `pext`, `pdep` or a gather, which some CPUs
//! microcode.
#![allow(unsafe_code)]

use std::arch::asm;
use std::arch::x86_64::*;

use super::operations::{MAX_HALVES, NarrowVector, Vector};

#[derive(Clone, Copy)]
pub(super) struct Avx2(__m256i);

pub(super) fn is_supported() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
}

/// For instructions that touch no memory.
macro_rules! avx2 {
    ($instructions:expr) => {
        // SAFETY: `VectorPath` hands out this type only where `is_supported`.
        unsafe { $instructions }
    };
}

/// By a mask of halves: their positions.
static POSITIONS: [[u8; 8]; 256] = {
    let mut positions = [[0; 8]; 256];
    let mut i: usize = 0;
    while i < 256 * 8 {
        let (mask, half) = (i / 8, i % 8);
        if mask >> half & 1 == 1 {
            positions[mask][(mask % (1 << half)).count_ones() as usize] = half as u8;
        }
        i += 1;
    }
    positions
};

/// This is `_mm256_mulhi_epu16`, which LLVM turns into six instructions if a factor is fixed in a loop.
#[target_feature(enable = "avx2")]
#[inline]
fn high_products(a: __m256i, b: __m256i) -> __m256i {
    let products;
    // SAFETY: the CPU has AVX2, and the instruction touches only these registers.
    unsafe {
        asm!("vpmulhuw {}, {}, {}", lateout(ymm_reg) products, in(ymm_reg) a, in(ymm_reg) b,
            options(pure, nomem, nostack, preserves_flags));
    }
    products
}

super::operations::bit_operators!(
    Avx2,
    |a, b| avx2!(_mm256_and_si256(a, b)),
    avx2!(_mm256_or_si256(a, b)),
    avx2!(_mm256_xor_si256(a, b))
);

impl Vector for Avx2 {
    const WORDS: usize = 4;
    type Narrow = Self;
    type Choice = u8;

    #[inline(always)]
    fn run<R>(job: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        #[inline(never)]
        fn enabled<R>(job: impl FnOnce() -> R) -> R {
            job()
        }
        avx2!(enabled(job))
    }

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self(avx2!(_mm256_set1_epi64x(word as i64)))
    }

    #[inline(always)]
    fn splat_half(half: u32) -> Self {
        Self(avx2!(_mm256_set1_epi32(half as i32)))
    }

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        // SAFETY: the CPU has AVX2, and the slice 32 bytes.
        Self(unsafe { _mm256_loadu_si256(words[..4].as_ptr().cast()) })
    }

    #[inline(always)]
    fn load_halves(halves: &[u32; MAX_HALVES]) -> Self {
        // SAFETY: the CPU has AVX2, and the array more than 32 bytes.
        Self(unsafe { _mm256_loadu_si256(halves.as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        // SAFETY: the CPU has AVX2, and the slice 32 bytes.
        unsafe { _mm256_storeu_si256(words[..4].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn store_halves(self, halves: &mut [u32; MAX_HALVES]) {
        // SAFETY: the CPU has AVX2, and the array more than 32 bytes.
        unsafe { _mm256_storeu_si256(halves.as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn shifted_up(self, bits: u32) -> Self {
        Self(avx2!(_mm256_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32))))
    }

    #[inline(always)]
    fn shifted_down(self, bits: u32) -> Self {
        Self(avx2!(_mm256_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32))))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) == 1
    }

    #[inline(always)]
    fn split_lowest(self) -> (Self, Self) {
        let lowest = self.lowest_bits();
        // As a float, bit i has the exponent 127 + i, which is i - 1 modulo 32.
        let float = avx2!(_mm256_castps_si256(_mm256_cvtepi32_ps(lowest.0)));
        let position = avx2!(_mm256_add_epi32(_mm256_srli_epi32(float, 23), _mm256_set1_epi32(1)));
        (Self(position) & Self::splat_half(31), self ^ lowest)
    }

    #[inline(always)]
    fn lowest_bits(self) -> Self {
        self & Self(avx2!(_mm256_sub_epi32(_mm256_setzero_si256(), self.0)))
    }

    #[inline(always)]
    fn times_fields(self, low: Self, high: Self) -> Self {
        Self(avx2!(_mm256_mullo_epi16(self.0, low.0))) | Self(avx2!(high_products(self.0, high.0)))
    }

    #[inline(always)]
    fn least_fields(self, other: Self) -> Self {
        Self(avx2!(_mm256_min_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn zero_fields(self) -> Self {
        Self(avx2!(_mm256_cmpeq_epi16(self.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn choose(self, are_zero: bool) -> (u8, usize) {
        let zeros = avx2!(_mm256_cmpeq_epi32(self.0, _mm256_setzero_si256()));
        let zeros = avx2!(_mm256_movemask_ps(_mm256_castsi256_ps(zeros))) as u8;
        let mask = if are_zero { zeros } else { !zeros };
        (mask, mask.count_ones() as usize)
    }

    #[inline(always)]
    fn store_chosen(self, mask: u8, halves: &mut [u32; MAX_HALVES]) {
        let positions = avx2!(_mm_cvtsi64_si128(i64::from_le_bytes(POSITIONS[usize::from(mask)])));
        let positions = avx2!(_mm256_cvtepu8_epi32(positions));
        Self(avx2!(_mm256_permutevar8x32_epi32(self.0, positions))).store_halves(halves);
    }
}

impl NarrowVector for Avx2 {
    #[inline(always)]
    fn weigh_fields(self, weights: &[u16; 16]) -> (Self, Self) {
        let (low, high) = (0x0302_0201_0201_0100, 0x0403_0302_0302_0201);
        let (bits_of, nibbles) =
            (Self::load(&[low, high, low, high]).0, Self::splat_half(0x0f0f_0f0f));
        // SAFETY: the CPU has AVX2, and the array 32 bytes.
        unsafe {
            let low = _mm256_shuffle_epi8(bits_of, (self & nibbles).0);
            let high = _mm256_shuffle_epi8(bits_of, (self.shifted_down(4) & nibbles).0);
            let counts = _mm256_maddubs_epi16(_mm256_add_epi8(low, high), _mm256_set1_epi8(1));
            (
                Self(counts),
                Self(_mm256_madd_epi16(counts, _mm256_loadu_si256(weights.as_ptr().cast()))),
            )
        }
    }

    #[inline(always)]
    fn spread_below(
        numbers: &[u16; 8],
        limit: u32,
        [first, stride]: [u32; 2],
        places: &mut [u32; 8],
    ) -> u32 {
        // SAFETY: the CPU has AVX2, and the arrays 16 and 32 bytes.
        unsafe {
            let numbers = _mm256_cvtepu16_epi32(_mm_loadu_si128(numbers.as_ptr().cast()));
            let steps = _mm256_mullo_epi32(numbers, Self::splat_half(stride).0);
            _mm256_storeu_si256(
                places.as_mut_ptr().cast(),
                _mm256_add_epi32(steps, Self::splat_half(first).0),
            );
            let below = _mm256_cmpgt_epi32(Self::splat_half(limit).0, numbers);
            _mm256_movemask_ps(_mm256_castsi256_ps(below)) as u32
        }
    }

    #[inline(always)]
    fn add_bytes(bytes: &u64, sums: &mut [u32; 8]) {
        let sums = sums.as_mut_ptr().cast();
        // SAFETY: the CPU has AVX2, the word 8 bytes, and the array 32.
        unsafe {
            let halves = _mm256_cvtepu8_epi32(_mm_loadl_epi64(std::ptr::from_ref(bytes).cast()));
            _mm256_storeu_si256(sums, _mm256_add_epi32(_mm256_loadu_si256(sums), halves));
        }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(avx2!(_mm256_sub_epi64(self.0, other.0)))
    }

    #[inline(always)]
    fn nonzero_words(self) -> u64 {
        let zeros = avx2!(_mm256_cmpeq_epi64(self.0, _mm256_setzero_si256()));
        avx2!(_mm256_movemask_pd(_mm256_castsi256_pd(zeros))) as u64 ^ 0b1111
    }
}
