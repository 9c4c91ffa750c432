//! 256-bit vectors on x86-64. Nothing here uses `pext`, `pdep` or a gather, which some CPUs
//! microcode.
#![allow(unsafe_code)]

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

/// By the mask of the halves that are zero: the positions of the others, then their number.
static PACKINGS: [([u8; 8], usize); 256] = {
    let mut packings = [([0; 8], 0); 256];
    let mut i = 0;
    while i < 256 * 8 {
        let (positions, count) = &mut packings[i / 8];
        if (i / 8) >> (i % 8) & 1 == 0 {
            positions[*count] = (i % 8) as u8;
            *count += 1;
        }
        i += 1;
    }
    packings
};

super::operations::bit_operators!(
    Avx2,
    |a, b| avx2!(_mm256_and_si256(a, b)),
    avx2!(_mm256_or_si256(a, b)),
    avx2!(_mm256_xor_si256(a, b))
);

impl Vector for Avx2 {
    const WORDS: usize = 4;
    type Narrow = Self;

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
        let lowest = self & Self(avx2!(_mm256_sub_epi32(_mm256_setzero_si256(), self.0)));
        // As a float, bit i has the exponent 127 + i, which is i - 1 modulo 32.
        let float = avx2!(_mm256_castps_si256(_mm256_cvtepi32_ps(lowest.0)));
        let position = avx2!(_mm256_add_epi32(_mm256_srli_epi32(float, 23), _mm256_set1_epi32(1)));
        (Self(position) & Self::splat_half(31), self ^ lowest)
    }

    #[inline(always)]
    fn pack(
        self,
        tags: Self,
        halves: &mut [u32; MAX_HALVES],
        their_tags: &mut [u32; MAX_HALVES],
    ) -> usize {
        let zeros = avx2!(_mm256_cmpeq_epi32(self.0, _mm256_setzero_si256()));
        let mask = avx2!(_mm256_movemask_ps(_mm256_castsi256_ps(zeros)));
        let (positions, count) = PACKINGS[mask as usize % 256];
        let order = avx2!(_mm256_cvtepu8_epi32(_mm_cvtsi64_si128(i64::from_le_bytes(positions))));
        Self(avx2!(_mm256_permutevar8x32_epi32(self.0, order))).store_halves(halves);
        Self(avx2!(_mm256_permutevar8x32_epi32(tags.0, order))).store_halves(their_tags);
        count
    }
}

impl NarrowVector for Avx2 {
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
