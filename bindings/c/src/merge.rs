//! The total of a count's checkpoints.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use queenside::{Merge, Merged};

use crate::arguments::{array, path};
use crate::callback::Brake;
use crate::number::{give, queenside_uint128};
use crate::options::queenside_options;
use crate::report::Report;
use crate::settings::{Apply, Settings, supervised};
use crate::status::{Result, queenside_status};

/// Report: what checkpoints add up to, and how much of it was computed twice.
#[repr(C)]
pub struct queenside_merged {
    /// N, the size of the board.
    pub size: u32,
    /// The number of solutions.
    pub total: queenside_uint128,
    /// The number of batches that the count is divided into.
    pub batches: u64,
    /// How many of them were computed again in another file, with the same result.
    pub recounted_batches: u64,
}

/// Adds up checkpoints, which may overlap. Fails with QUEENSIDE_ERROR_CHECKPOINT if they disagree or
/// leave something out.
///
/// Options: threads, progress, warning.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_merge(
    paths: *const *const c_char,
    length: usize,
    options: Option<&queenside_options>,
    total: Option<&mut MaybeUninit<queenside_uint128>>,
) -> queenside_status {
    // SAFETY: C passes an array of strings with its length.
    give(total, "total", || Ok(unsafe { merge(paths, length, options) }?.total()))
}

/// Does what `queenside_merge` does, and tells more than the total.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_merge_report(
    paths: *const *const c_char,
    length: usize,
    options: Option<&queenside_options>,
    merged: Option<&mut MaybeUninit<*mut queenside_merged>>,
) -> queenside_status {
    Report::hand_over(merged, "merged", || {
        // SAFETY: C passes an array of strings with its length.
        let merged = unsafe { merge(paths, length, options) }?;
        let fields = queenside_merged {
            size: merged.size(),
            total: merged.total().into(),
            batches: merged.batches(),
            recounted_batches: merged.recounted_batches(),
        };
        Ok(Report::new(fields, ()))
    })
}

/// Releases a merge's report.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_merged_free(merged: *mut queenside_merged) {
    // SAFETY: C gives back what `queenside_merge_report` handed over.
    unsafe { Report::free(merged) }
}

/// Safety: `paths` is null, or points to `length` pointers that are each null or a string.
unsafe fn merge(
    paths: *const *const c_char,
    length: usize,
    options: Option<&queenside_options>,
) -> Result<Merged> {
    // SAFETY: the caller vouches for the array.
    let paths = unsafe { array(paths, length, "paths") }?.iter().enumerate();
    // SAFETY: the caller vouches for its strings.
    let paths = paths.map(|(index, &text)| unsafe { path(text, &format!("paths[{index}]")) });
    let settings = Settings::of(options, &["threads", "progress", "warning"])?;
    let brake = &Brake::new(settings.cancel);
    let merge = supervised!(Merge::new(paths.collect::<Result<Vec<_>>>()?), settings, brake)
        .apply(settings.warning, |merge, to| merge.on_warning(brake.warning(to)));
    brake.outcome(merge.run())
}
