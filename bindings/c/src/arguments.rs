//! Turning what C passes into checked Rust values, and results back.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::path::PathBuf;
use std::slice;
use std::time::Duration;

use crate::numbered::Numbered;
use crate::status::queenside_status_code::*;
use crate::status::{Failure, Result};

fn null(name: &str) -> Failure {
    Failure::new(QUEENSIDE_ERROR_NULL, format!("`{name}` is NULL"))
}

pub(crate) fn required<T>(pointer: Option<T>, name: &str) -> Result<T> {
    pointer.ok_or_else(|| null(name))
}

/// Safety: `items` is null, or points to `length` values that stay as they are for `'a`.
pub(crate) unsafe fn array<'a, T>(items: *const T, length: usize, name: &str) -> Result<&'a [T]> {
    if length == 0 {
        return Ok(&[]);
    }
    if items.is_null() {
        return Err(null(name));
    }
    if length > isize::MAX as usize / size_of::<T>() {
        return Err(Failure::invalid(format!("no array is as long as `{name}` is said to be")));
    }
    // SAFETY: the caller vouches for the array, and it is neither null nor oversized.
    Ok(unsafe { slice::from_raw_parts(items, length) })
}

/// The first `needed` places of a caller's buffer.
///
/// Safety: `items` is null, or points to `capacity` places that nothing else uses for `'a`.
pub(crate) unsafe fn buffer<'a, T>(
    items: *mut T,
    capacity: usize,
    needed: usize,
    name: &str,
) -> Result<&'a mut [MaybeUninit<T>]> {
    if items.is_null() && capacity > 0 {
        return Err(null(name));
    }
    if capacity < needed {
        let message = format!("`{name}` has room for {capacity} items, and needs {needed}");
        return Err(Failure::new(QUEENSIDE_ERROR_SHORT_BUFFER, message));
    }
    if needed == 0 {
        return Ok(&mut []);
    }
    // SAFETY: the caller vouches for `capacity` places, which cover `needed`, and it is not null.
    Ok(unsafe { slice::from_raw_parts_mut(items.cast(), needed) })
}

pub(crate) fn fill<T>(places: &mut [MaybeUninit<T>], items: impl IntoIterator<Item = T>) {
    for (place, item) in places.iter_mut().zip(items) {
        place.write(item);
    }
}

/// `items.collect()` for a length that the caller controls: too little memory is not an abort.
pub(crate) fn collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>> {
    let mut all = Vec::new();
    all.try_reserve_exact(items.len()).map_err(|_| QUEENSIDE_ERROR_OUT_OF_MEMORY)?;
    all.extend(items);
    Ok(all)
}

/// Safety: `text` is null, or points to a string that ends with a NUL byte.
pub(crate) unsafe fn string<'a>(text: *const c_char, name: &str) -> Result<&'a CStr> {
    if text.is_null() {
        return Err(null(name));
    }
    // SAFETY: the caller vouches for the string, and it is not null.
    Ok(unsafe { CStr::from_ptr(text) })
}

/// Safety: as for `string`.
pub(crate) unsafe fn path(text: *const c_char, name: &str) -> Result<PathBuf> {
    // SAFETY: the caller vouches for the string.
    let text = unsafe { string(text, name) }?;
    #[cfg(unix)]
    let path = <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(text.to_bytes());
    #[cfg(not(unix))]
    let path = text.to_str().map_err(|_| Failure::invalid(format!("`{name}` is not UTF-8")))?;
    Ok(path.into())
}

/// Numbers arrive signed and wide, so that a negative one is named as such instead of wrapping.
pub(crate) fn natural(number: i64, name: &str) -> Result<u64> {
    number.try_into().map_err(|_| Failure::invalid(format!("{name} is negative: {number}")))
}

/// The same where every limit is far below `u32::MAX`, so that the core can name the limit.
pub(crate) fn saturated(number: i64, name: &str) -> Result<u32> {
    Ok(natural(number, name)?.try_into().unwrap_or(u32::MAX))
}

pub(crate) fn duration(seconds: f64, name: &str) -> Result<Duration> {
    if seconds.is_nan() || seconds < 0.0 {
        return Err(Failure::invalid(format!("{name} must be 0 seconds or more, not {seconds}")));
    }
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

pub(crate) fn choice<Enum: Numbered>(number: i32) -> Result<Enum::Meaning> {
    let name = Enum::NAME;
    let stray = || format!("{number} is not a {name}; use one of that enum's constants");
    Enum::meaning(number).ok_or_else(|| Failure::invalid(stray()))
}
