//! The caller's side of a count that other processes compute.

use super::counted::Counted;
use super::job::CountJob;
use super::ways;
use crate::long_run::{Schedule, Task, TaskResult};
use crate::runtime::{Call, Cancel, Error, Pace, Progress, Result, Threads};
use crate::units::Scheme;
use crate::verbs::backends::Engine;

/// The ledger of a count whose [`Task`]s run elsewhere. [`Count::plan`](crate::Count::plan) makes
/// one.
///
/// The plan holds the checkpoint until it is dropped. Sending tasks and results, which are both
/// text, and running a lost task again are up to the caller.
///
/// ```
/// use queenside::{Cancel, Count, TaskRunner};
///
/// let mut plan = Count::new(10).plan()?;
/// while let Some(task) = plan.next_task(1) {
///     let sent = task.to_string();
///     let reply = TaskRunner::new().run(&sent.parse()?, &Cancel::new())?.to_string();
///     plan.record(&reply.parse()?)?;
/// }
/// assert_eq!(plan.finish()?.total(), 724);
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Debug)]
pub struct Plan {
    job: CountJob,
    threads: Threads,
    cancel: Cancel,
    pace: Pace,
    /// This is `None` for a board too small to have units.
    schedule: Option<Schedule>,
}

impl Plan {
    pub(super) fn new(job: CountJob, mut call: Call) -> Result<Self> {
        if let Some(need) = job.lack_for_backend() {
            return Err(Error::invalid(format!("an executor needs {need}; count without one")));
        }
        if job.options.engine != Engine::Auto {
            return Err(Error::invalid(
                "a plan computes nothing; give the engine to its task runners",
            ));
        }
        let (size, mut schedule) = (job.puzzle.size(), None);
        if size >= Scheme::MIN_SIZE {
            let share = job.open_share(Scheme::new(size), &mut call)?;
            let share = &schedule.insert(Schedule::new(share, &call.cancel)?).share;
            call.progress.pace.resume(share.fraction_done());
        }
        Ok(Self {
            job,
            threads: call.threads,
            cancel: call.cancel,
            pace: call.progress.pace,
            schedule,
        })
    }

    /// The next task, or `None` once all are handed out. `in_flight` is how many tasks the caller
    /// keeps going at once.
    ///
    /// Tasks are sized by the times of the results so far to take about two seconds, or one batch
    /// where that takes longer. The first few and the last few are shorter.
    pub fn next_task(&mut self, in_flight: usize) -> Option<Task> {
        self.schedule.as_mut()?.next_task(in_flight, self.job.options.device)
    }

    /// Takes a task's result, and writes it to the checkpoint. A repeat is harmless, but fails if
    /// it differs.
    pub fn record(&mut self, result: &TaskResult) -> Result<()> {
        let foreign = || Schedule::foreign_result(self.job.puzzle.size());
        self.schedule.as_mut().ok_or_else(foreign)?.record(result)
    }

    /// How far the count has come. Call this a few times a second, since it also syncs the
    /// checkpoint to disk when that is due, and fails once the count's time-out has passed.
    pub fn progress(&mut self) -> Result<Progress> {
        self.cancel.check_time()?;
        let Some(Schedule { share, .. }) = &mut self.schedule else {
            return Ok(self.pace.at(1.0));
        };
        share.save()?;
        Ok(self.pace.at(share.fraction_done()))
    }

    /// Adds up the results and checks the total, on this process's threads. Fails if a task has no
    /// result.
    pub fn finish(self) -> Result<Counted> {
        let call = &mut Call::silent(self.threads, &self.cancel);
        call.progress.pace = self.pace;
        let counted = match self.schedule {
            Some(Schedule { share, .. }) => self.job.summed(share, 0)?,
            None => ways::by_search(&self.job, call)?,
        };
        self.job.conclude(counted, call)
    }
}
