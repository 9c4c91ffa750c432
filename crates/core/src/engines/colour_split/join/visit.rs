//! The join that names each pair, for the jobs that need more than their number.
//!
//! Both sides are sorted by their busiest diagonals, so a stretch of items can skip a whole block of
//! members when some diagonal is common to them all. The words of the matches that are not zero join
//! a queue. A round takes one bit from every word, so that no branch depends on a single bit.
#![allow(unsafe_code)]

use super::super::list::Placement;
use super::sides::Items;
use super::sort::Buckets;
use super::tables::{ABSENT, Tables, with_lookups};
use crate::runtime::vector::{Vector, WithVector};
use crate::runtime::{Result, Watch};

/// This many items are skipped together.
const STRETCH: usize = 16;
/// The room for matches that wait for the queue, and for words in it.
const WAITING: usize = 64;
const QUEUE: usize = 1024;

/// The places of an item and of a member in their lists.
pub(in crate::engines::colour_split) type Pair = [u32; 2];

/// Prepared items, ready to meet any number of members.
pub(in crate::engines::colour_split) trait Visit {
    /// Hands every pair to `visit`, some hundreds at a time.
    fn run(&mut self, members: &[Placement], visit: &mut OnPairs, watch: &mut Watch) -> Result<()>;
}

pub(in crate::engines::colour_split) type OnPairs<'a> = dyn FnMut(&[Pair]) + 'a;

/// Prepares the items, given in their sorted order, for one instruction set.
#[derive(Clone, Copy)]
pub(in crate::engines::colour_split) struct VisitKernel(pub PrepareVisit);

type PrepareVisit = fn(&Items, &[Placement]) -> Result<Box<dyn Visit>>;

impl WithVector for VisitKernel {
    fn with<V: Vector>() -> Self {
        Self(|items, sorted| {
            let mut tables = Tables::<V>::new(items.quarter, items.rows, 1);
            tables.add_items(sorted, STRETCH)?;
            let queue =
                WordQueue { length: 0, words: [(0, [0; 2]); QUEUE], pairs: [[0; 2]; QUEUE] };
            Ok(Box::new(Visitor {
                tables,
                common: sorted.chunks(STRETCH).map(common).collect(),
                queue,
            }))
        })
    }
}

/// Orders a list so that neighbours have the busiest diagonals in common.
pub(in crate::engines::colour_split) fn sorted(
    list: &[Placement],
    watch: &mut Watch,
) -> Result<Vec<Placement>> {
    let mut buckets = Buckets::default();
    buckets.reset(list.len() / 4, 0)?;
    buckets.count(list.iter().map(|one| one.diagonals));
    let (mut place, mut sorted) =
        (buckets.places(), watch.filled(Placement::default(), list.len())?);
    for &one in list {
        watch.tick(1)?;
        sorted[place(one.diagonals)] = one;
    }
    Ok(sorted)
}

fn common(placements: &[Placement]) -> u64 {
    placements.iter().fold(u64::MAX, |common, one| common & one.diagonals)
}

struct Visitor<V> {
    tables: Tables<V>,
    /// The diagonals that all the items of each stretch take.
    common: Vec<u64>,
    queue: WordQueue,
}

impl<V: Vector> Visit for Visitor<V> {
    fn run(&mut self, members: &[Placement], visit: &mut OnPairs, watch: &mut Watch) -> Result<()> {
        let mut words = vec![ABSENT; V::BITS];
        self.queue.length = 0;
        for (first, block) in (0..).step_by(V::BITS).zip(members.chunks(V::BITS)) {
            watch.tick(V::BITS + self.tables.item_count())?;
            words.iter_mut().zip(block).for_each(|(word, member)| *word = member.diagonals);
            words[block.len()..].fill(ABSENT);
            self.tables.fill(0, &words);
            with_lookups!(self.tables, meet_block::<V>(self, common(block), first, visit));
        }
        V::run(
            #[inline(always)]
            || self.queue.drain_to::<V>(0, visit),
        );
        Ok(())
    }
}

