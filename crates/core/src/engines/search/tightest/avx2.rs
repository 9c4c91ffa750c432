//! The packed search on AVX2.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::lanes::{Block, Lanes};
use super::packed::{Packed, Stop};
use super::restarts::Failures;

/// Proof that this CPU has the instructions below.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let is_present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        is_present.then_some(Self(()))
    }

    pub fn run(self, search: &mut Packed, nodes: u32, failures: Option<&mut Failures>) -> Stop {
        // SAFETY: `self` exists only if `detect` found the features that `run` enables.
        unsafe { run(search, nodes, failures) }
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn run(search: &mut Packed, nodes: u32, failures: Option<&mut Failures>) -> Stop {
    search.run::<Vector>(nodes, failures)
}

/// Private, and named only in `run`: wherever one exists, the CPU has AVX2.
#[derive(Clone, Copy)]
struct Vector(__m256i);

impl Lanes for Vector {
    #[inline(always)]
    fn load(block: &Block) -> Self {
        // SAFETY: both types are 32 bytes, for which every bit pattern is valid.
        Self(unsafe { transmute::<Block, __m256i>(*block) })
    }

    #[inline(always)]
    fn store(self) -> Block {
        // SAFETY: as in `load`.
        unsafe { transmute::<__m256i, Block>(self.0) }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: a `Vector` implies AVX2.
        Self(unsafe { _mm256_and_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        // SAFETY: a `Vector` implies AVX2.
        Self(unsafe { _mm256_or_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: a `Vector` implies AVX2.
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        // SAFETY: a `Vector` implies AVX2.
        Self(unsafe { _mm256_sub_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn nonzero_words(self) -> u64 {
        // SAFETY: a `Vector` implies AVX2.
        let zero_words = unsafe {
            let is_zero = _mm256_cmpeq_epi64(self.0, _mm256_setzero_si256());
            _mm256_movemask_pd(_mm256_castsi256_pd(is_zero))
        };
        zero_words as u64 ^ 0b1111
    }
}
