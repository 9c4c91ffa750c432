//! The bitmask search that meets solutions in lexicographic order, in constant memory.

mod parts;
mod scattered;
mod scout;
mod shifting;
mod walk;

pub(crate) use parts::Parts;
use scattered::Scattered;
use scout::Scout;
use shifting::Shifting;
use walk::{Stop, Walk};

use crate::board::{Puzzle, Remainder};
use crate::runtime::{Cancel, Result};

/// A search of a puzzle's open rows from the top. It can pause and go on.
pub(crate) struct InOrder {
    remainder: Remainder,
    walk: Box<dyn Walk>,
    scout: Scout,
    /// The pauses since the last solution.
    drought: u32,
    /// The drought at which the scout is asked. Each question takes time linear in the board's size.
    patience: u32,
}

impl InOrder {
    /// `remainder` is the puzzle's, or a part of it.
    pub fn new(puzzle: &Puzzle, remainder: Remainder) -> Self {
        let walk: Box<dyn Walk> = match Shifting::new(&remainder) {
            Some(walk) => Box::new(walk),
            None => Box::new(Scattered::new(&remainder)),
        };
        let patience = 8 + puzzle.size() / 4096;
        Self { remainder, walk, scout: Scout::new(puzzle), drought: 0, patience }
    }

    /// Writes the next solution into the open rows of `columns`, or returns false if there is none.
    pub fn advance(&mut self, columns: &mut [u32], cancel: &Cancel) -> Result<bool> {
        let found = self.seek(cancel)?;
        if found {
            self.walk.write_solution(&self.remainder, columns);
        }
        Ok(found)
    }

    /// The number of solutions still to come.
    pub fn count(&mut self, cancel: &Cancel) -> Result<u128> {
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
            self.drought = self.drought.saturating_add(1);
            if self.drought >= self.patience {
                let standing = self.walk.standing(&self.remainder);
                if let Some(queens) =
                    self.scout.dead_end(&self.remainder.rows, &standing, cancel)?
                {
                    self.walk.abandon(queens);
                }
            }
        }
        self.drought = 0;
        Ok(true)
    }
}
