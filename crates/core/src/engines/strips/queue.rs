//! The nodes that wait on one row, and the passes that give each of them a queen.
//!
//! A node with r rows to go is r + 1 fields of 16 bits. Field 0 has the odd columns that are still
//! open, field 1 the open squares of the last row, and so on up to field r, which has the untried
//! squares of the node's own row. Two fields make a half, and each half has a plane of its own.

use crate::runtime::vector::{MAX_HALVES, Vector};

/// A pass takes about this many nodes, and a queue is worked on once it holds as many.
pub(super) const PASS: usize = 1024;

/// The crowding bound leaves no colour more than 23 queens.
pub(super) const MAX_PLANES: usize = 12;

/// One half of every node in a queue. Its odd number of cache lines spreads planes over the cache.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Plane(pub [u32; 2 * PASS + 3 * MAX_HALVES]);

impl Plane {
    pub const EMPTY: Self = Self([0; _]);

    #[inline(always)]
    fn at(&mut self, node: usize) -> &mut [u32; MAX_HALVES] {
        assert!(node <= self.0.len() - MAX_HALVES, "a queue holds less than two passes");
        self.0[node..].first_chunk_mut().expect("this was just checked")
    }
}

/// The nodes on one row, and what a queen there closes.
#[derive(Clone, Default)]
pub(super) struct RowQueue {
    pub planes: Vec<Plane>,
    pub length: usize,
    /// For each plane, these are the factors of [`Vector::times_fields`] that turn the queen's bit
    /// into the squares that she closes.
    pub attacks: [[u32; 2]; MAX_PLANES],
}

impl RowQueue {
    /// Where the next pass begins. The nodes past the end get no squares, and so no children.
    #[inline(always)]
    fn begin_pass(&mut self, planes: usize) -> usize {
        self.planes[0].at(self.length).fill(0);
        self.planes[planes - 1].at(self.length).fill(0);
        self.length.saturating_sub(PASS).next_multiple_of(MAX_HALVES)
    }
}

/// Gives a queen to each of the last nodes of a queue, and returns their number.
pub(super) type Pass = fn(&mut RowQueue, &mut RowQueue) -> usize;

/// The pass for a queue with `rows` rows to go.
pub(super) fn pass<V: Vector>(rows: usize) -> Pass {
    macro_rules! by_planes {
        ($($planes:literal)*) => {
            match (rows / 2 + 1, rows % 2 == 1) {
                (1, _) => finish::<V>,
                $(($planes, false) => extend::<V, $planes, false>,
                ($planes, true) => extend::<V, $planes, true>,)*
                _ => unreachable!("the crowding bound rules out more than 23 queens"),
            }
        };
    }
    by_planes!(2 3 4 5 6 7 8 9 10 11 12)
}

/// A parent stays while it has untried squares. A child is kept only if every later row has a square.
/// The parents' own row is the high field of their last plane, or else the low one.
fn extend<V: Vector, const PLANES: usize, const IS_HIGH: bool>(
    queue: &mut RowQueue,
    next: &mut RowQueue,
) -> usize {
    V::run(
        #[inline(always)]
        || {
            let (top, child_planes) = (PLANES - 1, PLANES - usize::from(!IS_HIGH));
            let (first, end) = (queue.begin_pass(PLANES), queue.length);
            let (parents, children) =
                (&mut queue.planes[..PLANES], &mut next.planes[..child_planes]);
            let mut attacks = [[V::splat(0); 2]; PLANES];
            for (vectors, &[low, high]) in attacks.iter_mut().zip(&queue.attacks) {
                *vectors = [V::splat_half(low), V::splat_half(high)];
            }
            let own_field = V::splat_half(if IS_HIGH { 0xffff << 16 } else { 0xffff });
            let (mut node, mut stayed, mut made) = (first, first, next.length);
            while node < end {
                let mut parent = [V::splat(0); PLANES];
                for plane in 0..PLANES {
                    parent[plane] = V::load_halves(parents[plane].at(node));
                }
                let untried = parent[top] & own_field;
                let queen = untried.lowest_bits();
                let twice =
                    queen | if IS_HIGH { queen.shifted_down(16) } else { queen.shifted_up(16) };
                let (mut child, mut least) = (parent, V::splat(u64::MAX));
                for plane in 0..child_planes {
                    let closed = twice.times_fields(attacks[plane][0], attacks[plane][1]);
                    child[plane] = parent[plane] & (closed ^ V::splat(u64::MAX));
                    least = least.least_fields(child[plane]);
                }
                parent[top] = parent[top] ^ queen;

                let (staying, stayers) = (untried ^ queen).choose(false);
                let (living, livers) = least.zero_fields().choose(true);
                for plane in 0..PLANES {
                    parent[plane].store_chosen(staying, parents[plane].at(stayed));
                }
                for plane in 0..child_planes {
                    child[plane].store_chosen(living, children[plane].at(made));
                }
                (node, stayed, made) = (node + V::HALVES, stayed + stayers, made + livers);
            }
            (queue.length, next.length) = (stayed, made);
            end - first
        },
    )
}

/// The pass for the last row, whose children are just the odd columns that they leave open.
fn finish<V: Vector>(queue: &mut RowQueue, leaves: &mut RowQueue) -> usize {
    V::run(
        #[inline(always)]
        || {
            let (first, end) = (queue.begin_pass(1), queue.length);
            let (parents, open) = (&mut queue.planes[0], &mut leaves.planes[0]);
            // A queen on an even column closes no odd one.
            let closes = V::splat_half(0xffff * (queue.attacks[0][0] & 1));
            let (mut node, mut stayed) = (first, first);
            while node < end {
                let parent = V::load_halves(parents.at(node));
                let untried = parent & V::splat_half(0xffff << 16);
                let queen = untried.lowest_bits();
                (parent ^ untried ^ (queen.shifted_down(16) & closes))
                    .store_halves(open.at(node - first));
                let (staying, stayers) = (untried ^ queen).choose(false);
                (parent ^ queen).store_chosen(staying, parents.at(stayed));
                (node, stayed) = (node + V::HALVES, stayed + stayers);
            }
            (queue.length, leaves.length) = (stayed, end - first);
            end - first
        },
    )
}
