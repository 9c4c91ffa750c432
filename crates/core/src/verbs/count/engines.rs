//! Choosing the engine for a count, and running it on threads.

use std::time::Duration;

use super::constrained::colour_split_wins;
use super::counted::Work;
use super::job::CountJob;
use crate::board::{Method, Remainder};
use crate::engines::colour_split::Counter;
use crate::engines::search::in_order;
use crate::long_run::Warn;
use crate::runtime::{Cancel, Reporter, Result, unless_later_than};
use crate::textbook;
use crate::units::Batches;

pub(super) const COLOUR_SPLIT: &str = "colour-split";

/// Below this size, plain search is over before the colour split has built its lists.
const SMALLEST_FOR_COLOUR_SPLIT: u32 = 11;

// Up to these numbers of open rows, each engine takes a millisecond or so: no job for threads.
const SMALL_FOR_TEXTBOOK: usize = 8;
const SMALL_FOR_IN_ORDER: usize = 10;
const SMALL_FOR_COLOUR_SPLIT: u32 = 12;

/// Constraints can make a small job of any board, and trying is the surest way to tell.
const TRIAL: Duration = Duration::from_millis(2);

pub(super) fn run(job: &CountJob, reporter: &mut Reporter, warn: &mut Warn) -> Result<Work> {
    let size = job.puzzle.size();
    let has_units = job.needs_units() || size >= SMALLEST_FOR_COLOUR_SPLIT;
    match job.options.method {
        Method::Recursive => by_textbook(job, "recursive", reporter),
        Method::Stack => by_textbook(job, "stack", reporter),
        Method::Auto if has_units && !job.puzzle.is_constrained() => {
            by_units(job, &Counter::new(size, job.vector_path()), reporter, warn)
        }
        Method::Auto => by_search_or_units(job, reporter, warn),
    }
}

fn by_textbook(job: &CountJob, engine: &'static str, reporter: &mut Reporter) -> Result<Work> {
    // The limit on the size comes first, since fixing more queens would not lift it.
    let parts = textbook::Parts::new(&job.puzzle, job.options.method)?;
    if job.open_rows() > Remainder::MAX_ROWS {
        // The same limit, and the same exception for conflicting queens, as for the other method.
        Remainder::of(&job.puzzle)?;
    }
    let count = |part, cancel: &Cancel| parts.count(part, cancel);
    let search = Search { job, engine, parts: parts.part_count(), count };
    search.try_alone(SMALL_FOR_TEXTBOOK)?.map_or_else(|| search.on_threads(reporter), Ok)
}

fn by_search_or_units(job: &CountJob, reporter: &mut Reporter, warn: &mut Warn) -> Result<Work> {
    let parts = in_order::InOrderParts::new(&job.puzzle)?;
    let count = |part, cancel: &Cancel| parts.count(part, cancel);
    let search = Search { job, engine: "in-order", parts: parts.part_count(), count };
    if let Some(work) = search.try_alone(SMALL_FOR_IN_ORDER)? {
        return Ok(work);
    }
    if Batches::exist_for(job.puzzle.size())
        && let Some(remainder) = Remainder::of(&job.puzzle)?
    {
        let counter = Counter::constrained(&job.puzzle, job.vector_path());
        if colour_split_wins(&remainder, &counter, &job.options.cancel)? {
            return by_units(job, &counter, reporter, warn);
        }
    }
    search.on_threads(reporter)
}

/// A search that is cut into parts.
struct Search<'a, F> {
    job: &'a CountJob,
    engine: &'static str,
    parts: u64,
    count: F,
}

impl<F: Fn(u64, &Cancel) -> Result<u128> + Sync> Search<'_, F> {
    /// Counts on the calling thread, or gives `None` if this is no small job.
    fn try_alone(&self, small_rows: usize) -> Result<Option<Work>> {
        let cancel = &self.job.options.cancel;
        cancel.poll()?;
        let sum = |cancel: &Cancel| (0..self.parts).map(|part| (self.count)(part, cancel)).sum();
        let total = if self.job.open_rows() <= small_rows {
            Some(sum(cancel)?)
        } else if self.job.puzzle.is_constrained() {
            unless_later_than(TRIAL, cancel, sum)?
        } else {
            None
        };
        Ok(total.map(|total| Work { total, engine: self.engine, vector_path: None, threads: 1 }))
    }

    fn on_threads(&self, reporter: &mut Reporter) -> Result<Work> {
        let count = |part, cancel: &Cancel| (self.count)(part as u64, cancel);
        let (total, threads) =
            reporter.sum_scattered(self.job.workers(false), self.parts as usize, count)?;
        Ok(Work { total, engine: self.engine, vector_path: None, threads })
    }
}

fn by_units(
    job: &CountJob,
    counter: &Counter,
    reporter: &mut Reporter,
    warn: &mut Warn,
) -> Result<Work> {
    let mut share = job.open_share(counter.scheme().clone(), warn)?;
    if reporter.is_wanted() {
        share.weigh(&job.options.cancel)?;
    }
    let (pending, batches) = (&Vec::from_iter(share.pending()), &share.batches().clone());
    let follows = |job: usize| batches.share_a_run(pending[job - 1], pending[job]);
    let start_worker = || {
        let mut worker = counter.worker();
        move |job: usize, cancel: &Cancel| {
            worker.sum(batches.span(pending[job]).units(), cancel).map(Some)
        }
    };
    let workers = job.workers(job.puzzle.size() <= SMALL_FOR_COLOUR_SPLIT);
    let threads = workers.run_in_groups(pending.len(), follows, start_worker, |values| {
        for &(job, value) in values {
            share.record(pending[job], value)?;
        }
        share.save()?;
        reporter.report(share.pace());
        Ok(())
    })?;
    let vector_path = Some(job.vector_path().name());
    Ok(Work { total: share.close()?, engine: COLOUR_SPLIT, vector_path, threads })
}
