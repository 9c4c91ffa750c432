//! A bitmask count, cut into parts for threads and progress.

use std::cmp::Ordering;
use std::sync::{Mutex, PoisonError};

use super::dead_ends::DeadEnds;
use super::search::InOrder;
use crate::board::{Kind, Puzzle, Remainder, Rules, Symmetry};
use crate::runtime::{Cancel, Result};

/// Up to this many open rows, a count is over too soon to be worth cutting finely.
const SMALL: usize = 12;

/// One part for each choice of squares in the first open rows.
pub(crate) struct InOrderParts {
    puzzle: Puzzle,
    remainder: Option<Remainder>,
    openings: Vec<Opening>,
    /// Handed on from part to part, so that each need not solve the whole puzzle again.
    dead_ends: Mutex<DeadEnds>,
}

struct Opening {
    /// What is left open of the first rows.
    rows: Vec<u64>,
    /// This is 2 if the part also stands for its mirror image.
    weight: u128,
}

impl InOrderParts {
    pub fn new(puzzle: &Puzzle) -> Result<Self> {
        let remainder = Remainder::of(puzzle)?;
        let is_symmetric = match puzzle.kind() {
            Kind::ClassicalEmpty => true,
            Kind::ClassicalConstrained
            | Kind::VariantEmpty
            | Kind::VariantConstrained
            | Kind::Regions => false,
        };
        // Each part of a region board would repeat the deductions that the others make.
        let is_coarse = puzzle.rules() == Rules::Regions;
        let openings = match &remainder {
            Some(remainder) => openings(&remainder.open, is_symmetric, is_coarse),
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

    /// The solutions that one part stands for.
    pub fn count(&self, part: u64, cancel: &Cancel) -> Result<u128> {
        cancel.poll()?;
        let Some(mut remainder) = self.remainder.clone() else { return Ok(0) };
        let Opening { rows, weight } = &self.openings[part as usize];
        remainder.open[..rows.len()].copy_from_slice(rows);
        let dead_ends = || self.dead_ends.lock().unwrap_or_else(PoisonError::into_inner);
        let mut search = InOrder::new(&self.puzzle, remainder, Symmetry::None);
        search.dead_ends.clone_from(&dead_ends());
        let count = search.count(cancel)?;
        *dead_ends() = search.dead_ends;
        Ok(weight * count)
    }
}

fn openings(open: &[u64], is_symmetric: bool, is_coarse: bool) -> Vec<Opening> {
    let size = open.len();
    if size < 2 {
        return vec![Opening { rows: Vec::new(), weight: 1 }];
    }
    let squares = |row: u64| (0..size).filter(move |j| row >> j & 1 == 1);
    let mut openings = Vec::new();
    for first in squares(open[0]) {
        // Mirroring pairs each solution with one whose first off-centre queen is on the right.
        let (weight, second_row) = match (is_symmetric, (2 * first + 1).cmp(&size)) {
            (false, _) => (1, open[1]),
            (true, Ordering::Less) => (2, open[1]),
            (true, Ordering::Equal) => (2, (1 << first) - 1),
            (true, Ordering::Greater) => break,
        };
        let opening = |second| Opening { rows: vec![1 << first, second], weight };
        if size <= SMALL || is_coarse {
            openings.push(opening(second_row));
        } else {
            openings.extend(squares(second_row).map(|second| opening(1 << second)));
        }
    }
    openings
}
