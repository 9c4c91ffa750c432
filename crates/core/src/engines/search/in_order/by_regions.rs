//! The solutions of a region board in lexicographic order.
//!
//! Filling the rows from the top would give that order, but can take an age under a hopeless first
//! queen. So each part of the board is first searched freely. If it has few solutions they are
//! sorted, and only otherwise is the part split at its first open square.

use super::walk::Walk;
use crate::board::{Puzzle, Remainder, Symmetry};
use crate::engines::search::Stop;
use crate::engines::search::regions::RegionSearch;

/// A part with more solutions than this is split.
const FEW: usize = 8;

/// A step takes some microseconds.
const STEPS_PER_PAUSE: u32 = 256;

pub(super) struct ByRegions {
    search: RegionSearch,
    /// The parts still to be searched, with the current one last.
    parts: Vec<Vec<u64>>,
    /// The current part's solutions so far.
    found: Vec<Vec<u32>>,
    /// The solutions of the last finished part that are still to come, with the next one last.
    ready: Vec<Vec<u32>>,
    latest: Vec<u32>,
    is_sorting: bool,
    steps: u32,
}

impl ByRegions {
    pub fn new(puzzle: &Puzzle, remainder: &Remainder, symmetry: Symmetry) -> Self {
        let mut board = RegionSearch::board_of(puzzle);
        for (depth, &row) in remainder.rows.iter().enumerate() {
            board[row as usize] = remainder.open_from(depth, 0);
        }
        let mut search = RegionSearch::new(board.len(), puzzle.regions()).symmetry(symmetry);
        search.start(&board);
        let (found, ready, latest) = Default::default();
        Self { search, parts: vec![board], found, ready, latest, is_sorting: true, steps: 0 }
    }

    /// Tells why to stop, if the walk has come to a solution or to its end.
    fn step(&mut self) -> Option<Stop> {
        if let Some(next) = self.ready.pop() {
            self.latest = next;
            return Some(Stop::Solution);
        }
        match self.search.step() {
            Stop::Solution if !self.is_sorting => {
                self.latest.clear();
                self.latest.extend(self.search.columns());
                return Some(Stop::Solution);
            }
            Stop::Solution if self.found.len() < FEW => {
                self.found.push(self.search.columns().collect());
            }
            Stop::Solution => self.split(),
            Stop::Pause => {}
            Stop::End if self.parts.pop().is_none() => return Some(Stop::End),
            Stop::End => {
                self.found.sort_unstable_by(|one, other| other.cmp(one));
                self.ready.append(&mut self.found);
                self.parts.last().inspect(|next| self.search.start(next));
            }
        }
        None
    }

    fn split(&mut self) {
        let mut later = self.parts.pop().expect("a solution comes from a part");
        let has_solutions = self.search.settle(&mut later);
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

/// This walk finds its own way out of dead ends.
impl Walk for ByRegions {
    fn run(&mut self) -> Stop {
        while self.steps < STEPS_PER_PAUSE {
            self.steps += 1;
            if let Some(stop) = self.step() {
                return stop;
            }
        }
        self.steps = 0;
        Stop::Pause
    }

    fn write_solution(&self, _: &Remainder, columns: &mut [u32]) {
        columns.copy_from_slice(&self.latest);
    }

    fn forget_order(&mut self) {
        self.is_sorting = false;
    }
}
