//! Counting: whole, in shards, and from checkpoints.

use std::path::PathBuf;

use queenside::{Count, Merge, Merged, Puzzle};

use crate::prelude::*;

/// Counts the solutions.
///
/// Options: method, unique, checkpoint, symmetry, device, engine.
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

fn count(
    puzzle: &Puzzle,
    shard: Option<(u32, u32)>,
    options: Option<&queenside_options>,
) -> Result<u128> {
    let call = Call::new(options);
    let count = Count::new(puzzle)
        .apply(call.option("method"), Count::method)
        .apply(call.option("unique"), Count::unique)
        .apply(call.option("symmetry"), Count::symmetry)
        .apply(call.option("device"), Count::device)
        .apply(call.option("engine"), Count::engine)
        .apply(call.option::<PathBuf>("checkpoint"), Count::checkpoint)
        .apply(shard, |count, (index, of)| count.shard(index, of));
    Ok(call.run(|control| count.control(control).run())?.total())
}

/// Report: what checkpoints add up to, and how much of it was computed twice.
#[repr(C)]
pub struct queenside_merged {
    /// N, the size of the board.
    pub size: u32,
    /// The number of solutions.
    pub total: queenside_uint128,
    /// The number of batches that the count is divided into.
    pub batches: u64,
    /// How many of them were computed again by another run, with the same result.
    pub recounted_batches: u64,
}

/// Adds up checkpoints, which may overlap. Fails with QUEENSIDE_ERROR_CHECKPOINT if they disagree or
/// leave something out.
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
    hand_over(merged, "merged", |_| {
        // SAFETY: C passes an array of strings with its length.
        let merged = unsafe { merge(paths, length, options) }?;
        Ok(queenside_merged {
            size: merged.size(),
            total: merged.total().into(),
            batches: merged.batches(),
            recounted_batches: merged.recounted_batches(),
        })
    })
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
    let merge = Merge::new(paths.collect::<Result<Vec<_>>>()?);
    Call::new(options).run(|control| merge.control(control).run())
}

release!(queenside_merged_free, merged: queenside_merged);
