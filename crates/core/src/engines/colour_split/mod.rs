//! Counting without visiting solutions. docs/algorithms.md explains the method and credits its sources.
//!
//! A diagonal has one colour, so the light and the dark queens of a solution meet only in rows and
//! columns. The count is the sum, over the rows and columns that the light queens take, of the ways
//! to place the light ones times the ways to place the dark ones. Each colour is in turn a join of
//! two lists, one on even rows and one on odd rows.
//!
//! `scheme` cuts that sum into units, `worker` cuts units into tiles, and `tile` computes one from
//! `list`s, with a `join` for each colour, written once over `vector`. The smallest boards
//! take a short cut through `small`.

mod cells;
mod class_lists;
mod columns;
mod crowding;
mod join;
mod list;
mod quarter;
mod small;
#[cfg(test)]
mod tests;
mod tile;
mod tuning;
mod worker;

use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};

use crate::board::Puzzle;
use crate::runtime::vector::VectorPath;
use crate::runtime::{Result, Watch};
use crate::units::{EVEN, Lines, ODD, Scheme};
use class_lists::ClassLists;
use join::{Items, Join, Kernels};
use quarter::Quarter;
use small::Small;
use tuning::Tuning;
pub(crate) use worker::Worker;

/// One board, and the lists that the threads counting it share.
pub(crate) struct Counter {
    scheme: Scheme,
    /// By row parity and column parity.
    quarters: [[Quarter; 2]; 2],
    kernels: Kernels,
    tuning: Tuning,
    small: OnceLock<Small>,
    /// By class. A class_lists lasts as long as some worker is on its class.
    by_class: Mutex<Vec<Weak<ClassLists>>>,
}

impl Counter {
    /// For the empty board, in the units of [`Scheme::new`].
    pub fn new(size: u32, path: VectorPath) -> Self {
        let empty = Puzzle::new(size).expect("every size that the scheme takes is a board");
        Self::over(Scheme::new(size), &empty, path)
    }

    /// For any puzzle of a size that the scheme takes, without the symmetries.
    pub fn constrained(puzzle: &Puzzle, path: VectorPath) -> Self {
        Self::over(Scheme::over(Lines { size: puzzle.size(), symmetric: false }), puzzle, path)
    }

    fn over(scheme: Scheme, puzzle: &Puzzle, path: VectorPath) -> Self {
        let quarters = Quarter::all(scheme.lines(), puzzle);
        let by_class = Mutex::new((0..=scheme.lines().count(ODD)).map(|_| Weak::new()).collect());
        let (kernels, tuning, small) = (path.make(), Tuning::MEASURED, OnceLock::new());
        Self { scheme, quarters, kernels, tuning, small, by_class }
    }

    pub fn scheme(&self) -> &Scheme {
        &self.scheme
    }

    pub fn unit_count(&self) -> u64 {
        self.scheme.unit_count()
    }

    pub fn worker(&self) -> Worker<'_> {
        Worker::new(self)
    }

    /// About the peak memory of a whole count of the empty board.
    pub fn memory_bytes(size: u32, threads: usize) -> u64 {
        let counter = Self::new(size, VectorPath::fastest());
        let lines = counter.scheme.lines();
        let class_lists = |class| -> u64 {
            counter.quarters[ODD]
                .iter()
                .map(|quarter| ClassLists::bytes(lines, quarter, class))
                .sum()
        };
        // Two classes are alive while some threads have moved on and others have not.
        let overlap =
            |class| class_lists(class) + if threads > 1 { class_lists(class - 1) } else { 0 };
        let shared = (1..=lines.count(ODD)).map(overlap).max().unwrap_or(0);
        shared + threads as u64 * (shared / 4).min(100_000_000)
    }

    /// Keeps the lists that `unit` shares with its class while no worker does, until dropped.
    pub fn hold_lists(&self, unit: u64) -> Arc<dyn Send + Sync> {
        let unit = self.scheme.units_from(unit).next();
        self.class_lists(unit.map_or(0, |unit| unit.rows[ODD].count_ones()))
    }

    fn small(&self) -> Option<&Small> {
        let lines = self.scheme.lines();
        let is_small = lines.size <= self.tuning.small_up_to;
        is_small.then(|| self.small.get_or_init(|| Small::new(lines, &self.quarters)))
    }

    fn class_lists(&self, class: u32) -> Arc<ClassLists> {
        let mut by_class = self.by_class.lock().unwrap_or_else(PoisonError::into_inner);
        by_class[class as usize].upgrade().unwrap_or_else(|| {
            let class_lists =
                Arc::new(ClassLists::new(self.scheme.lines(), &self.quarters[ODD], class));
            by_class[class as usize] = Arc::downgrade(&class_lists);
            class_lists
        })
    }

    /// The number of queens on the colour whose items have this column parity.
    fn queens(&self, column_parity: usize, even_rows: u32) -> u32 {
        let size = self.scheme.lines().size;
        let light = 2 * even_rows.count_ones() - size % 2;
        if column_parity == EVEN { light } else { size - light }
    }

    fn kernel_for(
        &self,
        column_parity: usize,
        even_rows: u32,
    ) -> fn(&Items, &mut Watch) -> Result<Box<dyn Join>> {
        let crowding = f64::from(self.queens(column_parity, even_rows).pow(2));
        let is_dense = crowding <= self.tuning.dense_up_to * f64::from(self.scheme.lines().size);
        if is_dense { self.kernels.dense } else { self.kernels.sparse }
    }
}
