//! Finding rare pairs by skipping most of the matches. It sieves twice.
//!
//! The items fall into classes by the very busiest diagonals, and a class meets only the members
//! that leave its own free. Both sides are sorted by the next busiest, and cut into stretches: the
//! members into blocks, the items into quads. A block meets only the quads that have no common
//! diagonal among its own common ones. The longer the lists, the more a stretch has in common.
#![allow(unsafe_code)]

use super::super::cells::{Tally, WINDOW};
use super::hits::Hits;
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
    pub fn new(items: &Items, watch: &mut Watch) -> Result<Self> {
        let mut tables = Tables::new(items.quarter, items.rows, 1);
        let quads = Quads::new(items, &mut tables, watch)?;
        let (members, offsets) = ([ABSENT; WINDOW], [0; WINDOW]);
        let window = Window { members, offsets, tables, chosen: Vec::new(), hits: Hits::new() };
        Ok(Self { quads, buckets: Buckets::default(), sorted: Vec::new(), window })
    }

    /// Sorts the members of all the groups by their busiest diagonals, and returns their number.
    #[inline(never)]
    fn sort_members(&mut self, groups: &[Group], watch: &mut Watch) -> Result<usize> {
        let count: usize = groups.iter().map(|group| group.members.len()).sum();
        memory::grow(&mut self.sorted, Member::default(), count)?;
        self.buckets.reset(count / (V::BITS / 2), self.quads.class_bits)?;
        for group in groups {
            self.buckets.count(group.members.iter().copied());
        }
        let (sorted, mut places) = (&mut self.sorted[..count], self.buckets.places());
        for &Group { members, offset } in groups {
            watch.tick(4 * members.len())?;
            for &diagonals in members {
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
        let count = self.sort_members(groups, watch)?;
        let window = &mut self.window;
        for part in self.sorted[..count].chunks(PART) {
            for class in &self.quads.classes {
                let mut rest = part;
                while !rest.is_empty() {
                    let taken = window.take(&mut rest, class.diagonals);
                    for first in (0..taken).step_by(V::BITS) {
                        let tags = &self.quads.tags;
                        with_lookups!(window.tables, meet::<V>(window, first, class, tags, tally));
                        watch.tick(4 * V::BITS + 16 * window.chosen.len())?;
                    }
                    window.hits.finish(&window.offsets, tally);
                }
            }
        }
        Ok(())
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
    tally: &mut dyn Tally,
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
                    hits.queue(waiting, tags, first, offsets, tally);
                    waiting = 0;
                }
            }
            hits.queue(waiting, tags, first, offsets, tally);
        },
    );
}
