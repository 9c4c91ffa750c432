//! A bitmask count, cut into parts for threads and progress.

use std::sync::{Mutex, PoisonError};

use super::dead_ends::DeadEnds;
use super::search::InOrder;
use crate::board::{Puzzle, Remainder, Rules, Symmetry};
use crate::engines::bits::bits;
use crate::runtime::{Cancel, Result};

/// Up to this many open rows, a count is over too soon to be worth cutting finely.
const SMALL: usize = 12;

/// One part for each choice of squares in the first open rows.
pub(crate) struct InOrderParts {
    puzzle: Puzzle,
    remainder: Option<Remainder>,
    /// What each part leaves open of the first rows.
    openings: Vec<Vec<u64>>,
    /// Handed on from part to part, so that each need not solve the whole puzzle again.
    dead_ends: Mutex<DeadEnds>,
}

impl InOrderParts {
    pub fn new(puzzle: &Puzzle) -> Result<Self> {
        let remainder = Remainder::of(puzzle)?;
        // Each part of a region board would repeat the deductions that the others make.
        let is_coarse = puzzle.rules() == Rules::Regions;
        let openings = match &remainder {
            Some(remainder) => openings(&remainder.open, is_coarse),
            None => Vec::new(),
        };
        Ok(Self {
            puzzle: puzzle.clone(),
            remainder,
            openings,
            dead_ends: Mutex::new(DeadEnds::new(puzzle)),
        })
    }

    /// How many parts there are. Their counts add up to the puzzle's.
    pub fn part_count(&self) -> u64 {
        self.openings.len() as u64
    }

    /// The solutions in one part.
    pub fn count(&self, part: u64, cancel: &Cancel) -> Result<u128> {
        cancel.poll()?;
        let Some(mut remainder) = self.remainder.clone() else { return Ok(0) };
        let rows = &self.openings[part as usize];
        remainder.open[..rows.len()].copy_from_slice(rows);
        let dead_ends = || self.dead_ends.lock().unwrap_or_else(PoisonError::into_inner);
        let mut search = InOrder::new(&self.puzzle, remainder, Symmetry::None);
        search.dead_ends.clone_from(&dead_ends());
        let count = search.count(cancel)?;
        *dead_ends() = search.dead_ends;
        Ok(count)
    }
}

fn openings(open: &[u64], is_coarse: bool) -> Vec<Vec<u64>> {
    let squares = |row: usize| bits(open[row]).map(|column| 1 << column);
    match open.len() {
        0 => vec![Vec::new()],
        rows if rows <= SMALL || is_coarse => squares(0).map(|first| vec![first]).collect(),
        _ => {
            squares(0).flat_map(|first| squares(1).map(move |second| vec![first, second])).collect()
        }
    }
}
