//! Computing tiles: some units that share their even rows, on a slice of their column sets.
//!
//! The emptier colour's items have I groups and its members J for each unit; the fuller colour's
//! have J and I. The cell of unit u is `(u * J + j) * I + i`.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use super::board::Tiles;
use super::cells::{Cell, Collect, Fill};
use super::class_lists::ClassLists;
use super::join::{Group, Items, Join};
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
    narrow: Vec<u16>,
    wide: Vec<u32>,
    /// The time and the steps that were spent on lists which other runs use too.
    pub list_time: Duration,
    pub list_steps: u64,
}

/// A slice with its items prepared, ready for any odd rows.
pub(super) struct Tiler<'a> {
    board: &'a Tiles,
    class_lists: Arc<ClassLists<u64>>,
    pub slice: Slice,
    /// The emptier colour's join comes first.
    joins: [Box<dyn Join>; 2],
    longest_emptier_group: usize,
    /// This is the weight of each cell of one unit.
    weights: Vec<u8>,
}

impl<'a> Tiler<'a> {
    pub fn new(
        board: &'a Tiles,
        class_lists: Arc<ClassLists<u64>>,
        slice: Slice,
        watch: &mut Watch,
    ) -> Result<Self> {
        let (class, tuning) = (&class_lists.class, &board.tuning);
        let sets = |parity: usize| &class.column_sets[parity][slice.sets[parity].clone()];
        let (inner, outer) = (slice.inner, slice.inner ^ 1);
        let mut prepare = |colour: usize, stride: u32| -> Result<_> {
            let quarter = &board.quarters[EVEN][colour];
            let list = &PlacementList::new(quarter, slice.even_rows, sets(colour), watch)?;
            let items =
                Items { quarter, rows: quarter.rows(slice.even_rows), list, stride, tuning };
            let crowding = f64::from(class.queens(colour).iter().sum::<u32>().pow(2));
            let is_dense = crowding <= tuning.dense_up_to * f64::from(class.lines.size);
            let kernel = if is_dense { board.kernels.dense } else { board.kernels.sparse };
            Ok((kernel(&items, watch)?, list.groups().map(<[_]>::len).max().unwrap_or(0)))
        };
        let (emptier, longest_emptier_group) = prepare(inner, 1)?;
        let (fuller, _) = prepare(outer, sets(inner).len() as u32)?;
        let mut weights = Vec::new();
        memory::reserve(&mut weights, sets(outer).len() * sets(inner).len())?;
        for j in sets(outer) {
            let weight = |i| column_weight(class.lines, slice.even_rows, [i, j]);
            weights.extend(sets(inner).iter().map(weight));
        }
        let joins = [emptier, fuller];
        Ok(Self { board, class_lists, slice, joins, longest_emptier_group, weights })
    }

    /// The part of the units' values that comes from this slice.
    pub fn sum(
        &mut self,
        units: &[Unit],
        scratch: &mut Scratch,
        watch: &mut Watch,
    ) -> Result<u128> {
        let (inner, outer) = (self.slice.inner, self.slice.inner ^ 1);
        let (width, per_unit) = (self.slice.sets[inner].len(), self.weights.len());
        let emptier_lists = self.members(outer, units, scratch, watch)?;
        let fuller_lists = self.members(inner, units, scratch, watch)?;
        let emptier = groups(&emptier_lists, self.slice.sets[outer].len(), per_unit, width)?;
        let fuller = groups(&fuller_lists, width, per_unit, 1)?;

        // A cell holds at most every pair of two groups, times weights of at most 4 in all. The
        // emptier colour has at most 15 queens, and 7! * 8! * 4 fits 32 bits.
        let longest = emptier.iter().map(|group| group.members.len()).max().unwrap_or(0);
        let groups = [&emptier[..], &fuller[..]];
        if longest * self.longest_emptier_group * 4 <= usize::from(u16::MAX) {
            self.join(units, groups, &mut scratch.narrow, watch)
        } else {
            self.join(units, groups, &mut scratch.wide, watch)
        }
    }

    fn join<C: Cell>(
        &mut self,
        units: &[Unit],
        [emptier, fuller]: [&[Group]; 2],
        cells: &mut Vec<C>,
        watch: &mut Watch,
    ) -> Result<u128> {
        let padding = 8 * self.slice.sets[self.slice.inner].len();
        cells.clear();
        memory::grow(cells, 0_u8.into(), units.len() * self.weights.len() + padding)?;
        watch.tick(cells.len() / 8 + emptier.len() + fuller.len())?;
        self.joins[0].run(emptier, &mut Fill(cells), watch)?;

        // Within a run, one unit weighs at most twice another, and then w(C) is at most 2.
        let lightest = units.iter().map(|unit| unit.weight).min().unwrap_or(1);
        for (unit, cells) in units.iter().zip(cells.chunks_mut(self.weights.len())) {
            let doublings = (unit.weight / lightest).ilog2();
            for (cell, &weight) in cells.iter_mut().zip(&self.weights) {
                *cell *= (weight << doublings).into();
            }
        }

        let mut collected = Collect { cells, total: 0 };
        self.joins[1].run(fuller, &mut collected, watch)?;
        Ok(collected.total * u128::from(lightest))
    }

    /// For each unit: a list on its odd rows, and the first of its groups that is in the slice.
    fn members(
        &self,
        parity: usize,
        units: &[Unit],
        scratch: &mut Scratch,
        watch: &mut Watch,
    ) -> Result<Vec<(Arc<PlacementList<u64>>, usize)>> {
        let (quarter, range) = (&self.board.quarters[ODD][parity], &self.slice.sets[parity]);
        let (began, earlier_steps) = (Instant::now(), watch.steps());
        let list =
            |unit: &Unit| self.class_lists.list(quarter, unit.rows[ODD], range.clone(), watch);
        let lists = units.iter().map(list).collect();
        if self.class_lists.are_shared(parity) {
            scratch.list_time += began.elapsed();
            scratch.list_steps += watch.steps() - earlier_steps;
        }
        lists
    }
}

/// The first `count` groups of each list that have members, with their offsets.
fn groups(
    lists: &[(Arc<PlacementList<u64>>, usize)],
    count: usize,
    per_unit: usize,
    stride: usize,
) -> Result<Vec<Group<'_>>> {
    let mut groups = Vec::new();
    memory::reserve(&mut groups, lists.len() * count)?;
    for (unit, (list, first)) in lists.iter().enumerate() {
        for (i, members) in list.groups().skip(*first).take(count).enumerate() {
            if !members.is_empty() {
                groups.push(Group { members, offset: (unit * per_unit + i * stride) as u32 });
            }
        }
    }
    Ok(groups)
}
