//! Turning the set bits of matches into cells, with no branch that depends on a single bit.
//!
//! Quads without a pair are dropped first. The halves of the rest that are not zero join a queue,
//! each with a tag that names its item's group and its first member. A round over the queue takes
//! one bit from every half, and keeps the halves that have more.

use super::super::cells::WINDOW;
use super::quads::QUAD;
use crate::runtime::vector::{MAX_HALVES, Vector};

/// The room for waiting quads.
const WAITING: usize = 128;
/// The room in the queue.
const QUEUE: usize = 1024;

/// Takes some hits, and the offsets of their window's members.
pub(super) type OnHits<'a> = dyn FnMut(&[u32], &[u32; WINDOW]) + 'a;

type Queue = [u32; QUEUE + MAX_HALVES];

pub(super) struct Hits<V> {
    waiting: Box<[[V; QUAD]; WAITING]>,
    waiting_quads: [u32; WAITING],
    queued: usize,
    halves: Queue,
    tags: Queue,
    hits: Queue,
}

impl<V: Vector> Hits<V> {
    /// For each half: its first member within the block.
    const FIRST_MEMBERS: [u32; MAX_HALVES] = {
        let mut firsts = [0; MAX_HALVES];
        let mut half = 0;
        while half < 2 * V::WORDS {
            firsts[half] = (half % 2 * 32 * V::WORDS + half / 2) as u32;
            half += 1;
        }
        firsts
    };

    pub fn new() -> Self {
        let empty = [0; QUEUE + MAX_HALVES];
        let waiting = Box::new([[V::splat(0); QUAD]; WAITING]);
        Self {
            waiting,
            waiting_quads: [0; WAITING],
            queued: 0,
            halves: empty,
            tags: empty,
            hits: empty,
        }
    }

    /// Keeps a quad's matches if any has a pair. The caller holds the number waiting, so that it
    /// stays in a register.
    #[inline(always)]
    pub fn offer(&mut self, waiting: usize, quad: usize, partners: [V; QUAD]) -> usize {
        self.waiting[waiting % WAITING] = partners;
        self.waiting_quads[waiting % WAITING] = quad as u32;
        let [a, b, c, d] = partners;
        waiting + usize::from(!((a | b) | (c | d)).is_zero())
    }

    /// Whether to queue the waiting quads before another 64 are offered.
    #[inline(always)]
    pub fn is_crowded(waiting: usize) -> bool {
        waiting >= WAITING / 8
    }

    /// Queues the waiting quads. Their block starts at member `first` of the window of `offsets`.
    pub fn queue(
        &mut self,
        waiting: usize,
        item_tags: &[[u32; QUAD]],
        first: usize,
        offsets: &[u32; WINDOW],
        on_hits: &mut OnHits,
    ) {
        V::run(
            #[inline(always)]
            || {
                let firsts = V::load_halves(&Self::FIRST_MEMBERS) | V::splat_half(first as u32);
                let mut queued = self.queued;
                for i in 0..waiting.min(WAITING) {
                    while queued >= QUEUE - QUAD * MAX_HALVES {
                        queued = self.round(queued, offsets, on_hits);
                    }
                    let tags = &item_tags[self.waiting_quads[i] as usize];
                    for (partners, &tag) in self.waiting[i].iter().zip(tags) {
                        let (halves, tags) =
                            (at(&mut self.halves, queued), at(&mut self.tags, queued));
                        queued += partners.pack(V::splat_half(tag) | firsts, halves, tags);
                    }
                }
                self.queued = queued;
            },
        );
    }

    /// Empties the queue, as must be done before the next window.
    pub fn finish(&mut self, offsets: &[u32; WINDOW], on_hits: &mut OnHits) {
        while self.queued > 0 {
            self.queued = self.round(self.queued, offsets, on_hits);
        }
    }

    /// Returns the number of halves that are left.
    #[inline(never)]
    fn round(&mut self, queued: usize, offsets: &[u32; WINDOW], on_hits: &mut OnHits) -> usize {
        let left = V::run(
            #[inline(always)]
            || {
                V::splat(0).store_halves(at(&mut self.halves, queued));
                let mut left = 0;
                for i in 0..queued.div_ceil(2 * V::WORDS) {
                    let from = i * 2 * V::WORDS;
                    let tags = V::load_halves(at(&mut self.tags, from));
                    let (bits, rest) = V::load_halves(at(&mut self.halves, from)).split_lowest();
                    (tags | bits.shifted_up(V::WORDS.ilog2()))
                        .store_halves(at(&mut self.hits, from));
                    left += rest.pack(tags, at(&mut self.halves, left), at(&mut self.tags, left));
                }
                left
            },
        );
        on_hits(&self.hits[..queued], offsets);
        left
    }
}

/// `place` is always within the queue; the remainder spares the compiler a bounds check.
#[inline(always)]
fn at(queue: &mut Queue, place: usize) -> &mut [u32; MAX_HALVES] {
    debug_assert!(place < QUEUE);
    queue[place % QUEUE..].first_chunk_mut().expect("the queue is padded by one vector")
}
