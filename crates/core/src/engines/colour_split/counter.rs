//! What the threads that count one board have in common.

use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};

use super::class_lists::ClassLists;
use super::join::{Items, Join, Kernels};
use super::quarter::Quarter;
use super::small::Small;
use super::tuning::Tuning;
use crate::board::Puzzle;
use crate::runtime::vector::VectorPath;
use crate::runtime::{Result, Watch};
use crate::units::{EVEN, Lines, ODD, Scheme};

/// One board, and the lists that the threads counting it share.
pub(crate) struct Counter {
    pub(super) scheme: Scheme,
    /// The quarters are indexed by row parity, then by column parity.
    pub(super) quarters: [[Quarter; 2]; 2],
    pub(super) path: VectorPath,
    kernels: Kernels,
    pub(super) tuning: Tuning,
    small: OnceLock<Small>,
    /// The lists of each class, which last as long as some worker is on that class.
    by_class: Mutex<Vec<Weak<ClassLists>>>,
    /// The lists made last are also kept between calls, since the next task is likely to need them.
    latest: Mutex<Option<Arc<ClassLists>>>,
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
        Self { scheme, quarters, path, kernels, tuning, small, by_class, latest: Mutex::default() }
    }

    pub fn unit_count(&self) -> u64 {
        self.scheme.unit_count()
    }

    pub(super) fn small(&self) -> Option<&Small> {
        let lines = self.scheme.lines();
        let is_small = lines.size <= self.tuning.small_up_to;
        is_small.then(|| self.small.get_or_init(|| Small::new(lines, &self.quarters)))
    }

    pub(super) fn class_lists(&self, class: u32) -> Arc<ClassLists> {
        let mut by_class = self.by_class.lock().unwrap_or_else(PoisonError::into_inner);
        by_class[class as usize].upgrade().unwrap_or_else(|| {
            let class_lists =
                Arc::new(ClassLists::new(self.scheme.lines(), &self.quarters[ODD], class));
            by_class[class as usize] = Arc::downgrade(&class_lists);
            *self.latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(class_lists.clone());
            class_lists
        })
    }

    /// The number of queens on the colour whose items have this column parity.
    pub(super) fn queens(&self, column_parity: usize, even_rows: u32) -> u32 {
        let size = self.scheme.lines().size;
        let light = 2 * even_rows.count_ones() - size % 2;
        if column_parity == EVEN { light } else { size - light }
    }

    pub(super) fn kernel_for(
        &self,
        column_parity: usize,
        even_rows: u32,
    ) -> fn(&Items, &mut Watch) -> Result<Box<dyn Join>> {
        let crowding = f64::from(self.queens(column_parity, even_rows).pow(2));
        let is_dense = crowding <= self.tuning.dense_up_to * f64::from(self.scheme.lines().size);
        if is_dense { self.kernels.dense } else { self.kernels.sparse }
    }
}
