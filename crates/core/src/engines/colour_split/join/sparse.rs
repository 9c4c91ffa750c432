//! Finding rare pairs by skipping most of the matches.
//!
//! Both sides are sorted by the busiest diagonals, and cut into stretches: the members into blocks,
//! the items into quads. A block meets only the quads that have no common diagonal among its own
//! common ones. The longer the lists, the more a stretch has in common. Each list of members is
//! sorted only once, and a tile merges its lists bucket by bucket.
#![allow(unsafe_code)]

use super::super::cells::{Tally, WINDOW};
use super::super::list::{Placement, PlacementList};
use super::super::quarter::Quarter;
use super::hits::{Hits, OnHits};
use super::members::{AT_ONCE, Members};
use super::quads::{QUAD, Quads};
use super::sides::{Items, Join, TileMembers};
use super::tables::{ABSENT, Tables, with_lookups};
use crate::runtime::vector::{NarrowVector, Vector, prefetch};
use crate::runtime::{Result, Watch};

pub(super) struct Sparse<V> {
    quads: Quads,
    /// The members are sorted by this many diagonals.
    pub sorting_bits: u32,
    /// The members that are meeting the items just now. A merge may run a little past the window.
    members: [u64; WINDOW + AT_ONCE],
    offsets: [u32; WINDOW + AT_ONCE],
    tables: Tables<V>,
    /// The quads that the current block meets.
    chosen: Vec<u64>,
    hits: Hits<V>,
}

impl<V: Vector> Sparse<V> {
    /// The items stand on `rows` of `quarter`, and each comes with its offset.
    pub fn new(
        quarter: &Quarter,
        rows: u32,
        items: impl Iterator<Item = (Placement, u32)> + Clone,
        watch: &mut Watch,
    ) -> Result<Self> {
        let mut tables = Tables::new(quarter, rows, 1);
        let quads = Quads::new(items, &mut tables, watch)?;
        let (members, offsets, hits) = ([ABSENT; _], [0; _], Hits::new());
        Ok(Self { quads, sorting_bits: 1, members, offsets, tables, chosen: Vec::new(), hits })
    }

    pub fn by_groups(items: &Items, watch: &mut Watch) -> Result<Self> {
        let groups = items.list.groups().zip((0..).step_by(items.stride as usize));
        let all = groups.flat_map(|(group, offset)| group.iter().map(move |&item| (item, offset)));
        let sorting_bits = (items.typical.member_list / items.tuning.bucket_members).max(2).ilog2();
        Ok(Self { sorting_bits, ..Self::new(items.quarter, items.rows, all, watch)? })
    }

    /// Finds the pairs of some lists that were sorted by `sorting_bits`.
    pub fn meet(
        &mut self,
        members: TileMembers,
        on_hits: &mut OnHits,
        watch: &mut Watch,
    ) -> Result<()> {
        let (groups, stride) = (members.groups as u32, members.stride as u32);
        V::run(
            #[inline(always)]
            || {
                let mut taken = 0;
                for bucket in 0..1 << self.sorting_bits {
                    for (list, first) in members.each() {
                        let [[mut next, _], [end, _]] =
                            [list.starts[bucket], list.starts[bucket + 1]];
                        // The lists are too many for the processor to see that each is read in order.
                        for ahead in [24, 32, 40, 48] {
                            prefetch(list.words.as_ptr().wrapping_add(end as usize + ahead));
                        }
                        prefetch(list.groups.as_ptr().wrapping_add(end as usize + 64));
                        prefetch(list.starts.as_ptr().wrapping_add(bucket + 16));
                        loop {
                            let numbers = list.groups[next as usize..][..AT_ONCE].as_chunks().0;
                            let offsets = self.offsets[taken..][..AT_ONCE].as_chunks_mut().0;
                            let mut wanted = 0;
                            for (i, (numbers, offsets)) in numbers.iter().zip(offsets).enumerate() {
                                wanted |= V::Narrow::spread_below(
                                    numbers,
                                    groups,
                                    [first, stride],
                                    offsets,
                                ) << (8 * i);
                            }
                            prefetch(list.words.as_ptr().wrapping_add(next as usize + 64));
                            prefetch(list.words.as_ptr().wrapping_add(next as usize + 72));
                            prefetch(list.groups.as_ptr().wrapping_add(next as usize + 96));
                            self.members[taken..][..AT_ONCE]
                                .copy_from_slice(&list.words[next as usize..][..AT_ONCE]);
                            let more = wanted.trailing_ones().min(end - next);
                            (taken, next) = (taken + more as usize, next + more);
                            if taken >= WINDOW {
                                self.meet_window(WINDOW, on_hits, watch)?;
                                self.members.copy_within(WINDOW.., 0);
                                self.offsets.copy_within(WINDOW.., 0);
                                taken -= WINDOW;
                            }
                            if more < AT_ONCE as u32 {
                                break;
                            }
                        }
                    }
                }
                self.members[taken..taken.next_multiple_of(V::BITS)].fill(ABSENT);
                self.meet_window(taken, on_hits, watch)
            },
        )
    }

