//! A list of members, arranged once in the order that its join reads it in every tile.

use super::tables::ABSENT;
use crate::runtime::{Result, Watch, memory};

/// A reader may take this many entries at once, and so this many follow the last.
pub(super) const AT_ONCE: usize = 16;

/// Entries in numbered buckets. An entry is some members of one group, padded to the width of its
/// bucket, with that group's number. Within a bucket those numbers rise, so a slice of the first column
/// sets takes the start of every bucket.
pub(crate) struct Members {
    pub(super) words: Vec<u64>,
    pub(super) groups: Vec<u16>,
    /// The first entry and the first word of each bucket, and then the end.
    pub(super) starts: Vec<[u32; 2]>,
    pub(in crate::engines::colour_split) longest_group: usize,
}

impl Members {
    /// Sorts entries, each given as its bucket, its group and its members, into buckets of these widths.
    /// The groups must rise.
    #[inline(always)]
    pub(super) fn new<'a>(
        entries: impl Iterator<Item = (usize, usize, &'a [u64])> + Clone,
        widths: &[u32],
        watch: &mut Watch,
    ) -> Result<Self> {
        let mut starts = memory::filled([0; 2], widths.len() + 1)?;
        entries.clone().for_each(|(bucket, ..)| starts[bucket + 1][0] += 1);
        for (bucket, width) in widths.iter().enumerate() {
            let ([entry, word], more) = (starts[bucket], starts[bucket + 1][0]);
            starts[bucket + 1] = [entry + more, word + more * width];
        }
        let [entry_count, word_count] = starts[widths.len()].map(|end| end as usize + AT_ONCE);
        watch.tick(4 * word_count)?;
        let (mut words, mut groups) =
            (memory::filled(ABSENT, word_count)?, memory::filled(0, entry_count)?);
        let (mut next, mut latest, mut longest_group) = (starts.clone(), (0, 0), 0);
        entries.for_each(
            #[inline(always)]
            |(bucket, group, members)| {
                let [entry, word] = next[bucket];
                groups[entry as usize] = group as u16;
                words[word as usize..][..members.len()].copy_from_slice(members);
                latest = (group, members.len() + if latest.0 == group { latest.1 } else { 0 });
                longest_group = latest.1.max(longest_group);
                next[bucket] = [entry + 1, word + widths[bucket]];
            },
        );
        Ok(Self { words, groups, starts, longest_group })
    }

    /// One member an entry, in the order of their `bits` busiest diagonals.
    pub(super) fn sorted<'a, M: Copy + Into<u64> + 'a>(
        all: impl Iterator<Item = &'a [M]> + Clone,
        bits: u32,
        watch: &mut Watch,
    ) -> Result<Self> {
        let top = |&member: &M| (member.into() >> (64 - bits)) as usize;
        let (mut next, mut longest_group) = (memory::filled(0, 1 << bits)?, 0);
        for group in all.clone() {
            group.iter().for_each(|member| next[top(member)] += 1);
            longest_group = group.len().max(longest_group);
        }
        let mut starts = memory::filled([0; 2], next.len() + 1)?;
        for place in 0..next.len() {
            // This undoes `sorting_place`. The bucket's count gives way to its next free entry.
            let (bucket, start) = (&mut next[place ^ place >> 1], starts[place][0]);
            starts[place + 1] = [start + std::mem::replace(bucket, start); 2];
        }
        let room = starts[next.len()][0] as usize + AT_ONCE;
        watch.tick(4 * room)?;
        let (mut words, mut groups) = (memory::filled(ABSENT, room)?, memory::filled(0, room)?);
        for (number, group) in all.enumerate() {
            for member in group {
                let next = &mut next[top(member)];
                (words[*next as usize], groups[*next as usize]) = ((*member).into(), number as u16);
                *next += 1;
            }
        }
        Ok(Self { words, groups, starts, longest_group })
    }
}

/// The place of a set of diagonals in an order by the `bits` busiest, of which there is at least one.
/// The order is a Gray code, so a stretch that spans two places gives up only one common diagonal.
#[inline(always)]
pub(super) fn sorting_place(diagonals: u64, bits: u32) -> usize {
    let code = (diagonals >> (64 - bits)) as usize;
    [1, 2, 4, 8, 16].into_iter().fold(code, |place, shift| place ^ place >> shift)
}
