//! Counting one block of lanes against the items that a prefix spares.

use super::super::adders::{Digits, LAYERS, add_group, take_bytes};
use super::super::tables::{ABSENT, Tables};
use super::deal::Lane;
use super::pool::Pool;
use crate::runtime::vector::{NarrowVector, Vector, prefetch};
use crate::runtime::{Result, Watch, memory};

/// One cell of each of eight strips.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct EightCells(pub [u32; 8]);

/// The work on blocks, whose lanes are the bits of a vector.
pub(super) struct Blocks<V: Vector> {
    pub tables: Tables<V>,
    /// Each eight strips keep their sums here from one pass to the next.
    sums: Vec<[Digits<V>; 8]>,
    /// For each eight strips, these are their cells.
    pub cells: Vec<EightCells>,
    cells_per_strip: usize,
    rows: [V; 64],
    words: Vec<u64>,
}

impl<V: Vector> Blocks<V> {
    /// Takes over the memory of `cells`.
    pub fn new(
        mut tables: Tables<V>,
        strips: usize,
        cells_per_strip: usize,
        mut cells: Vec<EightCells>,
    ) -> Result<Self> {
        tables.pad_for_bytes()?;
        let zero = V::splat(0);
        let sums = memory::filled([[zero; 8]; 8], strips.div_ceil(8))?;
        cells.clear();
        memory::grow(&mut cells, EightCells::default(), sums.len() * cells_per_strip)?;
        Ok(Self { tables, sums, cells, cells_per_strip, rows: [zero; 64], words: vec![0; V::BITS] })
    }

    /// Adds the pairs of the items and the lanes' suffixes to the cells. The longest lane is first.
    pub fn count(
        &mut self,
        lanes: &[Lane],
        suffixes: &Pool,
        items: &Pool,
        watch: &mut Watch,
    ) -> Result<()> {
        let longest = usize::from(lanes[0].length);
        for first in (0..longest).step_by(LAYERS) {
            watch.tick(V::BITS + items.len() + 8 * items.ends.len())?;
            let layers = (longest - first).clamp(2, LAYERS);
            for layer in 0..layers {
                let reaching =
                    lanes.partition_point(|lane| usize::from(lane.length) > first + layer);
                for (word, lane) in self.words.iter_mut().zip(&lanes[..reaching]) {
                    *word = suffixes.diagonals(lane.first as usize + first + layer);
                }
                self.words[reaching..].fill(ABSENT);
                self.tables.fill(layer, &self.words);
            }
            macro_rules! by_shape {
                ($($lookups:literal)*) => {
                    match (self.tables.lookups(), layers) {
                        $(($lookups, 2) => Self::pass::<$lookups, 2>,
                        ($lookups, 3) => Self::pass::<$lookups, 3>,
                        ($lookups, _) => Self::pass::<$lookups, LAYERS>,)*
                        _ => unreachable!("an item has at most eight queens"),
                    }
                };
            }
            by_shape!(1 2 3 4)(self, lanes, items, [first == 0, first + LAYERS >= longest]);
        }
        Ok(())
    }

    /// Matches every item with the first `USED` layers. The last pass hands the sums to the cells.
    fn pass<const LOOKUPS: usize, const USED: usize>(
        &mut self,
        lanes: &[Lane],
        items: &Pool,
        [is_first, is_last]: [bool; 2],
    ) {
        V::run(
            #[inline(always)]
            || {
                let tables: [_; LOOKUPS] =
                    std::array::from_fn(|i| self.tables.by_byte::<LAYERS>(i));
                let (tags, mut start) = (&items.planes[2][..], 0);
                let eights = items.ends.chunks(8).zip(self.cells.chunks_mut(self.cells_per_strip));
                for (eight, (ends, cells)) in eights.enumerate() {
                    // A lone pass needs no sums but the first, which then stay in the nearest cache.
                    let sums = &mut self.sums[if is_first && is_last { 0 } else { eight }];
                    if is_last {
                        lanes.iter().for_each(|lane| {
                            prefetch(cells.as_ptr().wrapping_add(lane.cell.into()))
                        });
                    }
                    let overflow = &mut |strip: usize, lane: usize| {
                        cells[usize::from(lanes[lane].cell)].0[strip] += 256;
                    };
                    for (strip, (&end, sums)) in ends.iter().zip(&mut *sums).enumerate() {
                        add_group(
                            sums,
                            &tags[start..end as usize],
                            #[inline(always)]
                            |&item| partners::<_, LOOKUPS, USED>(&tables, item),
                            (strip, overflow),
                        );
                        start = end as usize;
                    }
                    if is_last {
                        take_bytes(sums, &mut self.rows, &mut self.words);
                        for (lane, bytes) in lanes.iter().zip(&self.words) {
                            <V::Narrow>::add_bytes(bytes, &mut cells[usize::from(lane.cell)].0);
                        }
                    }
                }
            },
        );
    }
}

/// For each of the first `USED` layers: the suffixes that share no diagonal with an item.
#[inline(always)]
fn partners<V: Vector, const LOOKUPS: usize, const USED: usize>(
    tables: &[&[[V; LAYERS]; 256]; LOOKUPS],
    item: u32,
) -> [V; LAYERS] {
    let mut partners = [V::splat(0); LAYERS];
    partners[..USED].fill(V::splat(u64::MAX));
    for (table, byte) in tables.iter().zip(item.to_le_bytes()) {
        for layer in 0..USED {
            partners[layer] = partners[layer] & table[usize::from(byte)][layer];
        }
    }
    partners
}
