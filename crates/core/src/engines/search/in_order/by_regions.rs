//! The search for boards of regions, as a walk.

use super::walk::{Walk, WalkStop};
use crate::board::{Puzzle, Remainder};
use crate::engines::search::regions::{RegionSearch, RegionStop, SortedRegionSearch};

/// A step takes some microseconds.
const STEPS_PER_PAUSE: u32 = 256;

pub(super) struct ByRegions {
    search: SortedRegionSearch,
    steps: u32,
}

impl ByRegions {
    pub fn new(puzzle: &Puzzle, remainder: &Remainder) -> Self {
        let mut board = RegionSearch::board_of(puzzle);
        for (depth, &row) in remainder.rows.iter().enumerate() {
            board[row as usize] = remainder.open_from(depth, 0);
        }
        Self { search: SortedRegionSearch::new(puzzle.regions(), board), steps: 0 }
    }
}

impl Walk for ByRegions {
    fn run(&mut self) -> WalkStop {
        while self.steps < STEPS_PER_PAUSE {
            self.steps += 1;
            match self.search.step() {
                RegionStop::Solution => return WalkStop::Solution,
                RegionStop::Undecided => {}
                RegionStop::End => return WalkStop::End,
            }
        }
        self.steps = 0;
        WalkStop::Pause
    }

    fn write_solution(&self, _: &Remainder, columns: &mut [u32]) {
        columns.copy_from_slice(self.search.columns());
    }

    /// This walk finds its own way out of dead ends.
    fn standing(&self, _: &Remainder) -> Option<Vec<u32>> {
        None
    }

    fn abandon(&mut self, _: usize) {}

    fn forget_order(&mut self) {
        self.search.stop_sorting();
    }
}
