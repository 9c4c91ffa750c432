//! Naming each pair, for the jobs that need more than their number.
//!
//! This is the sparse join, with its place in its list as the offset of each item and member.

use std::sync::Arc;

use super::super::cells::{MAX_ITEM_OFFSET, WINDOW, offsets_of};
use super::super::list::Placement;
use super::super::quarter::Quarter;
use super::members::Members;
use super::sides::TileMembers;
use super::sparse::Sparse;
use crate::runtime::vector::Vector;
use crate::runtime::{Result, Watch};

/// A member is a group of its own here, and a list numbers no more groups than this.
const LONGEST_LIST: usize = u16::MAX as usize;

/// Keeping a unit's pairs spares a second join, if there are fewer than this.
pub(in crate::engines::colour_split) const MOST_KEPT: usize = 1 << 21;

/// The places of an item and of a member in their lists.
pub(in crate::engines::colour_split) type Pair = [u32; 2];

pub(in crate::engines::colour_split) type OnPairs<'a> = dyn FnMut(&[Pair]) + 'a;

/// Prepared items, ready to meet any number of members.
pub(in crate::engines::colour_split) trait Visit {
    /// Hands every pair to `visit`, some hundreds at a time. They also stay in `kept`, until that
    /// holds [`MOST_KEPT`].
    fn run(
        &mut self,
        members: &[Placement],
        kept: &mut Vec<Pair>,
        visit: &mut OnPairs,
        watch: &mut Watch,
    ) -> Result<()>;
}

/// Prepares items that stand on `rows` of a quarter, in as many joins as their offsets need.
pub(super) fn prepare<V: Vector>(
    quarter: &Quarter,
    rows: u32,
    items: &[Placement],
    watch: &mut Watch,
) -> Result<Box<dyn Visit>> {
    let join = |items: &[Placement]| {
        Sparse::<V>::new(quarter, rows, items.iter().copied().zip(0..), watch)
    };
    Ok(Box::new(items.chunks(MAX_ITEM_OFFSET).map(join).collect::<Result<Vec<_>>>()?))
}

impl<V: Vector> Visit for Vec<Sparse<V>> {
    fn run(
        &mut self,
        members: &[Placement],
        kept: &mut Vec<Pair>,
        visit: &mut OnPairs,
        watch: &mut Watch,
    ) -> Result<()> {
        let bits = (members.len() / 128).max(2).ilog2();
        let sort = |some: &[Placement]| Members::sorted(some.chunks(1), bits, watch).map(Arc::new);
        let lists = &members.chunks(LONGEST_LIST).map(sort).collect::<Result<Vec<_>>>()?;
        for (first, join) in (0..).step_by(MAX_ITEM_OFFSET).zip(self) {
            let on_hits = &mut |hits: &[u32], offsets: &[u32; WINDOW]| {
                let places = hits.iter().map(|&hit| offsets_of(hit, offsets));
                kept.truncate(MOST_KEPT);
                let earlier = kept.len();
                kept.extend(places.map(|[item, member]| [first + item, member]));
                visit(&kept[earlier..]);
            };
            join.sorting_bits = bits;
            join.meet(
                TileMembers { lists, groups: LONGEST_LIST, stride: 1, per_list: LONGEST_LIST },
                on_hits,
                watch,
            )?;
        }
        Ok(())
    }
}
