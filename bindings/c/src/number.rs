//! Counts, which are wider than C's integers.

use crate::prelude::*;

/// The room that any `queenside_uint128` needs in decimal, with its NUL byte.
pub const QUEENSIDE_UINT128_STRING_SIZE: usize = 40;
const _: () = assert!(QUEENSIDE_UINT128_STRING_SIZE == u128::MAX.ilog10() as usize + 2);

/// A count: high * 2^64 + low. Up to N = 28, `high` is 0.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct queenside_uint128 {
    pub low: u64,
    pub high: u64,
}

/// Writes a count in decimal, with a NUL byte after it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_uint128_to_string(
    value: queenside_uint128,
    text: *mut c_char,
    capacity: usize,
) -> queenside_status {
    guard(|| {
        let digits = format!("{}\0", u128::from(value));
        // SAFETY: C passes a buffer with its capacity.
        fill(unsafe { buffer(text.cast(), capacity, digits.len(), "text") }?, digits.bytes());
        Ok(())
    })
}

impl From<u128> for queenside_uint128 {
    fn from(value: u128) -> Self {
        Self { low: value as u64, high: (value >> 64) as u64 }
    }
}

impl From<queenside_uint128> for u128 {
    fn from(value: queenside_uint128) -> Self {
        Self::from(value.high) << 64 | Self::from(value.low)
    }
}

/// `out` is checked first, so that a count of hours is not lost to a NULL.
pub(crate) fn give(
    out: Option<&mut MaybeUninit<queenside_uint128>>,
    name: &str,
    compute: impl FnOnce() -> Result<u128>,
) -> queenside_status {
    guard(|| {
        let out = required(out, name)?;
        out.write(compute()?.into());
        Ok(())
    })
}
