//! The items of the sparse join: in classes, and within a class in quads of four.

use super::super::cells::WINDOW;
use super::super::list::Placement;
use super::super::tuning::Tuning;
use super::sort::Buckets;
use super::tables::{ABSENT, Tables};
use crate::engines::bits::bits;
use crate::runtime::vector::Vector;
use crate::runtime::{Result, Watch, memory};

/// The items that are sieved and tested together.
pub(super) const QUAD: usize = 4;

/// The busiest diagonals. No block or quad is likely to have any other in common.
const SIEVED: usize = 24;

/// The items that agree on the very busiest diagonals.
pub(super) struct ItemClass {
    /// Of the very busiest diagonals, its items take these.
    pub diagonals: u64,
    pub first_quad: usize,
    /// A bit for each of its quads.
    all: Vec<u64>,
    /// For each sieved diagonal: the quads with an item that leaves it free.
    sparing: [Vec<u64>; SIEVED],
}

impl ItemClass {
    fn new(items: &[Placement], diagonals: u64, first_quad: usize) -> Self {
        let mut class =
            Self { diagonals, first_quad, all: Vec::new(), sparing: Default::default() };
        for stretch in items.chunks(64 * QUAD) {
            let all = u64::MAX >> (64 - stretch.len().div_ceil(QUAD));
            let mut sparing = [all; SIEVED];
            for (i, quad) in stretch.chunks(QUAD).enumerate() {
                let common = quad.iter().fold(ABSENT, |common, item| common & item.diagonals);
                sieved(common).for_each(|diagonal| sparing[diagonal] ^= 1 << i);
            }
            class.all.push(all);
            class.sparing.iter_mut().zip(sparing).for_each(|(quads, word)| quads.push(word));
        }
        class
    }

    /// Sets a bit in `chosen` for each quad that may have a partner in `block`.
    #[inline(always)]
    pub fn choose(&self, block: &[u64], chosen: &mut Vec<u64>) {
        chosen.clone_from(&self.all);
        for diagonal in sieved(block.iter().fold(ABSENT, |common, member| common & member)) {
            chosen.iter_mut().zip(&self.sparing[diagonal]).for_each(|(word, quads)| *word &= quads);
        }
    }
}

#[inline(always)]
fn sieved(diagonals: u64) -> impl Iterator<Item = usize> {
    bits(diagonals >> (64 - SIEVED))
}

pub(super) struct Quads {
    /// The number of diagonals that the classes are told by.
    pub class_bits: u32,
    pub classes: Vec<ItemClass>,
    /// Each item has its offset here, times `WINDOW`.
    pub tags: Vec<[u32; QUAD]>,
}

impl Quads {
    /// Adds the items, each given with its offset, to `tables` in the order of the quads.
    pub fn new<V: Vector>(
        groups: impl Iterator<Item = impl ExactSizeIterator<Item = (Placement, u32)>> + Clone,
        tuning: &Tuning,
        tables: &mut Tables<V>,
        watch: &mut Watch,
    ) -> Result<Self> {
        let count: usize = groups.clone().map(|group| group.len()).sum();
        let mut buckets = Buckets::default();
        buckets.reset(2 * count, 0)?;
        buckets.count(groups.clone().flatten().map(|(item, _)| item.diagonals));
        let mut places = buckets.places();
        let mut sorted = memory::filled(Placement::default(), count)?;
        let mut tags = memory::filled(0, count)?;
        for group in groups {
            watch.tick(4 * group.len())?;
            for (item, offset) in group {
                let place = places(item.diagonals);
                (sorted[place], tags[place]) = (item, offset * WINDOW as u32);
            }
        }

        let class_bits = (count / tuning.class_items).max(1).ilog2().min(6);
        let class_of = |item: &Placement| item.diagonals & !(u64::MAX >> class_bits);
        let mut quads = Self { class_bits, classes: Vec::new(), tags: Vec::new() };
        let mut tags = &tags[..];
        for items in sorted.chunk_by(|a, b| class_of(a) == class_of(b)) {
            watch.tick(4 * items.len())?;
            let first_quad = quads.tags.len();
            quads.classes.push(ItemClass::new(items, class_of(&items[0]), first_quad));
            tables.add_items(items, QUAD)?;
            memory::grow(&mut quads.tags, [0; QUAD], first_quad + items.len().div_ceil(QUAD))?;
            let (own, later) = tags.split_at(items.len());
            quads.tags[first_quad..].as_flattened_mut()[..own.len()].copy_from_slice(own);
            tags = later;
        }
        Ok(quads)
    }
}
