//! What the symmetric solutions of an empty board tell of all its solutions.

use crate::board::Symmetry;
use crate::engines::search::symmetric::SymmetricSearch;
use crate::runtime::{Cancel, Error, ErrorKind, Reporter, Result, Threads, Workers};

/// Up to here, the half-turn search takes about a millisecond.
const LARGEST_SMALL_SIZE: u32 = 17;

pub(crate) struct Symmetries<'a> {
    size: u32,
    workers: Workers<'a>,
}

impl<'a> Symmetries<'a> {
    pub fn new(size: u32, threads: Threads, cancel: &'a Cancel) -> Self {
        Self { size, workers: Workers::new(threads, size <= LARGEST_SMALL_SIZE, cancel) }
    }

    /// Checks the number of all solutions. Returns it, or with `unique` the number of classes.
    pub fn settle(&self, total: u128, unique: bool, reporter: &mut Reporter) -> Result<u128> {
        // Only on these boards is a solution its own mirror image.
        if self.size < 2 {
            return Ok(total);
        }
        // A solution that a half turn changes has eight distinct images.
        let half_turn = self.count(Symmetry::HalfTurn, reporter)?.0;
        if total % 8 != half_turn % 8 {
            return Err(Error::new(
                ErrorKind::Internal,
                format!(
                    "the count for N = {} failed its check, and is withheld: modulo 8 it is {}, \
                     but the {half_turn} half-turn symmetric solutions make {}; some unit was \
                     miscounted, so count again without the old checkpoint",
                    self.size,
                    total % 8,
                    half_turn % 8
                ),
            ));
        }
        if !unique {
            return Ok(total);
        }
        // Burnside's lemma: the classes are the mean number of solutions that a symmetry keeps.
        Ok((total + half_turn + 2 * self.count(Symmetry::QuarterTurn, reporter)?.0) / 8)
    }

    /// Counts the solutions that a turn leaves unchanged, and tells how many threads worked.
    pub fn count(&self, turn: Symmetry, reporter: &mut Reporter) -> Result<(u128, usize)> {
        let search = SymmetricSearch::new(self.size, turn);
        let count = |part, cancel: &Cancel| search.count_part(part, cancel);
        reporter.sum_scattered(self.workers, search.parts(), count)
    }
}