    #[inline(never)]
    fn meet_window(
        &mut self,
        length: usize,
        on_hits: &mut OnHits,
        watch: &mut Watch,
    ) -> Result<()> {
        for first in (0..length).step_by(V::BITS) {
            with_lookups!(self.tables, meet_block::<V>(self, first, on_hits));
            watch.tick(5 * V::BITS + 16 * self.chosen.len())?;
        }
        self.hits.finish(window(&self.offsets), on_hits);
        Ok(())
    }
}

impl<V: Vector> Join for Sparse<V> {
    fn arrange(&self, list: PlacementList<u64>, watch: &mut Watch) -> Result<Members> {
        Members::sorted(list.groups(), self.sorting_bits, watch)
    }

    fn run(
        &mut self,
        members: TileMembers,
        tally: &mut dyn Tally,
        watch: &mut Watch,
    ) -> Result<()> {
        self.meet(members, &mut |hits, offsets| tally.add_hits(hits, offsets), watch)
    }
}

#[inline(always)]
fn window(offsets: &[u32; WINDOW + AT_ONCE]) -> &[u32; WINDOW] {
    offsets.first_chunk().expect("the array is longer")
}

/// Matches the block that starts at member `first` with the quads that it can meet.
fn meet_block<V: Vector, const LOOKUPS: usize>(
    join: &mut Sparse<V>,
    first: usize,
    on_hits: &mut OnHits,
) {
    let Sparse { quads: items, members, offsets, tables, chosen, hits, .. } = join;
    let (block, offsets) = (&members[first..first + V::BITS], window(offsets));
    V::run(
        #[inline(always)]
        || {
            items.choose(block, chosen);
            if chosen.iter().all(|&quads| quads == 0) {
                return;
            }
            tables.fill(0, block);
            let matcher = tables.matcher::<LOOKUPS>(1);
            let quads = matcher.items.as_chunks::<QUAD>().0;
            let mut waiting = 0;
            for (word, mut chosen) in chosen.iter().copied().enumerate() {
                while chosen != 0 {
                    let quad = 64 * word + chosen.trailing_zeros() as usize;
                    chosen &= chosen - 1;
                    let mut partners = [V::splat(0); QUAD];
                    for (partners, item) in partners.iter_mut().zip(&quads[quad]) {
                        // SAFETY: the item is the matcher's.
                        *partners = unsafe { matcher.look_up(item) }.partners(0);
                    }
                    waiting = hits.offer(waiting, quad, partners);
                }
                if Hits::<V>::is_crowded(waiting) {
                    hits.queue(waiting, &items.tags, first, offsets, on_hits);
                    waiting = 0;
                }
            }
            hits.queue(waiting, &items.tags, first, offsets, on_hits);
        },
    );
}
