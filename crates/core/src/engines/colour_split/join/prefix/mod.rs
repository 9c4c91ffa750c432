//! The prefix join: a dense join that first places a few queens by backtracking.
//!
//! Here the items are a colour's placements on even columns, with a group for each strip. Its rows
//! on odd columns are cut into a *prefix* of the central ones and a *suffix*. Each way to fill the
//! prefix attacks most items and most suffixes, so `pool` thins both lists, a queen at a time. What
//! is left is joined densely: `deal` gives the suffixes their lanes, and `block` counts them.

mod block;
mod deal;
mod pool;

use super::super::list::{Placement, PlacementList, for_each_group};
use super::super::quarter::Quarter;
use super::adders::LAYERS;
use super::tables::Tables;
use crate::board::Puzzle;
use crate::engines::bits::bits;
use crate::runtime::vector::{Vector, VectorPath, WithVector};
use crate::runtime::{Result, Watch, memory};
use crate::units::{Class, ColourCounter, ColumnSet, EVEN, ODD, Strips};
use block::{Blocks, EightCells};
use deal::{Dealer, NO_CELL};
use pool::{Keep, Pool};

/// The rows of the suffix. A shorter one makes fewer matches, but more prefixes. Each of those has
/// a cost for every strip, which a fuller colour's few surviving items do not repay.
fn suffix_rows(class: &Class, colour: usize) -> usize {
    if 2 * class.queens(colour).iter().sum::<u32>() >= class.lines.size { 5 } else { 4 }
}

/// These are the cycles for each strip to begin a pass over its items, and to add a block to its cells.
const PASS_CYCLES: usize = 30;
const BLOCK_CYCLES: usize = 100;

/// One thread's prefix join, for colours of at most 16 queens. Their cells fit 32 bits, as 8!² does.
pub(crate) fn prefix_join(path: VectorPath) -> Box<dyn ColourCounter> {
    struct Boxed(Box<dyn ColourCounter>);
    impl WithVector for Boxed {
        fn with<V: Vector>() -> Self {
            Self(Box::new(PrefixJoin::<V>(Memory::default(), std::marker::PhantomData)))
        }
    }
    path.make::<Boxed>().0
}

struct PrefixJoin<V>(Memory, std::marker::PhantomData<V>);

/// What a join keeps from one call to the next.
#[derive(Default)]
struct Memory {
    /// Entry i has the items and the suffixes that the first i queens of the prefix spare.
    pools: Vec<[Pool; 2]>,
    dealer: Dealer,
    /// This gives the cell of each set of the colour's own odd columns.
    cell_of: Vec<u16>,
    cells: Vec<EightCells>,
}

impl<V: Vector> ColourCounter for PrefixJoin<V> {
    fn count(
        &mut self,
        strips: Strips,
        colour: usize,
        cells: &mut [u32],
        watch: &mut Watch,
    ) -> Result<()> {
        let (lines, odd_sets, own) = (strips.class.lines, strips.odd_sets(), &mut self.0);
        let quarters = Quarter::all(lines, &Puzzle::new(lines.size)?);
        let [on_even, on_odd] = [EVEN, ODD].map(|columns| &quarters[columns ^ colour][columns]);
        let light_rows = |quarter: &Quarter| strips.unit.rows[quarter.row_parity];
        let mut rows: Vec<usize> = bits(on_odd.rows(light_rows(on_odd))).collect();
        rows.sort_by_key(|row| (4 * row + 2 * on_odd.row_parity + 1).abs_diff(lines.size as usize));
        let (prefix, suffix) =
            rows.split_at(rows.len().saturating_sub(suffix_rows(strips.class, colour)));

        own.pools.resize_with(own.pools.len().max(prefix.len() + 1), Default::default);
        let [items, suffixes] = &mut own.pools[0];
        let tables = Tables::new(on_even, on_even.rows(light_rows(on_even)), LAYERS);
        items.ends.clear();
        for_each_group(
            on_even,
            light_rows(on_even),
            strips.even_sets,
            watch,
            |group: &[Placement]| {
                items.add_group(
                    group.len(),
                    group.iter().map(|it| (it.diagonals, tables.bytes_of(it))),
                )
            },
        )?;
        list_suffixes(suffixes, strips, on_odd, suffix, watch)?;
        own.cell_of.clear();
        memory::grow(&mut own.cell_of, NO_CELL, 1 << on_odd.width)?;
        (0..)
            .zip(odd_sets)
            .for_each(|(cell, set)| own.cell_of[on_odd.columns(set.columns) as usize] = cell);

        let blocks = Blocks::new(
            tables,
            strips.even_sets.len(),
            odd_sets.len(),
            std::mem::take(&mut own.cells),
        )?;
        let mut walk = PrefixWalk::<V> {
            quarter: on_odd,
            blocks,
            dealer: &mut own.dealer,
            cell_of: &own.cell_of,
            watch,
        };
        walk.place(prefix, 0, 0, &mut own.pools)?;
        own.cells = walk.blocks.cells;
        let length = odd_sets.len();
        for (strips, eights) in cells.chunks_mut(8 * length).zip(own.cells.chunks(length)) {
            for (strip, cells) in strips.chunks_mut(length).enumerate() {
                cells.iter_mut().zip(eights).for_each(|(cell, eight)| *cell = eight.0[strip % 8]);
            }
        }
        Ok(())
    }
}

