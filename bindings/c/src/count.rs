//! Counting, whole or in shards.

use std::mem::MaybeUninit;

use queenside::{Count, Puzzle};

use crate::arguments::natural;
use crate::callback::Brake;
use crate::number::{give, queenside_uint128};
use crate::options::queenside_options;
use crate::puzzle::{board, queenside_puzzle};
use crate::settings::{Apply, Settings, supervised};
use crate::status::{Failure, Result, queenside_status};

/// Counts the solutions.
///
/// Options: method, unique, threads, progress, checkpoint, warning, symmetry, timeout, device,
/// engine.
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
    let taken = [
        "method",
        "unique",
        "threads",
        "progress",
        "checkpoint",
        "warning",
        "symmetry",
        "timeout",
        "device",
        "engine",
    ];
    let settings = Settings::of(options, &taken)?;
    let brake = &Brake::new(settings.cancel);
    let count = supervised!(Count::new(puzzle), settings, brake)
        .apply(settings.method, Count::method)
        .apply(settings.unique, Count::unique)
        .apply(settings.symmetry, Count::symmetry)
        .apply(settings.timeout, Count::timeout)
        .apply(settings.device, Count::device)
        .apply(settings.engine, Count::engine)
        .apply(settings.checkpoint, Count::checkpoint)
        .apply(shard, |count, (index, of)| count.shard(index, of))
        .apply(settings.warning, |count, to| count.on_warning(brake.warning(to)));
    Ok(brake.outcome(count.run())?.total())
}
