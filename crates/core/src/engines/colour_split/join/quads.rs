//! The items of the sparse join, in quads of four that have their busiest diagonals in common.

use super::super::cells::WINDOW;
use super::super::list::Placement;
use super::members::sorting_place;
use super::tables::{ABSENT, Tables};
use crate::engines::bits::bits;
use crate::runtime::vector::Vector;
use crate::runtime::{Result, Watch, memory};

/// The items that are sieved and tested together.
pub(super) const QUAD: usize = 4;

/// The busiest diagonals. No block or quad is likely to have any other in common.
const SIEVED: usize = 24;

pub(super) struct Quads {
    /// Each item has its offset here, times `WINDOW`.
    pub tags: Vec<[u32; QUAD]>,
    /// A bit for each quad.
    all: Vec<u64>,
    /// For each sieved diagonal: the quads with an item that leaves it free.
    sparing: [Vec<u64>; SIEVED],
}

impl Quads {
    /// Adds the items, each given with its offset, to `tables` in the order of the quads.
    pub fn new<V: Vector>(
        items: impl Iterator<Item = (Placement, u32)> + Clone,
        tables: &mut Tables<V>,
        watch: &mut Watch,
    ) -> Result<Self> {
        let count = items.clone().count();
        watch.tick(8 * count)?;
        let bits = (2 * count).next_power_of_two().ilog2().clamp(1, 18);
        let mut next = memory::filled(0_u32, (1 << bits) + 1)?;
        items.clone().for_each(|(item, _)| next[sorting_place(item.diagonals, bits) + 1] += 1);
        (0..1 << bits).for_each(|place| next[place + 1] += next[place]);
        let mut sorted = memory::filled(Placement::default(), count)?;
        let mut tags = memory::filled([0; QUAD], count.div_ceil(QUAD))?;
        items.for_each(|(item, offset)| {
            let next = &mut next[sorting_place(item.diagonals, bits)];
            sorted[*next as usize] = item;
            tags.as_flattened_mut()[*next as usize] = offset * WINDOW as u32;
            *next += 1;
        });
        tables.add_items(&sorted, QUAD)?;

        let mut quads = Self { tags, all: Vec::new(), sparing: Default::default() };
        for stretch in sorted.chunks(64 * QUAD) {
            let all = u64::MAX >> (64 - stretch.len().div_ceil(QUAD));
            let mut sparing = [all; SIEVED];
            for (i, quad) in stretch.chunks(QUAD).enumerate() {
                let common = quad.iter().fold(ABSENT, |common, item| common & item.diagonals);
                sieved(common).for_each(|diagonal| sparing[diagonal] ^= 1 << i);
            }
            quads.all.push(all);
            quads.sparing.iter_mut().zip(sparing).for_each(|(quads, word)| quads.push(word));
        }
        Ok(quads)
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
