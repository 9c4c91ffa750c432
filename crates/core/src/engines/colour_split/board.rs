//! What the threads that work on one board have in common.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::class_lists::{ClassLists, KeptList};
use super::join::{Kernels, Members};
use super::list::{Placement, PlacementList};
use super::quarter::Quarter;
use super::tuning::Tuning;
use crate::board::Puzzle;
use crate::runtime::vector::VectorPath;
use crate::units::{ODD, Scheme};

/// A board to be counted in tiles, for which a member is just its diagonals.
pub(crate) type Tiles = SplitBoard<Members>;
/// A board to be surveyed, for which a member also has its columns.
pub(crate) type Survey = SplitBoard<PlacementList<Placement>>;

/// One board in its quarters, and the lists that its threads share.
pub(crate) struct SplitBoard<L> {
    pub scheme: Scheme,
    pub path: VectorPath,
    /// The quarters are indexed by row parity, then by column parity.
    pub(super) quarters: [[Quarter; 2]; 2],
    pub(super) kernels: Kernels,
    pub(super) tuning: Tuning,
    /// The lists of each class, which last as long as some worker is on that class.
    by_class: Mutex<Vec<Weak<ClassLists<L>>>>,
    /// The lists made last are also kept between calls, since the next task is likely to need them.
    latest: Mutex<Option<Arc<ClassLists<L>>>>,
}

impl<L: KeptList> SplitBoard<L> {
    /// The scheme may use the symmetries only if the puzzle is an empty board.
    pub fn new(scheme: Scheme, puzzle: &Puzzle, path: VectorPath) -> Self {
        let quarters = Quarter::all(scheme.lines(), puzzle);
        let by_class = Mutex::new((0..=scheme.lines().count(ODD)).map(|_| Weak::new()).collect());
        let (kernels, tuning) = (path.make(), Tuning::MEASURED);
        Self { scheme, path, quarters, kernels, tuning, by_class, latest: Mutex::default() }
    }

    pub(super) fn class_lists(&self, class: u32) -> Arc<ClassLists<L>> {
        let mut by_class = self.by_class.lock().unwrap_or_else(PoisonError::into_inner);
        by_class[class as usize].upgrade().unwrap_or_else(|| {
            let class_lists =
                Arc::new(ClassLists::new(self.scheme.lines(), &self.quarters[ODD], class));
            by_class[class as usize] = Arc::downgrade(&class_lists);
            *self.latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(class_lists.clone());
            class_lists
        })
    }

    /// Roughly the most memory that `threads` threads hold on their way through the whole board.
    pub fn memory_bytes(&self, threads: usize) -> u64 {
        let lines = self.scheme.lines();
        let of_class = |class| -> u64 {
            let bytes = |quarter| ClassLists::<L>::bytes(lines, quarter, class);
            self.quarters[ODD].iter().map(bytes).sum()
        };
        // Two classes are alive while some threads have moved on and others have not.
        let overlap = |class| of_class(class) + if threads > 1 { of_class(class - 1) } else { 0 };
        let shared = (1..=lines.count(ODD)).map(overlap).max().unwrap_or(0);
        shared + threads as u64 * (shared / 4).min(100_000_000)
    }
}
