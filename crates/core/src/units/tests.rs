//! Pins on what is frozen. If one fails, mend the code: old files and running shards depend on it.

use super::{Batches, Scheme, Shard};
use crate::runtime::Cancel;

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
        let firsts = batches.spans().map(|span| span.first as u32);
        assert!((0..count).all(|batch| batches.number(batches.span(batch)) == Some(batch)));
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
