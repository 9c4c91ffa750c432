//! The solutions of a region board in lexicographic order.
//!
//! Filling the rows from the top would give that order, but can take an age under a hopeless first
//! queen. So each part of the board is first searched freely. If it has few solutions they are
//! sorted, and only otherwise is the part split at its first open square.

use super::search::{RegionSearch, RegionStop};

/// A part with more solutions than this is split.
const FEW: usize = 8;

pub(crate) struct SortedRegionSearch {
    search: RegionSearch,
    /// The parts still to be searched, with the current one last.
    parts: Vec<Vec<u64>>,
    /// The current part's solutions so far.
    found: Vec<Vec<u32>>,
    /// The solutions of the last finished part that are still to come, with the next one last.
    ready: Vec<Vec<u32>>,
    latest: Vec<u32>,
    is_sorting: bool,
}

impl SortedRegionSearch {
    /// `board` has a word of open squares for each row, and `regions` the region of each square.
    pub fn new(regions: &[u32], board: Vec<u64>) -> Self {
        let mut search = RegionSearch::new(board.len(), regions);
        search.start(&board);
        let (found, ready, latest) = Default::default();
        Self { search, parts: vec![board], found, ready, latest, is_sorting: true }
    }

    /// Lets the solutions come in any order, which is quicker. No step may have been made yet.
    pub fn stop_sorting(&mut self) {
        self.is_sorting = false;
    }

    /// The solution that the latest step met.
    pub fn columns(&self) -> &[u32] {
        &self.latest
    }

    pub fn step(&mut self) -> RegionStop {
        if let Some(next) = self.ready.pop() {
            self.latest = next;
            return RegionStop::Solution;
        }
        match self.search.step() {
            RegionStop::Solution if !self.is_sorting => {
                self.latest.clear();
                self.latest.extend(self.search.columns());
                return RegionStop::Solution;
            }
            RegionStop::Solution if self.found.len() < FEW => {
                self.found.push(self.search.columns().collect());
            }
            RegionStop::Solution => self.split(),
            RegionStop::Undecided => {}
            RegionStop::End if self.parts.pop().is_none() => return RegionStop::End,
            RegionStop::End => {
                self.found.sort_unstable_by(|one, other| other.cmp(one));
                self.ready.append(&mut self.found);
                self.parts.last().inspect(|next| self.search.start(next));
            }
        }
        RegionStop::Undecided
    }

    fn split(&mut self) {
        let mut later = self.parts.pop().expect("a solution comes from a part");
        let has_solutions = self.search.deducer.settle(&mut later).is_ok();
        debug_assert!(has_solutions);
        let row = later.iter().position(|open| !open.is_power_of_two());
        let row = row.expect("a part with several solutions has an undecided row");
        let mut earlier = later.clone();
        earlier[row] = 1 << later[row].trailing_zeros();
        later[row] ^= earlier[row];
        self.found.clear();
        self.search.start(&earlier);
        self.parts.extend([later, earlier]);
    }
}
