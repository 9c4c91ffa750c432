//! Counting solutions.

mod constrained;
mod counted;
mod engines;
mod job;
mod plan;
mod runner;
mod symmetric;
#[cfg(test)]
mod tests;
mod variants;

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

pub use counted::Counted;
use job::{CountJob, CountOptions};
pub use plan::Plan;
pub use runner::TaskRunner;

use super::backends::Engine;
use crate::board::{IntoPuzzle, Method, Puzzle, Symmetry};
use crate::runtime::{Cancel, Device, Progress, Reporter, Result, Threads, Warn};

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
#[must_use = "nothing happens until `run`"]
pub struct Count<'a> {
    puzzle: Result<Puzzle>,
    options: CountOptions,
    progress: Option<Box<dyn FnMut(Progress) + 'a>>,
    warn: Box<Warn<'a>>,
}

impl<'a> Count<'a> {
    /// A count of all the solutions of `puzzle`, by the fastest engine on all cores.
    pub fn new(puzzle: impl IntoPuzzle) -> Self {
        let puzzle = puzzle.into_puzzle();
        Self { puzzle, options: CountOptions::default(), progress: None, warn: Box::new(|_| {}) }
    }

    /// How to search. The total is the same.
    pub fn method(mut self, method: Method) -> Self {
        self.options.method = method;
        self
    }

    /// Keeps to one engine, so that one count can check another. The total is the same.
    ///
    /// This takes an empty board with N >= 4 and [`Method::Auto`]. Beside a GPU, it is the engine of
    /// the CPU's recounts. For a [`plan`](Self::plan), give it to each [`TaskRunner`] instead.
    pub fn engine(mut self, engine: Engine) -> Self {
        self.options.engine = engine;
        self
    }

    /// Counts classes under rotation and reflection, not solutions. The board must be empty.
    pub fn unique(mut self, unique: bool) -> Self {
        self.options.unique = unique;
        self
    }

    /// Counts only the solutions that this turn leaves unchanged. Such a count takes an empty board up
    /// to N = 64, and has no checkpoints, shards, plans or GPU.
    pub fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.options.symmetry = symmetry;
        self
    }

    /// Gives up this long after the count starts, with [`ErrorKind::TimedOut`](crate::ErrorKind::TimedOut).
    /// A checkpoint keeps the work so far. In a [`plan`](Self::plan), [`Plan::progress`] gives up.
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.options.timeout = Some(timeout);
        self
    }

    /// The most threads to work on. They are gone on return, and a small job starts none.
    pub fn threads(mut self, threads: usize) -> Self {
        self.options.threads = Threads::new(threads);
        self
    }

    /// What to count on. The default is the CPU; the total and the checkpoint are the same.
    ///
    /// A GPU takes an empty board and [`Method::Auto`]. The [`threads`](Self::threads) then recount
    /// random parts of its work, and the count fails if they disagree with it. The tasks of a
    /// [`plan`](Self::plan) carry the device to the workers, and each opens its own.
    pub fn device(mut self, device: Device) -> Self {
        self.options.device = device;
        self
    }

    /// Stops the count when `cancel` fires. Only the calling thread polls it.
    pub fn cancel(mut self, cancel: &Cancel) -> Self {
        self.options.cancel = cancel.clone();
        self
    }

    /// Calls `report` on the calling thread, up to 20 times a second and once more on success.
    pub fn progress(mut self, report: impl FnMut(Progress) + 'a) -> Self {
        self.progress = Some(Box::new(report));
        self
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

    /// Calls `warn` on the calling thread about trouble that does not stop the count, such as a
    /// damaged record in the checkpoint.
    pub fn on_warning(mut self, warn: impl FnMut(&str) + 'a) -> Self {
        self.warn = Box::new(warn);
        self
    }

    /// Runs the count.
    pub fn run(mut self) -> Result<Counted> {
        let mut reporter = Reporter::new(self.progress);
        let job = CountJob::new(self.puzzle?, self.options)?;
        job.require_device()?;
        let work = engines::run(&job, &mut reporter, &mut self.warn)?;
        job.conclude(work, &mut reporter)
    }

    /// Prepares the count for other processes to compute, and opens its checkpoint.
    ///
    /// This takes an empty board and [`Method::Auto`]. Warnings come before this call returns.
    /// Progress comes from [`Plan::progress`] and not from the callback.
    pub fn plan(mut self) -> Result<Plan> {
        Plan::new(CountJob::new(self.puzzle?, self.options)?, &mut self.warn)
    }
}

impl fmt::Debug for Count<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Count").field("puzzle", &self.puzzle).field("options", &self.options))
            .finish_non_exhaustive()
    }
}
