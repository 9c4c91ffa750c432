//! One solution, at any size.

mod solve;

use std::time::Duration;

use solve::solve;
pub(super) use solve::{any_solution, find_columns};

use crate::board::{IntoPuzzle, Puzzle, Solution};
use crate::runtime::{Cancel, Result, Watch};

/// One solution of a puzzle, or `None` if it has none.
///
/// ```
/// use queenside::{Puzzle, find};
///
/// let puzzle = Puzzle::new(8)?.with_queens([(0, 1), (4, 3)])?;
/// assert_eq!(find(puzzle)?.unwrap().columns(), [1, 5, 0, 6, 3, 7, 2, 4]);
/// assert_eq!(find(3)?, None);
/// # Ok::<(), queenside::Error>(())
/// ```
pub fn find(puzzle: impl IntoPuzzle) -> Result<Option<Solution>> {
    Find::new(puzzle).run()
}

/// [`find`] with options.
#[derive(Debug)]
#[must_use]
pub struct Find {
    puzzle: Result<Puzzle>,
    seed: Option<u64>,
    timeout: Option<Duration>,
    cancel: Cancel,
}

impl Find {
    /// Prepares to solve a puzzle, or the empty board of a size.
    pub fn new(puzzle: impl IntoPuzzle) -> Self {
        Self { puzzle: puzzle.into_puzzle(), seed: None, timeout: None, cancel: Cancel::new() }
    }

    /// Asks for a random solution, the same for this seed on every machine. On an empty classical
    /// board it is also the same in every release.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = Some(seed);
        self
    }

    /// Gives up after this long, with [`ErrorKind::TimedOut`](crate::ErrorKind::TimedOut).
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = Some(timeout);
        self
    }

    /// Stops when `cancel` fires.
    pub fn cancel(mut self, cancel: &Cancel) -> Self {
        self.cancel = cancel.clone();
        self
    }

    /// Runs the search. `None` is a proof that there is no solution.
    pub fn run(self) -> Result<Option<Solution>> {
        let watch = &mut Watch::start(&self.cancel, self.timeout)?;
        Ok(find_columns(&self.puzzle?, self.seed, watch)?.map(Solution::trusted))
    }

    /// Like [`run`](Self::run), but yields the column of each row in turn. An empty torus, or an
    /// empty classical board without a seed, then takes constant memory.
    ///
    /// The time-out and the token apply to this call, not to the iterator.
    pub fn columns(self) -> Result<Option<impl ExactSizeIterator<Item = u32> + Send + 'static>> {
        let watch = &mut Watch::start(&self.cancel, self.timeout)?;
        let puzzle = self.puzzle?;
        let found = solve(&puzzle, self.seed, self.seed.is_some(), watch)?;
        Ok(found.map(|found| (0..puzzle.size()).map(move |row| found.column(row))))
    }
}
