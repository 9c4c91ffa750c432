//! Computing tiles: some units that share their even rows, on a slice of their column sets.
//!
//! The emptier colour's items have I groups and its members J for each unit; the fuller colour's
//! have J and I. The cell of unit u is `(u * J + j) * I + i`. The dense join needs its items' cells side by
//! side, so if it takes the fuller colour, the filled cells are first *turned*, to `(u * I + i) * J + j`.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use super::board::Tiles;
use super::cells::{CELLS_A_LANE, Cell, Collect, Fill, turn};
use super::class_lists::ClassLists;
use super::join::{Items, Join, Members, TileMembers, Typical};
use super::list::PlacementList;
use crate::runtime::{Instant, Result, Watch, memory};
use crate::units::{EVEN, ODD, Unit, column_weight};

/// Even rows, and a slice of the column sets of each parity: all of a tile but its odd rows.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Slice {
    pub even_rows: u32,
    /// The column parity of the emptier colour's items, and so of the fuller colour's members.
    pub inner: usize,
    /// These are the ranges of the even and of the odd column sets.
    pub sets: [Range<usize>; 2],
}

/// Memory that a worker keeps from tile to tile.
#[derive(Default)]
pub(super) struct Scratch {
    narrow: Vec<i16>,
    wide: Vec<i32>,
    /// The time that was spent on lists which other runs use too.
    pub list_time: Duration,
}

/// A slice with its items prepared, ready for any odd rows.
pub(super) struct Tiler<'a> {
    board: &'a Tiles,
    class_lists: Arc<ClassLists<Members>>,
    pub slice: Slice,
    /// The emptier colour's join comes first.
    joins: [Box<dyn Join>; 2],
    longest_emptier_group: usize,
    is_turned: bool,
    /// This is the weight of each cell of one unit.
    weights: Vec<u8>,
}

impl<'a> Tiler<'a> {
    pub fn new(
        board: &'a Tiles,
        class_lists: Arc<ClassLists<Members>>,
        slice: Slice,
        watch: &mut Watch,
    ) -> Result<Self> {
        let (class, tuning) = (&class_lists.class, &board.tuning);
        let sets = |parity: usize| &class.column_sets[parity][slice.sets[parity].clone()];
        let (inner, outer) = (slice.inner, slice.inner ^ 1);
        let is_turned = tuning.is_dense(class, outer);
        let mut prepare = |colour: usize, stride: u32| -> Result<_> {
            let quarter = &board.quarters[EVEN][colour];
            let list = &PlacementList::new(quarter, slice.even_rows, sets(colour), watch)?;
            let group = |rows: usize| {
                board.quarters[rows][rows ^ colour]
                    .typical_open_group(class.queens(colour)[rows ^ colour])
            };
            let typical = Typical {
                item_group: group(EVEN) as usize,
                member_group: group(ODD) as usize,
                member_list: (group(ODD) * class.column_sets[colour ^ 1].len() as f64) as usize,
            };
            let items = Items {
                quarter,
                rows: quarter.rows(slice.even_rows),
                list,
                stride,
                typical,
                tuning,
            };
            let kernel = if tuning.is_dense(class, colour) {
                board.kernels.dense
            } else {
                board.kernels.sparse
            };
            Ok((kernel(&items, watch)?, list.longest_group()))
        };
        let (emptier, longest_emptier_group) = prepare(inner, 1)?;
        let (fuller, _) = prepare(outer, if is_turned { 1 } else { sets(inner).len() as u32 })?;
        let mut weights = Vec::new();
        memory::reserve(&mut weights, sets(outer).len() * sets(inner).len())?;
        for j in sets(outer) {
            let weight = |i| column_weight(class.lines, slice.even_rows, [i, j]);
            weights.extend(sets(inner).iter().map(weight));
        }
        let joins = [emptier, fuller];
        Ok(Self { board, class_lists, slice, joins, longest_emptier_group, is_turned, weights })
    }

