//! Pins on what is frozen. If one fails, mend the code: old files and running shards depend on it.

use super::lines::Lines;
use super::{Batches, Shard};
use crate::Cancel;
use crate::colour_split::Scheme;

fn fingerprint(numbers: impl IntoIterator<Item = u32>) -> u32 {
    crc32fast::hash(&numbers.into_iter().flat_map(u32::to_le_bytes).collect::<Vec<_>>())
}

#[test]
fn batches_never_change() {
    let pins = [
        (4, 2, 0xdd9eb80c),
        (15, 135, 0x38c0df74),
        (19, 933, 0x698599ed),
        (20, 3150, 0xeb7e58a3),
        (21, 11888, 0x10afbc03),
        (24, 43284, 0x98fa65a7),
    ];
    for (size, count, bounds) in pins {
        let batches = Batches::new(Scheme::new(size));
        let firsts = (0..batches.count()).map(|batch| batches.span(batch).first as u32);
        assert_eq!((batches.count(), fingerprint(firsts)), (count, bounds), "N = {size}");
    }
}

#[test]
fn shards_never_change() {
    let pins = [
        (4, 2, 0xa988dff7),
        (15, 7, 0x6727424f),
        (19, 16, 0x9a6178a8),
        (20, 64, 0xb81244d3),
        (21, 100, 0xa53ed796),
        (24, 64, 0x8eb5604c),
    ];
    for (size, of, owners) in pins {
        let dealt = Shard::owners(&Batches::new(Scheme::new(size)), of, &Cancel::new()).unwrap();
        assert_eq!(fingerprint(dealt), owners, "N = {size}, {of} shards");
    }
}

#[test]
fn a_checkpoint_for_28_queens_stays_under_50_mb() {
    let batches = Batches::new(Scheme::new(28));
    // The total is below 10^19, so records this long would add up to far more.
    let record = Lines::new(28).record(batches.span(batches.count() - 1), 10_u64.pow(18));
    assert!(batches.count() * record.len() < 50_000_000);
}
