//! Counting solutions.

mod constrained;
mod counted;
mod job;
mod plan;
mod runner;
mod torus;
mod variants;
mod ways;

use std::path::PathBuf;

pub use counted::Counted;
use job::{CountJob, CountOptions};
pub use plan::Plan;
pub use runner::TaskRunner;

use super::backends::Engine;
use crate::board::{IntoPuzzle, Method, Puzzle, Symmetry};
use crate::runtime::{Control, Device, Result, control_setters, setters};

/// The number of solutions of a puzzle, by the fastest engine on all cores. [`Count`] has the
/// options.
///
/// ```
/// assert_eq!(queenside::count(8)?, 92);
/// # Ok::<(), queenside::Error>(())
/// ```
pub fn count(puzzle: impl IntoPuzzle) -> Result<u128> {
    Ok(Count::new(puzzle).run()?.total())
}

/// A count with options.
///
/// An empty board may have up to 30 rows, and a board with constraints up to 64 open rows.
///
/// ```
/// use queenside::Count;
///
/// assert_eq!(Count::new(8).unique(true).threads(1).run()?.total(), 12);
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Debug)]
#[must_use = "nothing happens until `run`"]
pub struct Count<'a> {
    puzzle: Result<Puzzle>,
    options: CountOptions,
    control: Control<'a>,
}

impl<'a> Count<'a> {
    /// A count of all the solutions of `puzzle`, by the fastest engine on all cores.
    pub fn new(puzzle: impl IntoPuzzle) -> Self {
        Self {
            puzzle: puzzle.into_puzzle(),
            options: CountOptions::default(),
            control: Control::new(),
        }
    }

    setters! {
        /// How to search. The total is the same.
        method: Method => options,
        /// Keeps to one engine, so that one count can check another. The total is the same.
        ///
        /// This takes an empty board with N >= 4 and [`Method::Auto`]. Beside a GPU, it is the engine of
        /// the CPU's recounts. For a [`plan`](Self::plan), give it to each [`TaskRunner`] instead.
        engine: Engine => options,
        /// Counts classes under rotation and reflection, not solutions. The board must be empty.
        unique: bool => options,
        /// Counts only the solutions that this turn leaves unchanged. Such a count takes an empty board up
        /// to N = 64, and has no checkpoints, shards, plans or GPU.
        symmetry: Symmetry => options,
        /// What to count on. The default is the CPU; the total and the checkpoint are the same.
        ///
        /// A GPU takes an empty board and [`Method::Auto`]. The [`threads`](Self::threads) then recount
        /// random parts of its work, and the count fails if they disagree with it. The tasks of a
        /// [`plan`](Self::plan) carry the device to the workers, and each opens its own.
        device: Device => options,
    }

    /// Logs finished work to a file, and resumes from the file if it exists.
    ///
    /// This takes an empty board with N >= 4 and [`Method::Auto`]. The file is refused, and left as
    /// it is, if it is of another board or a newer format, is no checkpoint, or is in use.
    pub fn checkpoint(mut self, path: impl Into<PathBuf>) -> Self {
        self.options.checkpoint = Some(path.into());
        self
    }

    /// Computes only share `index` of `of`, numbered from 0. The shares add up to the count, and
    /// [`merge`](crate::merge) does that from their checkpoints.
    ///
    /// This takes an empty board with N >= 4 and [`Method::Auto`], without `unique`.
    pub fn shard(mut self, index: u32, of: u32) -> Self {
        self.options.shard = Some((index, of));
        self
    }

    control_setters!();

    /// Runs the count. If it is stopped, a checkpoint keeps the work so far.
    pub fn run(self) -> Result<Counted> {
        let job = CountJob::new(self.puzzle?, self.options)?;
        self.control.run(|call| job.conclude(ways::run(&job, call)?, call))
    }

    /// Prepares the count for other processes to compute, and opens its checkpoint.
    ///
    /// This takes an empty board and [`Method::Auto`]. Warnings come before this call returns.
    /// Progress and the time-out come from [`Plan::progress`], and the callback hears nothing.
    pub fn plan(self) -> Result<Plan> {
        Plan::new(CountJob::new(self.puzzle?, self.options)?, self.control.start()?)
    }
}
