//! Naming each pair, for the jobs that need more than their number.
//!
//! This is the sparse join, with its place in its list as the offset of each item and member.

use super::super::cells::{MAX_ITEM_OFFSET, WINDOW, offsets_of};
use super::super::list::Placement;
use super::super::quarter::Quarter;
use super::super::tuning::Tuning;
use super::sparse::Sparse;
use crate::runtime::vector::Vector;
use crate::runtime::{Result, Watch};

/// The places of an item and of a member in their lists.
pub(in crate::engines::colour_split) type Pair = [u32; 2];

pub(in crate::engines::colour_split) type OnPairs<'a> = dyn FnMut(&[Pair]) + 'a;

/// Prepared items, ready to meet any number of members.
pub(in crate::engines::colour_split) trait Visit {
    /// Hands every pair to `visit`, some hundreds at a time.
    fn run(&mut self, members: &[Placement], visit: &mut OnPairs, watch: &mut Watch) -> Result<()>;
}

/// Prepares items that stand on `rows` of a quarter, in as many joins as their offsets need.
pub(super) fn prepare<V: Vector>(
    quarter: &Quarter,
    rows: u32,
    items: &[Placement],
    watch: &mut Watch,
) -> Result<Box<dyn Visit>> {
    let join = |items| Sparse::<V>::new(quarter, rows, numbered(items), &Tuning::MEASURED, watch);
    Ok(Box::new(items.chunks(MAX_ITEM_OFFSET).map(join).collect::<Result<Vec<_>>>()?))
}

impl<V: Vector> Visit for Vec<Sparse<V>> {
    fn run(&mut self, members: &[Placement], visit: &mut OnPairs, watch: &mut Watch) -> Result<()> {
        let members = numbered(members).map(|some| some.map(|(one, place)| (one.diagonals, place)));
        let mut pairs = Vec::new();
        for (first, join) in (0..).step_by(MAX_ITEM_OFFSET).zip(self) {
            let on_hits = &mut |hits: &[u32], offsets: &[u32; WINDOW]| {
                let places = hits.iter().map(|&hit| offsets_of(hit, offsets));
                pairs.clear();
                pairs.extend(places.map(|[item, member]| [first + item, member]));
                visit(&pairs);
            };
            join.meet(members.clone(), on_hits, watch)?;
        }
        Ok(())
    }
}

/// A list in stretches, each placement with its place in the whole.
fn numbered(
    list: &[Placement],
) -> impl Iterator<Item = impl ExactSizeIterator<Item = (Placement, u32)>> + Clone {
    list.chunks(WINDOW).enumerate().map(|(stretch, some)| {
        let first = stretch * WINDOW;
        some.iter().enumerate().map(move |(i, &one)| (one, (first + i) as u32))
    })
}
