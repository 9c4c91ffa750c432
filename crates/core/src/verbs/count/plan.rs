//! The caller's side of a count that other processes compute.

use std::collections::VecDeque;
use std::time::Instant;

use super::counted::{Counted, Work};
use super::engines::{self, COLOUR_SPLIT};
use super::job::CountJob;
use super::task::{Task, TaskResult};
use crate::board::Method;
use crate::long_run::{Share, Warn};
use crate::runtime::{Error, Progress, Reporter, Result};
use crate::units::Scheme;

/// Long enough to dwarf a scheduler's overhead, and short enough to lose without regret.
const TASK_SECONDS: f64 = 2.0;

/// The last tasks shrink so that the workers end together, but not below this.
const SHORTEST_TASK_SECONDS: f64 = 0.1;

/// A task costs at most this many times what has been timed, lest a rough rate make it huge.
const GROWTH: f64 = 8.0;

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
    began: Instant,
    /// `None` for a board too small to have units.
    share: Option<Share>,
    unissued: VecDeque<usize>,
    unissued_cost: f64,
    timed_cost: f64,
    timed_seconds: f64,
}

impl Plan {
    pub(super) fn new(job: CountJob, warn: &mut Warn) -> Result<Self> {
        if job.options.method != Method::Auto || job.puzzle.is_constrained() {
            let need = job.lack_for_units().unwrap_or_default();
            return Err(Error::invalid(format!("an executor needs {need}; count without one")));
        }
        let mut plan = Self {
            job,
            began: Instant::now(),
            share: None,
            unissued: VecDeque::new(),
            unissued_cost: 0.0,
            timed_cost: 0.0,
            timed_seconds: 0.0,
        };
        if plan.job.puzzle.size() >= Scheme::MIN_SIZE {
            let scheme = Scheme::new(plan.job.puzzle.size());
            let share = plan.share.insert(plan.job.open_share(scheme, warn)?);
            share.weigh(&plan.job.options.cancel)?;
            plan.unissued.extend(share.pending());
            plan.unissued_cost = share.pending().map(|batch| share.cost(batch)).sum();
        }
        Ok(plan)
    }

    /// The next task, or `None` once all are handed out. `in_flight` is how many tasks the caller
    /// keeps going at once.
    ///
    /// Tasks are sized by the times of the results so far to take about two seconds, or one batch
    /// where that takes longer. The first few and the last few are shorter.
    pub fn next_task(&mut self, in_flight: usize) -> Option<Task> {
        let share = self.share.as_ref()?;
        let cost_per_second = self.timed_cost / self.timed_seconds.max(1e-9);
        let budget = (self.unissued_cost / in_flight.max(1) as f64 / 2.0)
            .clamp(SHORTEST_TASK_SECONDS * cost_per_second, TASK_SECONDS * cost_per_second)
            .min(GROWTH * self.timed_cost);
        let (mut spans, mut cost) = (Vec::new(), 0.0);
        while let Some(batch) = self.unissued.pop_front() {
            spans.push(share.batches().span(batch));
            cost += share.cost(batch);
            if cost >= budget {
                break;
            }
        }
        self.unissued_cost -= cost;
        (!spans.is_empty()).then(|| Task { size: self.job.puzzle.size(), spans })
    }

    /// Takes a task's result, and writes it to the checkpoint. A repeat is harmless, but fails if
    /// it differs.
    pub fn record(&mut self, result: &TaskResult) -> Result<()> {
        let size = self.job.puzzle.size();
        let foreign = || Error::invalid(format!("this is no result of a task for N = {size}"));
        let share = self.share.as_mut().filter(|_| result.size == size).ok_or_else(foreign)?;
        for &(span, value) in &result.values {
            let batch = share.batches().number(span).ok_or_else(foreign)?;
            share.record(batch, value)?;
            self.timed_cost += share.cost(batch);
        }
        self.timed_seconds += result.took.as_secs_f64();
        share.save()
    }

    /// How far the count has come. Call this a few times a second, since it also syncs the
    /// checkpoint to disk when that is due.
    pub fn progress(&mut self) -> Result<Progress> {
        let Some(share) = &mut self.share else {
            return Ok(Progress { fraction: 1.0, elapsed: self.began.elapsed(), remaining: None });
        };
        share.save()?;
        Ok(share.pace().progress(self.began))
    }

    /// Adds up the results and checks the total, on this process's threads. Fails if a task has no
    /// result.
    pub fn finish(self) -> Result<Counted> {
        let mut reporter = Reporter::new(None);
        let work = match self.share {
            Some(share) => {
                Work { total: share.close()?, engine: COLOUR_SPLIT, vector_path: None, threads: 0 }
            }
            None => engines::run(&self.job, &mut reporter, &mut |_| {})?,
        };
        let counted = self.job.conclude(work, &mut reporter)?;
        Ok(Counted { elapsed: self.began.elapsed(), ..counted })
    }
}
