//! Counting: whole, in shards, and from checkpoints.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use queenside::{Count, Merge, Puzzle};

use crate::arguments::{array, buffer, fill, natural, path, required};
use crate::callback::Brake;
use crate::options::queenside_options;
use crate::puzzle::{board, queenside_puzzle};
use crate::settings::{Apply, Settings};
use crate::status::{Failure, Result, guard, queenside_status};

/// The room that any `queenside_uint128` needs in decimal, with its NUL byte.
pub const QUEENSIDE_UINT128_STRING_SIZE: usize = 40;
const _: () = assert!(QUEENSIDE_UINT128_STRING_SIZE == u128::MAX.ilog10() as usize + 2);

/// A count: high * 2^64 + low. Up to N = 28, `high` is 0.
#[repr(C)]
pub struct queenside_uint128 {
    /// The lower 64 bits.
    pub low: u64,
    /// The upper 64 bits.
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
        let digits = format!("{}\0", u128::from(value.high) << 64 | u128::from(value.low));
        // SAFETY: C passes a buffer with its capacity.
        fill(unsafe { buffer(text.cast(), capacity, digits.len(), "text") }?, digits.bytes());
        Ok(())
    })
}

/// Counts the solutions.
///
/// Options: method, unique, threads, progress, checkpoint, warning.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_count(
    puzzle: Option<&queenside_puzzle>,
    options: Option<&queenside_options>,
    total: Option<&mut MaybeUninit<queenside_uint128>>,
) -> queenside_status {
    give(total, "total", || count(board(puzzle)?, None, options))
}

/// Computes shard `index` of `shards`, numbered from 0. `share` is only a part of the count: give
/// each shard a checkpoint, and get the total from `queenside_merge`.
///
/// Options: as for `queenside_count`.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_count_shard(
    puzzle: Option<&queenside_puzzle>,
    index: i64,
    shards: i64,
    options: Option<&queenside_options>,
    share: Option<&mut MaybeUninit<queenside_uint128>>,
) -> queenside_status {
    let narrow = |number, name| {
        u32::try_from(natural(number, name)?)
            .map_err(|_| Failure::invalid(format!("{name} is over {}", u32::MAX)))
    };
    give(share, "share", || {
        let shard = (narrow(index, "the shard's index")?, narrow(shards, "the number of shards")?);
        count(board(puzzle)?, Some(shard), options)
    })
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
    give(total, "total", || {
        // SAFETY: C passes an array with its length.
        let paths = unsafe { array(paths, length, "paths") }?.iter().enumerate();
        // SAFETY: the array holds strings.
        let paths = paths.map(|(index, &text)| unsafe { path(text, &format!("paths[{index}]")) });
        let settings = Settings::of(options, &["threads", "progress", "warning"])?;
        let brake = &Brake::new(settings.cancel);
        let merge = Merge::new(paths.collect::<Result<Vec<_>>>()?)
            .cancel(brake.cancel())
            .apply(settings.threads, Merge::threads)
            .apply(settings.progress, |merge, to| merge.progress(brake.progress(to)))
            .apply(settings.warning, |merge, to| merge.on_warning(brake.warning(to)));
        brake.outcome(merge.run())
    })
}

fn count(
    puzzle: &Puzzle,
    shard: Option<(u32, u32)>,
    options: Option<&queenside_options>,
) -> Result<u128> {
    let taken = ["method", "unique", "threads", "progress", "checkpoint", "warning"];
    let settings = Settings::of(options, &taken)?;
    let brake = &Brake::new(settings.cancel);
    let count = Count::new(puzzle)
        .cancel(brake.cancel())
        .apply(settings.method, Count::method)
        .apply(settings.unique, Count::unique)
        .apply(settings.threads, Count::threads)
        .apply(settings.checkpoint, Count::checkpoint)
        .apply(shard, |count, (index, of)| count.shard(index, of))
        .apply(settings.progress, |count, to| count.progress(brake.progress(to)))
        .apply(settings.warning, |count, to| count.on_warning(brake.warning(to)));
    Ok(brake.outcome(count.run())?.total())
}

/// `out` is checked first, so that a count of hours is not lost to a NULL.
fn give(
    out: Option<&mut MaybeUninit<queenside_uint128>>,
    name: &str,
    compute: impl FnOnce() -> Result<u128>,
) -> queenside_status {
    guard(|| {
        let out = required(out, name)?;
        let total = compute()?;
        out.write(queenside_uint128 { low: total as u64, high: (total >> 64) as u64 });
        Ok(())
    })
}
