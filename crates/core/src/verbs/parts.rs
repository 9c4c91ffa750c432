//! A search that is cut into parts, for threads and progress.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::subpuzzle::Subpuzzle;
use crate::board::{Puzzle, Rules, Square};
use crate::runtime::{Call, Cancel, ErrorKind, Result};

/// Up to this many open rows, a search takes about a millisecond, and is one part.
const SMALL: usize = 9;
/// Up to this many, one row gives parts enough.
const MIDDLING: usize = 12;
/// Each part costs time linear in N to set up, so a larger board is cut at one row only.
const LARGEST_CUT_TWICE: u32 = 256;

/// The searches poll their token after a fixed number of steps, so a trial counts polls: some
/// milliseconds' worth.
const TRIAL_POLLS: u32 = 16;
/// Each part polls once as it starts, and that many starts cost as much as the steps between polls.
const PARTS_PER_POLL: u32 = 32;

/// Counts the solutions of one part.
pub(super) type CountPart<'a> = &'a (dyn Fn(&Puzzle, &Cancel) -> Result<u128> + Sync);

/// Each part is the puzzle with some further queens, its opening.
pub(super) struct Parts<'a> {
    puzzle: &'a Puzzle,
    openings: Vec<Vec<Square>>,
    /// Whether the search is no job for threads.
    pub is_small: bool,
}

impl<'a> Parts<'a> {
    pub fn new(puzzle: &'a Puzzle, openings: Vec<Vec<Square>>) -> Self {
        Self { puzzle, openings, is_small: puzzle.open_row_count() <= SMALL }
    }

    /// One part for each choice of queens in the first open rows, in lexicographic order.
    pub fn in_order(puzzle: &'a Puzzle) -> Result<Self> {
        if puzzle.open_row_count() <= SMALL {
            return Ok(Self::new(puzzle, vec![Vec::new()]));
        }
        let whole = Subpuzzle::new(puzzle.clone())?;
        let (rows, mut openings) = (whole.open_rows(), Vec::new());
        // Each part of a region board repeats the deductions that the others make.
        let is_costly = puzzle.size() > LARGEST_CUT_TWICE || puzzle.rules() == Rules::Regions;
        for first in whole.choices() {
            let queen = Square::new(rows[0], first);
            if rows.len() <= MIDDLING || is_costly {
                openings.push(vec![queen]);
            } else {
                let seconds = Subpuzzle::new(whole.under(first)?)?.choices().into_iter();
                openings.extend(seconds.map(|second| vec![queen, Square::new(rows[1], second)]));
            }
        }
        Ok(Self::new(puzzle, openings))
    }

    fn part(&self, number: usize) -> Result<Puzzle> {
        self.puzzle.clone().with_queens(self.openings[number].iter().copied())
    }

    pub fn all(&self) -> Vec<usize> {
        (0..self.openings.len()).collect()
    }

    /// Gives `work` each of `parts`, by its place among them, and `collect` what comes of it.
    /// Returns how many threads worked.
    pub fn run<T: Send>(
        &self,
        parts: &[usize],
        call: &mut Call,
        work: impl Fn(usize, &Puzzle, &Cancel) -> Result<T> + Sync,
        collect: impl FnMut(usize, &T),
    ) -> Result<usize> {
        let work = |place, cancel: &Cancel| work(place, &self.part(parts[place])?, cancel);
        let (workers, progress) = call.workers(self.is_small);
        workers.run_scattered(parts.len(), work, progress, collect)
    }

    /// The total, and how many threads worked.
    pub fn sum(&self, count: CountPart, call: &mut Call) -> Result<(u128, usize)> {
        let count = |number, cancel: &Cancel| count(&self.part(number)?, cancel);
        let (workers, progress) = call.workers(self.is_small);
        workers.sum_scattered(self.openings.len(), count, progress)
    }

    /// Counts on the calling thread, or soon gives `None`. Constraints can make a small job of any
    /// board, and trying is the surest way to tell.
    pub fn trial(&self, count: CountPart, cancel: &Cancel) -> Result<Option<u128>> {
        let spent = Arc::new(AtomicU32::new(0));
        let (tally, caller) = (spent.clone(), cancel.clone());
        let out_of_steps = Cancel::when(move || {
            tally.fetch_add(PARTS_PER_POLL, Relaxed) > TRIAL_POLLS * PARTS_PER_POLL
                || caller.is_cancelled()
        });
        let count = |number| {
            let count = count(&self.part(number)?, &out_of_steps);
            spent.fetch_sub(PARTS_PER_POLL - 1, Relaxed);
            count
        };
        match (0..self.openings.len()).map(count).sum::<Result<u128>>() {
            Err(error) if error.kind() == ErrorKind::Cancelled => cancel.poll().map(|()| None),
            outcome => outcome.map(Some),
        }
    }
}
