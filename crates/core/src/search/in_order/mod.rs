//! The bitmask search that meets solutions in lexicographic order, in constant memory.

mod descent;
mod parts;
mod scattered;
mod shifting;

use descent::{Descent, Stop};
pub(crate) use parts::Parts;
use scattered::Scattered;
use shifting::Shifting;

use crate::vocabulary::{Cancel, Remainder, Result};

/// Queens placed between polls: a millisecond's work at most.
const STRETCH: u32 = 1 << 14;

/// A search of a puzzle's open rows from the top. It can pause and go on.
pub(crate) struct InOrder {
    remainder: Remainder,
    search: Search,
}

enum Search {
    Shifting(Box<Descent<Shifting>>),
    Scattered(Box<Descent<Scattered>>),
}

impl InOrder {
    pub fn new(remainder: Remainder) -> Self {
        let search = match Shifting::new(&remainder) {
            Some(board) => Search::Shifting(Box::new(Descent::new(board))),
            None => Search::Scattered(Box::new(Descent::new(Scattered::new(&remainder)))),
        };
        Self { remainder, search }
    }

    /// Writes the next solution into the open rows of `columns`, or returns false if there is none.
    pub fn advance(&mut self, columns: &mut [u32], cancel: &Cancel) -> Result<bool> {
        let found = self.seek(cancel)?;
        if found {
            match &self.search {
                Search::Shifting(descent) => descent.write(&self.remainder, columns),
                Search::Scattered(descent) => descent.write(&self.remainder, columns),
            }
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
            let stop = match &mut self.search {
                Search::Shifting(descent) => descent.run(),
                Search::Scattered(descent) => descent.run(),
            };
            match stop {
                Stop::Solution => return Ok(true),
                Stop::End => return Ok(false),
                Stop::Pause => cancel.poll()?,
            }
        }
    }
}