/// Queues the pairs of the block in the tables, whose members are numbered from `first`.
fn meet_block<V: Vector, const LOOKUPS: usize>(
    Visitor { tables, common, queue }: &mut Visitor<V>,
    taken: u64,
    first: u32,
    visit: &mut OnPairs,
) {
    V::run(
        #[inline(always)]
        || {
            let matcher = tables.matcher::<LOOKUPS>(1);
            // Every match has a place of its own. A load may have to wait for the address of every
            // earlier store, so a place that depended on the last match would run them one by one.
            let mut waiting = Waiting {
                matches: [V::splat(0); WAITING],
                starts: [0; WAITING / STRETCH],
                live: 0,
            };
            let mut slot = 0;
            let stretches = matcher.items.as_chunks::<STRETCH>().0.iter().zip(common.iter());
            for (start, (stretch, common)) in (0..).step_by(STRETCH).zip(stretches) {
                if common & taken != 0 {
                    continue;
                }
                let mut live = 0;
                for (i, item) in stretch.iter().enumerate() {
                    // SAFETY: the stretches are cut from the matcher's own items.
                    let partners = unsafe { matcher.look_up(item) }.partners(0);
                    waiting.matches[(slot * STRETCH + i) % WAITING] = partners;
                    live |= u64::from(!partners.is_zero()) << i;
                }
                waiting.starts[slot] = start;
                waiting.live |= live << (slot * STRETCH);
                slot = (slot + 1) % waiting.starts.len();
                if slot == 0 {
                    queue.push(&mut waiting, first, visit);
                }
            }
            queue.push(&mut waiting, first, visit);
        },
    );
}

/// The matches of some stretches, which wait for the queue.
struct Waiting<V> {
    matches: [V; WAITING],
    /// The first item of each stretch.
    starts: [u32; WAITING / STRETCH],
    /// Bit i is set if match i has a pair.
    live: u64,
}

struct WordQueue {
    length: usize,
    /// Each word has its item, and the member that its lowest bit stands for.
    words: [(u64, Pair); QUEUE],
    pairs: [Pair; QUEUE],
}

impl WordQueue {
    #[inline(always)]
    fn push<V: Vector>(&mut self, waiting: &mut Waiting<V>, first: u32, visit: &mut OnPairs) {
        // The room is one word more than can come, since a word is written before it is judged.
        self.drain_to::<V>(QUEUE - WAITING * V::WORDS - 1, visit);
        let (mut length, mut words, mut live) =
            (self.length, [0; 8], std::mem::take(&mut waiting.live));
        while live != 0 {
            let place = live.trailing_zeros() as usize;
            live &= live - 1;
            let item = waiting.starts[place / STRETCH] + (place % STRETCH) as u32;
            waiting.matches[place].store(&mut words);
            for (i, &word) in words[..V::WORDS].iter().enumerate() {
                self.words[length % QUEUE] = (word, [item, first + i as u32]);
                length += usize::from(word != 0);
            }
        }
        self.length = length;
    }

    #[inline(always)]
    fn drain_to<V: Vector>(&mut self, most: usize, visit: &mut OnPairs) {
        while self.length > most {
            let (length, mut kept) = (self.length, 0);
            self.words[length..length.next_multiple_of(4)].fill((0, [0; 2]));
            for four in 0..length.div_ceil(4) {
                let words = self.words.as_chunks::<4>().0[four];
                for (i, (word, [item, first])) in words.into_iter().enumerate() {
                    self.pairs[4 * four + i] =
                        [item, first + word.trailing_zeros() * V::WORDS as u32];
                    let rest = word & word.wrapping_sub(1);
                    self.words[kept % QUEUE] = (rest, [item, first]);
                    kept += usize::from(rest != 0);
                }
            }
            self.length = kept;
            visit(&self.pairs[..length]);
        }
    }
}