    /// The part of the units' values that comes from this slice.
    pub fn sum(
        &mut self,
        units: &[Unit],
        scratch: &mut Scratch,
        watch: &mut Watch,
    ) -> Result<u128> {
        let [width, height] = [0, 1].map(|join| self.slice.sets[self.slice.inner ^ join].len());
        let (per_list, stride) = (width * height, if self.is_turned { height } else { 1 });
        let emptier = TileMembers {
            lists: &self.members(0, units, scratch, watch)?,
            groups: height,
            stride: width,
            per_list,
        };
        let fuller = TileMembers {
            lists: &self.members(1, units, scratch, watch)?,
            groups: width,
            stride,
            per_list,
        };

        // A cell holds at most every pair of two groups, times weights of at most 4 in all. The
        // emptier colour has at most 15 queens, and 7! * 8! * 4 fits 31 bits.
        let longest = emptier.lists.iter().map(|list| list.longest_group).max().unwrap_or(0);
        let members = [emptier, fuller];
        if longest * self.longest_emptier_group * 4 <= i16::MAX as usize {
            self.join(units, members, &mut scratch.narrow, watch)
        } else {
            self.join(units, members, &mut scratch.wide, watch)
        }
    }

    fn join<C: Cell>(
        &mut self,
        units: &[Unit],
        [emptier, fuller]: [TileMembers; 2],
        cells: &mut Vec<C>,
        watch: &mut Watch,
    ) -> Result<u128> {
        // The cells of one unit more follow, as padding and as room for turning a unit's.
        let per_unit = self.weights.len();
        cells.clear();
        memory::grow(cells, 0_u8.into(), (units.len() + 1) * per_unit + CELLS_A_LANE)?;
        watch.tick(cells.len() / 4)?;
        self.joins[0].run(emptier, &mut Fill(cells), watch)?;

        // Within a run, one unit weighs at most twice another, and then w(C) is at most 2.
        let lightest = units.iter().map(|unit| unit.weight).min().unwrap_or(1);
        let (all, spare) = cells.split_at_mut(units.len() * per_unit);
        let (path, spare) = (self.board.path, &mut spare[..per_unit]);
        for (unit, cells) in units.iter().zip(all.chunks_mut(per_unit)) {
            let factor = (unit.weight / lightest) as u8;
            path.run(
                #[inline(always)]
                || {
                    let weigh = |cell: C, weight: u8| cell * C::from(weight * factor);
                    if self.is_turned {
                        for ((to, &cell), &weight) in
                            spare.iter_mut().zip(&*cells).zip(&self.weights)
                        {
                            *to = weigh(cell, weight);
                        }
                        turn(spare, emptier.stride, cells);
                    } else {
                        for (cell, &weight) in cells.iter_mut().zip(&self.weights) {
                            *cell = weigh(*cell, weight);
                        }
                    }
                },
            );
        }

        let mut collected = Collect { cells, total: 0 };
        self.joins[1].run(fuller, &mut collected, watch)?;
        Ok(collected.total * u128::from(lightest))
    }

    /// For each unit, the list on its odd rows that one of the two joins meets.
    fn members(
        &self,
        join: usize,
        units: &[Unit],
        scratch: &mut Scratch,
        watch: &mut Watch,
    ) -> Result<Vec<Arc<Members>>> {
        let parity = self.slice.inner ^ join ^ 1;
        let (quarter, range) = (&self.board.quarters[ODD][parity], &self.slice.sets[parity]);
        let began = Instant::now();
        let arrange = |list, watch: &mut Watch| self.joins[join].arrange(list, watch);
        let list = |unit: &Unit| {
            self.class_lists.list(quarter, unit.rows[ODD], range.clone(), arrange, watch)
        };
        let lists = units.iter().map(list).collect();
        if self.class_lists.are_shared(parity, range) {
            scratch.list_time += began.elapsed();
        }
        lists
    }
}
