//! Eight small numbers at a time, which the narrowest vectors hold. The compiler makes poor code of
//! these for x86-64, whose every CPU has the instructions that they need.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

/// The bytes of a word, the low one first.
#[inline(always)]
pub(crate) fn widen_bytes(word: u64) -> [i16; 8] {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has these instructions, and both types are any 16 bytes.
    return unsafe {
        std::mem::transmute::<__m128i, [i16; 8]>(_mm_unpacklo_epi8(
            _mm_cvtsi64_si128(word as i64),
            _mm_setzero_si128(),
        ))
    };
    #[cfg(not(target_arch = "x86_64"))]
    word.to_le_bytes().map(i16::from)
}

/// The products of two rows of numbers, added two by two.
#[inline(always)]
pub(crate) fn paired_products(a: [i16; 8], b: [i16; 8]) -> [i32; 4] {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has this instruction, and all the types are any 16 bytes.
    return unsafe {
        let [a, b] = std::mem::transmute::<[[i16; 8]; 2], [__m128i; 2]>([a, b]);
        std::mem::transmute::<__m128i, [i32; 4]>(_mm_madd_epi16(a, b))
    };
    #[cfg(not(target_arch = "x86_64"))]
    {
        let product = |i: usize| i32::from(a[i]) * i32::from(b[i]);
        std::array::from_fn(|i| product(2 * i) + product(2 * i + 1))
    }
}

/// Makes the rows of 8 x 8 numbers their columns.
#[inline(always)]
pub(crate) fn transpose_numbers<T: Copy + Into<i64>>(rows: [[T; 8]; 8]) -> [[T; 8]; 8] {
    #[cfg(target_arch = "x86_64")]
    if size_of::<T>() == 2 {
        // SAFETY: every x86-64 CPU has these instructions. Both types take 128 bytes, and the numbers
        // are only moved about whole.
        return unsafe {
            let mut all: [__m128i; 8] = std::mem::transmute_copy(&rows);
            for _ in 0..3 {
                let before = all;
                for i in 0..4 {
                    all[2 * i] = _mm_unpacklo_epi16(before[i], before[i + 4]);
                    all[2 * i + 1] = _mm_unpackhi_epi16(before[i], before[i + 4]);
                }
            }
            std::mem::transmute_copy(&all)
        };
    }
    std::array::from_fn(|column| rows.map(|row| row[column]))
}
