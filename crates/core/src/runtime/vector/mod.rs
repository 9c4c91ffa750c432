//! The few vector operations that every engine is written in, with one file per instruction set.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod eights;
mod hints;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod operations;
mod path;
mod portable;
mod transpose;

pub(crate) use eights::{paired_products, transpose_numbers, widen_bytes};
pub(crate) use hints::{opaque, prefetch};
pub(crate) use operations::{MAX_HALVES, NarrowVector, Vector};
pub(crate) use path::WithVector;
pub(crate) use path::{Instructions, VectorPath};
pub(crate) use transpose::transpose;
