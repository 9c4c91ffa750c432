//! The lists on odd rows, which every run of a class uses, shared between threads.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::join::Members;
use super::list::{Member, Placement, PlacementList};
use super::quarter::Quarter;
use crate::runtime::{Result, Watch};
use crate::units::{Class, EVEN, Lines, ODD};

/// The form in which a list is kept.
pub(crate) trait KeptList {
    type Member: Member;
    const BYTES_A_MEMBER: f64;
    /// The most memory for one quarter's lists. Beyond it, each worker builds the part that it needs,
    /// which on such large boards is little beside the join.
    const BUDGET: f64;
}

impl KeptList for Members {
    type Member = u64;
    const BYTES_A_MEMBER: f64 = 10.0;
    const BUDGET: f64 = 400e6;
}

impl KeptList for PlacementList<Placement> {
    type Member = Placement;
    const BYTES_A_MEMBER: f64 = 16.0;
    const BUDGET: f64 = 200e6;
}

/// A class, and its lists.
pub(super) struct ClassLists<L> {
    pub class: Class,
    /// For each column parity there is a list for each set of light rows, or none at all if they
    /// would exceed the budget.
    lists: [Vec<OnceLock<Arc<L>>>; 2],
}

impl<L: KeptList> ClassLists<L> {
    pub fn new(lines: Lines, odd_quarters: &[Quarter; 2], class: u32) -> Self {
        let lists = odd_quarters.each_ref().map(|quarter| {
            let is_shared = Self::bytes(lines, quarter, class) > 0;
            vec![OnceLock::new(); if is_shared { lines.all(ODD) as usize + 1 } else { 0 }]
        });
        Self { class: Class::new(lines, class), lists }
    }

    /// About how much memory a quarter's shared lists take.
    pub fn bytes(lines: Lines, quarter: &Quarter, class: u32) -> u64 {
        let queens = quarter.rows((1 << class) - 1).count_ones();
        let sets =
            |of: u32| (0..queens).map(|i| f64::from(of - i) / f64::from(i + 1)).product::<f64>();
        let folds = lines.symmetric && lines.size % 2 == 1 && quarter.column_parity == EVEN;
        let groups =
            sets(lines.count(ODD)) * sets(quarter.width as u32) / if folds { 2.0 } else { 1.0 };
        let bytes = groups * (8.0 + L::BYTES_A_MEMBER * quarter.typical_group(queens));
        if bytes <= L::BUDGET { bytes as u64 } else { 0 }
    }

    /// Only the slices that start with the first column set can use a whole list.
    pub fn are_shared(&self, column_parity: usize, range: &Range<usize>) -> bool {
        range.start == 0 && !self.lists[column_parity].is_empty()
    }

    /// A list whose first groups are those of a `range` of the class's column sets.
    pub fn list(
        &self,
        quarter: &Quarter,
        light_rows: u32,
        range: Range<usize>,
        arrange: impl FnOnce(PlacementList<L::Member>, &mut Watch) -> Result<L>,
        watch: &mut Watch,
    ) -> Result<Arc<L>> {
        let sets = &self.class.column_sets[quarter.column_parity];
        let build = |sets| {
            arrange(PlacementList::new(quarter, light_rows, sets, watch)?, watch).map(Arc::new)
        };
        if !self.are_shared(quarter.column_parity, &range) {
            return build(&sets[range]);
        }
        // Two threads may both build a list. That is rare, and neither has to wait.
        let place = &self.lists[quarter.column_parity][light_rows as usize];
        let list = place.get().cloned().map_or_else(|| build(sets), Ok)?;
        Ok(place.get_or_init(|| list).clone())
    }
}
