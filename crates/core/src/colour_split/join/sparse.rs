//! Finding rare pairs by skipping most of the matches.
//!
//! Both sides are sorted by the busiest diagonals, and cut into stretches: the members into blocks,
//! the items into *quads* of four. A block meets only the quads that have no common diagonal among
//! its own common ones. The longer the lists, the more a stretch has in common.
#![allow(unsafe_code)]

use super::super::cells::{Tally, WINDOW};
use super::super::list::Placement;
use super::super::pace::Pace;
use super::super::vector::Vector;
use super::hits::{Hits, QUAD};
use super::sort::Buckets;
use super::tables::{ABSENT, Tables, with_lookups};
use super::{Group, Items, Join};
use crate::vocabulary::{Result, memory};

/// The busiest diagonals. No stretch is likely to have any other in common.
const SIEVED: usize = 24;

pub(super) struct Sparse<V> {
    tables: Tables<V>,
    /// By item: its group's offset, times `WINDOW`.
    tags: Vec<[u32; QUAD]>,
    /// A bit for each quad.
    all_quads: Vec<u64>,
    /// For each sieved diagonal: the quads with an item that leaves it free.
    sparing: [Vec<u64>; SIEVED],
    /// The quads that the current block meets.
    chosen: Vec<u64>,
    hits: Hits<V>,
    buckets: Buckets,
    /// The members in order, and their offsets.
    members: Vec<u64>,
    offsets: Vec<u32>,
}

impl<V: Vector> Sparse<V> {
    pub fn new(items: &Items, pace: &mut Pace) -> Result<Self> {
        let count: usize = items.list.groups().map(<[_]>::len).sum();
        let mut buckets = Buckets::default();
        buckets.reset(2 * count);
        items.list.groups().flatten().for_each(|item| buckets.count(item.diagonals));
        buckets.lay_out();
        let mut sorted = memory::filled(Placement::default(), count)?;
        let mut tags = memory::filled([0; QUAD], count.div_ceil(QUAD))?;
        for (i, group) in items.list.groups().enumerate() {
            pace.spend(group.len())?;
            for &item in group {
                let place = buckets.place(item.diagonals);
                sorted[place] = item;
                tags.as_flattened_mut()[place] = i as u32 * items.stride * WINDOW as u32;
            }
        }

        let mut tables = Tables::new(items, 1);
        let mut all_quads = Vec::new();
        let mut sparing: [Vec<u64>; SIEVED] = Default::default();
        for stretch in sorted.chunks(64 * QUAD) {
            pace.spend(stretch.len())?;
            tables.add_items(stretch, QUAD)?;
            let mut common = [ABSENT; 64];
            for (common, quad) in common.iter_mut().zip(stretch.chunks(QUAD)) {
                *common = quad.iter().fold(ABSENT, |common, item| common & item.diagonals);
            }
            all_quads.push(u64::MAX >> (64 - stretch.len().div_ceil(QUAD)));
            for (diagonal, quads) in sparing.iter_mut().enumerate() {
                let spares = |quads, common: &u64| quads >> 1 | !common << diagonal & 1 << 63;
                quads.push(common.iter().fold(0, spares));
            }
        }
        let (chosen, members, offsets) = Default::default();
        let hits = Hits::new();
        Ok(Self { tables, tags, all_quads, sparing, chosen, hits, buckets, members, offsets })
    }

    /// Returns the number of members, padded to whole blocks.
    #[inline(never)]
    fn sort_members(&mut self, groups: &[Group], pace: &mut Pace) -> Result<usize> {
        let count: usize = groups.iter().map(|group| group.members.len()).sum();
        memory::grow(&mut self.members, ABSENT, count.next_multiple_of(WINDOW))?;
        memory::grow(&mut self.offsets, 0, count.next_multiple_of(WINDOW))?;
        self.buckets.reset(count / 64);
        for group in groups {
            group.members.iter().for_each(|&member| self.buckets.count(member));
        }
        self.buckets.lay_out();
        for group in groups {
            pace.spend(group.members.len())?;
            for &member in group.members {
                let place = self.buckets.place(member);
                self.members[place] = member;
                self.offsets[place] = group.offset;
            }
        }
        let padded = count.next_multiple_of(V::BITS);
        self.members[count..padded].fill(ABSENT);
        Ok(padded)
    }
}

impl<V: Vector> Join for Sparse<V> {
    fn run(&mut self, groups: &mut [Group], tally: &mut dyn Tally, pace: &mut Pace) -> Result<()> {
        let count = self.sort_members(groups, pace)?;
        for window in (0..count).step_by(WINDOW) {
            for first in (window..count.min(window + WINDOW)).step_by(V::BITS) {
                pace.spend(V::BITS + self.tags.len())?;
                with_lookups!(self.tables, match_block::<V>(self, first, tally));
            }
            self.hits.finish(&self.offsets.as_chunks().0[window / WINDOW], tally);
        }
        Ok(())
    }
}

/// Matches the block that starts at member `first` with the quads that it can meet.
fn match_block<V: Vector, const LOOKUPS: usize>(
    join: &mut Sparse<V>,
    first: usize,
    tally: &mut dyn Tally,
) {
    let block = &join.members[first..first + V::BITS];
    join.tables.fill(0, block);
    V::run(
        #[inline(always)]
        || {
            let mut common = block.iter().fold(ABSENT, |common, member| common & member);
            common >>= 64 - SIEVED;
            join.chosen.clone_from(&join.all_quads);
            while common != 0 {
                let sparing = &join.sparing[SIEVED - 1 - common.trailing_zeros() as usize];
                join.chosen.iter_mut().zip(sparing).for_each(|(chosen, quads)| *chosen &= quads);
                common &= common - 1;
            }

            let matcher = join.tables.matcher::<LOOKUPS>();
            let quads = matcher.items.as_chunks::<QUAD>().0;
            let offsets = &join.offsets.as_chunks().0[first / WINDOW];
            let mut waiting = 0;
            for (word, mut chosen) in join.chosen.iter().copied().enumerate() {
                while chosen != 0 {
                    let quad = 64 * word + chosen.trailing_zeros() as usize;
                    chosen &= chosen - 1;
                    let mut partners = [V::splat(0); QUAD];
                    for (partners, item) in partners.iter_mut().zip(&quads[quad]) {
                        // SAFETY: the item is the matcher's, and there is always a first layer.
                        *partners = unsafe { matcher.partners(item, 0) };
                    }
                    waiting = join.hits.offer(waiting, quad, partners);
                }
                if Hits::<V>::is_crowded(waiting) {
                    join.hits.queue(waiting, &join.tags, first % WINDOW, offsets, tally);
                    waiting = 0;
                }
            }
            join.hits.queue(waiting, &join.tags, first % WINDOW, offsets, tally);
        },
    );
}
