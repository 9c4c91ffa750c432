//! Finding rare pairs by skipping most of the matches. It sieves twice.
//!
//! The items fall into classes by the very busiest diagonals, and a class meets only the members
//! that leave its own free. Both sides are sorted by the next busiest, and cut into stretches: the
//! members into blocks, the items into quads. A block meets only the quads that have no common
//! diagonal among its own common ones. The longer the lists, the more a stretch has in common.
#![allow(unsafe_code)]

use super::super::cells::{Tally, WINDOW};
use super::super::list::Placement;
use super::super::quarter::Quarter;
use super::super::tuning::Tuning;
use super::hits::{Hits, OnHits};
use super::quads::{ItemClass, QUAD, Quads};
use super::sides::{Group, Items, Join};
use super::sort::Buckets;
use super::tables::{ABSENT, Tables, with_lookups};
use crate::runtime::vector::{Vector, prefetch};
use crate::runtime::{Result, Watch, memory};

/// This many members stay in the cache while they meet every class.
const PART: usize = 1 << 15;

#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
struct Member {
    diagonals: u64,
    offset: u32,
}

pub(super) struct Sparse<V> {
    quads: Quads,
    buckets: Buckets,
    sorted: Vec<Member>,
    window: Window<V>,
}

/// The members that are meeting a class just now.
struct Window<V> {
    members: [u64; WINDOW],
    offsets: [u32; WINDOW],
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
        groups: impl Iterator<Item = impl ExactSizeIterator<Item = (Placement, u32)>> + Clone,
        tuning: &Tuning,
        watch: &mut Watch,
    ) -> Result<Self> {
        let mut tables = Tables::new(quarter, rows, 1);
        let quads = Quads::new(groups, tuning, &mut tables, watch)?;
        let (members, offsets) = ([ABSENT; WINDOW], [0; WINDOW]);
        let window = Window { members, offsets, tables, chosen: Vec::new(), hits: Hits::new() };
        Ok(Self { quads, buckets: Buckets::default(), sorted: Vec::new(), window })
    }

    pub fn by_groups(items: &Items, watch: &mut Watch) -> Result<Self> {
        let groups = items.list.groups().zip(0..);
        let groups = groups.map(|(all, i)| all.iter().map(move |&one| (one, i * items.stride)));
        Self::new(items.quarter, items.rows, groups, items.tuning, watch)
    }

    /// Finds the pairs of some members, each given as its diagonals and its offset.
    pub fn meet(
        &mut self,
        groups: impl Iterator<Item = impl ExactSizeIterator<Item = (u64, u32)>> + Clone,
        on_hits: &mut OnHits,
        watch: &mut Watch,
    ) -> Result<()> {
        let count = self.sort_members(groups, watch)?;
        let (window, tags) = (&mut self.window, &self.quads.tags);
        for part in self.sorted[..count].chunks(PART) {
            for class in &self.quads.classes {
                let mut rest = part;
                while !rest.is_empty() {
                    let taken = window.take(&mut rest, class.diagonals);
                    for first in (0..taken).step_by(V::BITS) {
                        with_lookups!(
                            window.tables,
                            meet::<V>(window, first, class, tags, on_hits)
                        );
                        watch.tick(4 * V::BITS + 16 * window.chosen.len())?;
                    }
                    window.hits.finish(&window.offsets, on_hits);
                }
            }
        }
        Ok(())
    }

    /// Sorts the members of all the groups by their busiest diagonals, and returns their number.
    #[inline(never)]
    fn sort_members(
        &mut self,
        groups: impl Iterator<Item = impl ExactSizeIterator<Item = (u64, u32)>> + Clone,
        watch: &mut Watch,
    ) -> Result<usize> {
        let count: usize = groups.clone().map(|group| group.len()).sum();
        memory::grow(&mut self.sorted, Member::default(), count)?;
        self.buckets.reset(count / (V::BITS / 2), self.quads.class_bits)?;
        for group in groups.clone() {
            self.buckets.count(group.map(|(diagonals, _)| diagonals));
        }
        let (sorted, mut places) = (&mut self.sorted[..count], self.buckets.places());
        for group in groups {
            watch.tick(4 * group.len())?;
            for (diagonals, offset) in group {
                let place = places(diagonals);
                prefetch(sorted.as_ptr().wrapping_add(place + 2));
                sorted[place] = Member { diagonals, offset };
            }
        }
        Ok(count)
    }
}

impl<V: Vector> Join for Sparse<V> {
    fn run(&mut self, groups: &[Group], tally: &mut dyn Tally, watch: &mut Watch) -> Result<()> {
        let groups = (groups.iter())
            .map(|&Group { members, offset }| members.iter().map(move |&one| (one, offset)));
        self.meet(groups, &mut |hits, offsets| tally.add_hits(hits, offsets), watch)
    }
}

impl<V: Vector> Window<V> {
    /// Fills the window from the front of `rest` with members that leave `diagonals` free.
    #[inline(never)]
    fn take(&mut self, rest: &mut &[Member], diagonals: u64) -> usize {
        let mut taken = 0;
        while taken < WINDOW && !rest.is_empty() {
            let (some, later) = rest.split_at(rest.len().min(WINDOW - taken));
            for &member in some {
                self.members[taken % WINDOW] = member.diagonals;
                self.offsets[taken % WINDOW] = member.offset;
                taken += usize::from(member.diagonals & diagonals == 0);
            }
            *rest = later;
        }
        self.members[taken..taken.next_multiple_of(V::BITS)].fill(ABSENT);
        taken
    }
}

/// Matches the block that starts at member `first` with the quads of `class` that it can meet.
fn meet<V: Vector, const LOOKUPS: usize>(
    window: &mut Window<V>,
    first: usize,
    class: &ItemClass,
    tags: &[[u32; QUAD]],
    on_hits: &mut OnHits,
) {
    let Window { members, offsets, tables, chosen, hits } = window;
    let block = &members[first..first + V::BITS];
    tables.fill(0, block);
    V::run(
        #[inline(always)]
        || {
            class.choose(block, chosen);
            let matcher = tables.matcher::<LOOKUPS>(1);
            let quads = &matcher.items.as_chunks::<QUAD>().0[class.first_quad..];
            let tags = &tags[class.first_quad..];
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
                    hits.queue(waiting, tags, first, offsets, on_hits);
                    waiting = 0;
                }
            }
            hits.queue(waiting, tags, first, offsets, on_hits);
        },
    );
}
