//! One solution, at any size.

mod solve;

use solve::solve;
pub(super) use solve::{any_solution, find_columns};

use crate::board::{IntoPuzzle, Origin, Puzzle, Solution};
use crate::runtime::{Control, Result, Watch, control_setters};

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
pub struct Find<'a> {
    puzzle: Result<Puzzle>,
    seed: Option<u64>,
    control: Control<'a>,
}

impl<'a> Find<'a> {
    /// Prepares to solve a puzzle, or the empty board of a size.
    pub fn new(puzzle: impl IntoPuzzle) -> Self {
        Self { puzzle: puzzle.into_puzzle(), seed: None, control: Control::new() }
    }

    /// Asks for a random solution, the same for this seed on every machine. On an empty classical
    /// board it is also the same in every release.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = Some(seed);
        self
    }

    control_setters!();

    /// Runs the search. `None` is a proof that there is no solution.
    pub fn run(self) -> Result<Option<Solution>> {
        self.control.run(|call| {
            let puzzle = self.puzzle?;
            let found = find_columns(&puzzle, self.seed, &mut Watch::start(&call.cancel)?)?;
            Ok(found.map(|columns| Origin::of(&puzzle).solution(columns)))
        })
    }

    /// Like [`run`](Self::run), but yields the column of each row in turn. An empty torus, or an
    /// empty classical board without a seed, then takes constant memory.
    ///
    /// The time-out and the token apply to this call, not to the iterator.
    pub fn columns(self) -> Result<Option<impl ExactSizeIterator<Item = u32> + Send + use<>>> {
        let (puzzle, seed) = (self.puzzle?, self.seed);
        let found = self
            .control
            .run(|call| solve(&puzzle, seed, seed.is_some(), &mut Watch::start(&call.cancel)?))?;
        Ok(found.map(|found| (0..puzzle.size()).map(move |row| found.column(row))))
    }
}
