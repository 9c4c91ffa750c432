//! One solution, at any size.

use std::time::Duration;

use crate::construct::formula;
use crate::vocabulary::{Openings, Watch};
use crate::{Cancel, IntoPuzzle, Puzzle, Result, Solution, Square};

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

    /// Asks for a random solution, the same for this seed on every machine. On an empty board it
    /// is also the same in every release.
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
        let columns = match solve(&self.puzzle?, self.seed, watch)? {
            None => return Ok(None),
            Some(Found::Columns(columns)) => columns,
            Some(Found::Formula { size }) => {
                watch.collect(size as usize, (0..size).map(|row| formula::column(size, row)))?
            }
        };
        Ok(Some(Solution::trusted(columns)))
    }

    /// Like [`run`](Self::run), but yields the column of each row in turn. An empty board without
    /// a seed then takes constant memory.
    ///
    /// The time-out and the token apply to this call, not to the iterator.
    pub fn columns(self) -> Result<Option<impl ExactSizeIterator<Item = u32> + Send + 'static>> {
        let watch = &mut Watch::start(&self.cancel, self.timeout)?;
        let puzzle = self.puzzle?;
        Ok(solve(&puzzle, self.seed, watch)?.map(|found| {
            (0..puzzle.size()).map(move |row| match &found {
                Found::Formula { size } => formula::column(*size, row),
                Found::Columns(columns) => columns[row as usize],
            })
        }))
    }
}

enum Found {
    Formula { size: u32 },
    Columns(Vec<u32>),
}

fn solve(puzzle: &Puzzle, seed: Option<u64>, watch: &mut Watch) -> Result<Option<Found>> {
    let size = puzzle.size();
    if !puzzle.is_constrained() && seed.is_none() {
        return Ok(formula::is_solvable(size).then_some(Found::Formula { size }));
    }
    let Some(openings) = Openings::of(puzzle, watch)? else { return Ok(None) };
    let count = openings.rows.len();
    let shift = (seed.unwrap_or(0) % count.max(1) as u64) as usize;
    let square =
        |i: usize, j: usize| Square::new(openings.rows[i], openings.columns[(j + shift) % count]);
    let (mut stack, mut next) = (Vec::new(), 0);
    while stack.len() < count {
        watch.tick(count)?;
        if next == count {
            let Some(last) = stack.pop() else { return Ok(None) };
            next = last + 1;
            continue;
        }
        let at = square(stack.len(), next);
        let clear = |(i, &j)| (1..4).all(|d| square(i, j).lines(size)[d] != at.lines(size)[d]);
        if openings.allows(at) && stack.iter().enumerate().all(clear) {
            stack.push(std::mem::take(&mut next));
        } else {
            next += 1;
        }
    }
    let chosen = stack.iter().enumerate().map(|(i, &j)| square(i, j).column).collect();
    Ok(Some(Found::Columns(openings.complete(chosen, watch)?)))
}
