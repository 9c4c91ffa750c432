//! Driving a walk: pausing it for cancellation, and leading it out of dead ends.

use super::by_regions::ByRegions;
use super::dead_ends::DeadEnds;
use super::motion::{Leaping, Sliding, Wrapping};
use super::scattered::Scattered;
use super::shifting::Shifting;
use super::walk::Walk;

use crate::board::{Puzzle, Remainder, Rules, Symmetry};
use crate::engines::search::Stop;
use crate::runtime::{Cancel, Result};

/// A search of a puzzle's open rows from the top. It can pause and go on.
pub(crate) struct InOrder {
    remainder: Remainder,
    walk: Box<dyn Walk>,
    dead_ends: DeadEnds,
    /// The pauses since the last solution.
    fruitless_pauses: u32,
    /// After this many of those, the search asks whether it is in a dead end. Each question takes
    /// time linear in the size of the board.
    patience: u32,
}

impl InOrder {
    /// `remainder` is the puzzle's. The search may leave out solutions that lack `symmetry`.
    pub fn new(puzzle: &Puzzle, remainder: Remainder, symmetry: Symmetry) -> Self {
        let attacks = puzzle.attacks();
        let first_column = remainder.columns.first().copied().unwrap_or(0);
        let walk = match attacks.rules {
            Rules::Classic => Shifting::boxed(Sliding, &remainder, first_column),
            Rules::Amazon => Shifting::boxed(Leaping, &remainder, first_column),
            Rules::Toroidal if attacks.size > u64::BITS => None,
            Rules::Toroidal => Shifting::boxed(Wrapping(attacks.size), &remainder, 0),
            Rules::Regions => Some(Box::new(ByRegions::new(puzzle, &remainder, symmetry)) as _),
        };
        let walk = walk.unwrap_or_else(|| Box::new(Scattered::new(attacks, &remainder)));
        let patience = 8 + puzzle.size() / 4096;
        Self { remainder, walk, dead_ends: DeadEnds::new(puzzle), fruitless_pauses: 0, patience }
    }

    /// Writes the next solution into the open rows of `columns`, or returns false if there is none.
    pub fn advance(&mut self, columns: &mut [u32], cancel: &Cancel) -> Result<bool> {
        let found = self.seek(cancel)?;
        if found {
            self.walk.write_solution(&self.remainder, columns);
        }
        Ok(found)
    }

    /// The number of solutions, for a search that has not started.
    pub fn count(&mut self, cancel: &Cancel) -> Result<u128> {
        self.walk.forget_order();
        let mut total = 0;
        while self.seek(cancel)? {
            total += 1;
        }
        Ok(total)
    }

    fn seek(&mut self, cancel: &Cancel) -> Result<bool> {
        loop {
            match self.walk.run() {
                Stop::Solution => break,
                Stop::End => return Ok(false),
                Stop::Pause => cancel.poll()?,
            }
            self.fruitless_pauses = self.fruitless_pauses.saturating_add(1);
            if self.fruitless_pauses >= self.patience
                && let Some(standing) = self.walk.standing(&self.remainder)
                && let Some(queens) =
                    self.dead_ends.find(&self.remainder.rows, &standing, cancel)?
            {
                self.walk.abandon(queens);
            }
        }
        self.fruitless_pauses = 0;
        Ok(true)
    }
}
