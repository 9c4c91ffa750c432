//! The lists on odd rows, which every run of a class uses, shared between threads.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::list::{Member, PlacementList};
use super::quarter::Quarter;
use crate::runtime::{Result, Watch};
use crate::units::{Class, EVEN, Lines, ODD};

/// The most memory for one quarter's lists. Beyond it, each worker builds the part that it needs,
/// which on such large boards is little beside the join.
const BUDGET: f64 = 320e6;

/// A class, and its lists.
pub(super) struct ClassLists<M> {
    pub class: Class,
    /// For each column parity there is a list for each set of light rows, or none at all if they
    /// would exceed the budget.
    lists: [Vec<OnceLock<Arc<PlacementList<M>>>>; 2],
}

impl<M: Member> ClassLists<M> {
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
        let bytes = groups * (8.0 + size_of::<M>() as f64 * quarter.typical_group(queens));
        if bytes <= BUDGET { bytes as u64 } else { 0 }
    }

    pub fn are_shared(&self, column_parity: usize) -> bool {
        !self.lists[column_parity].is_empty()
    }

    /// A list that has groups for a `range` of the class's column sets, and the first of those groups.
    pub fn list(
        &self,
        quarter: &Quarter,
        light_rows: u32,
        range: Range<usize>,
        watch: &mut Watch,
    ) -> Result<(Arc<PlacementList<M>>, usize)> {
        let sets = &self.class.column_sets[quarter.column_parity];
        let mut build = |sets| PlacementList::new(quarter, light_rows, sets, watch).map(Arc::new);
        let Some(place) = self.lists[quarter.column_parity].get(light_rows as usize) else {
            return Ok((build(&sets[range])?, 0));
        };
        // Two threads may both build a list. That is rare, and neither has to wait.
        let list = place.get().cloned().map_or_else(|| build(sets), Ok)?;
        Ok((place.get_or_init(|| list).clone(), range.start))
    }
}
