//! A puzzle seen from its first open row, where lexicographic order cuts it.

use crate::board::{Kind, Puzzle, Remainder};
use crate::runtime::{Error, Result};
use crate::units::{Batches, Lines, Scheme};

/// A puzzle that is within the limits of a listing.
#[derive(Clone, Debug)]
pub(crate) struct Subpuzzle {
    pub puzzle: Puzzle,
    /// This is `None` if there is plainly no solution.
    remainder: Option<Remainder>,
}

impl Subpuzzle {
    pub fn new(puzzle: Puzzle) -> Result<Self> {
        Ok(Self { remainder: Remainder::of(&puzzle)?, puzzle })
    }

    /// Like [`new`](Self::new), for a job that must count all the solutions.
    pub fn countable(puzzle: Puzzle, job: &str, instead: &str) -> Result<Self> {
        let refusal = || {
            Error::limit(format!(
                "{job} counts solutions, and takes no more than those of the empty board of N = {}; \
                 {instead}",
                Scheme::MAX_SIZE
            ))
        };
        let is_classical = match puzzle.kind() {
            Kind::ClassicalEmpty if puzzle.size() > Scheme::MAX_SIZE => return Err(refusal()),
            Kind::ClassicalEmpty | Kind::ClassicalConstrained => true,
            // Their solutions may be far fewer than the guess.
            Kind::VariantEmpty | Kind::VariantConstrained | Kind::Regions => false,
        };
        let subpuzzle = Self::new(puzzle)?;
        // The guess for the largest empty board is 9.3e20.
        if is_classical && subpuzzle.guess() > 1e21 { Err(refusal()) } else { Ok(subpuzzle) }
    }

    pub fn open_rows(&self) -> &[u32] {
        self.remainder.as_ref().map_or(&[], |remainder| &remainder.rows)
    }

    /// The columns where the first open row's queen may stand, from the left.
    pub fn choices(&self) -> Vec<u32> {
        let Some(Remainder { columns, open, .. }) = &self.remainder else { return Vec::new() };
        let is_open = |&(j, _): &(usize, &u32)| open[0] >> j & 1 == 1;
        columns.iter().enumerate().filter(is_open).map(|(_, &column)| column).collect()
    }

    /// The solutions with the first open row's queen in `column`.
    pub fn under(&self, column: u32) -> Result<Puzzle> {
        self.puzzle.clone().with_queens([(self.open_rows()[0], column)])
    }

    /// The solutions with that queen in a column that `is_kept`.
    pub fn narrowed(&self, is_kept: impl Fn(u32) -> bool) -> Result<Puzzle> {
        let others = self.choices().into_iter().filter(|&column| !is_kept(column));
        self.puzzle.clone().with_blocked(others.map(|column| (self.open_rows()[0], column)))
    }

    /// The number of classical solutions, often within a factor of five: the other queens leave a
    /// row about a sixth of its open squares.
    pub fn guess(&self) -> f64 {
        let Some(remainder) = &self.remainder else { return 0.0 };
        remainder.open.iter().map(|open| f64::from(open.count_ones()) / 6.0).product()
    }

    /// About how many solutions a search lists in the time that the colour split takes for them all.
    /// That grows with the open rows, and with the units, of which even the empty ones cost time.
    pub fn break_even(&self) -> f64 {
        let power_of_four = |exponent: usize| (0..exponent).fold(1.0_f64, |power, _| 4.0 * power);
        let by_rows = power_of_four(self.open_rows().len()) / power_of_four(6);
        let by_units = power_of_four(self.puzzle.size().min(64) as usize) / power_of_four(12);
        by_rows.max(by_units).max(10_000.0)
    }

    /// The units of the colour split, if that is likely to be quicker than a search.
    ///
    /// This choice decides which samples a seed gives. So it and the two numbers that it compares are
    /// frozen, follow no engine's tuning, and use only arithmetic that rounds alike everywhere.
    pub fn lines(&self) -> Option<Lines> {
        let symmetric = match self.puzzle.kind() {
            Kind::ClassicalEmpty => true,
            Kind::ClassicalConstrained => false,
            Kind::VariantEmpty | Kind::VariantConstrained | Kind::Regions => return None,
        };
        let size = self.puzzle.size();
        let is_quicker = Batches::exist_for(size) && self.guess() >= self.break_even();
        is_quicker.then_some(Lines { size, symmetric })
    }
}