/// Makes `pool` one group of every way to fill `rows`, each tagged with its columns and sorted by them.
fn list_suffixes(
    pool: &mut Pool,
    strips: Strips,
    quarter: &Quarter,
    rows: &[usize],
    watch: &mut Watch,
) -> Result<()> {
    // A list is asked for by the light queens' lines, which for the dark colour are the complements.
    let light_rows = quarter.rows(rows.iter().map(|row| 1 << row).sum());
    let light = |own| ColumnSet { columns: quarter.columns(own), rank: 0, images: 1 };
    let sets: Vec<_> = strips.class.lines.sets(ODD, rows.len() as u32).map(light).collect();
    let list = PlacementList::<u64>::new(quarter, light_rows, &sets, watch)?;
    let tagged = list.groups().zip(&sets).flat_map(|(group, set)| {
        group.iter().map(|&diagonals| (diagonals, quarter.columns(set.columns)))
    });
    pool.ends.clear();
    pool.add_group(list.groups().map(<[_]>::len).sum(), tagged)
}

/// The backtracking over one prefix's rows.
struct PrefixWalk<'a, V: Vector> {
    quarter: &'a Quarter,
    blocks: Blocks<V>,
    dealer: &'a mut Dealer,
    cell_of: &'a [u16],
    watch: &'a mut Watch,
}

impl<V: Vector> PrefixWalk<'_, V> {
    /// Fills `rows` in every way, beside queens on these columns and diagonals, which spare `pools[0]`.
    fn place(
        &mut self,
        rows: &[usize],
        columns: u32,
        diagonals: u64,
        pools: &mut [[Pool; 2]],
    ) -> Result<()> {
        let ([items, suffixes], later_pools) = pools.split_first_mut().expect("each row has pools");
        let Some((&row, later_rows)) = rows.split_first() else {
            return self.join(columns, items, suffixes);
        };
        for column in bits(self.quarter.open[row] & !columns) {
            let [sum, difference] = self.quarter.diagonals[row][column];
            let taken = 1 << sum | 1 << difference;
            if taken & diagonals == 0 {
                self.watch.tick((items.len() + suffixes.len()) / 8)?;
                let keep = if later_rows.is_empty() { Keep::Tags } else { Keep::Everything };
                later_pools[0][0].thin::<V>(items, taken, 0, keep)?;
                later_pools[0][1].thin::<V>(suffixes, taken, 1 << column, Keep::Everything)?;
                self.place(later_rows, columns | 1 << column, diagonals | taken, later_pools)?;
            }
        }
        Ok(())
    }

    fn join(&mut self, columns: u32, items: &Pool, suffixes: &Pool) -> Result<()> {
        // These are cycles: to make a layer and match it, to begin a pass, and to add to the cells.
        let (layer, strips) = (2000 + 9 * items.len() / 4, items.ends.len());
        let cost = |layers: usize| {
            layers.max(2) * layer + (PASS_CYCLES * layers.div_ceil(LAYERS) + BLOCK_CYCLES) * strips
        };
        let cell_of = |suffix| self.cell_of[(columns | suffix) as usize];
        for lanes in self.dealer.deal(suffixes, cell_of, V::BITS, cost)?.chunks(V::BITS) {
            self.blocks.count(lanes, suffixes, items, self.watch)?;
        }
        Ok(())
    }
}
