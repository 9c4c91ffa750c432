//! Choosing the engine for a count, and running it on threads.

use super::counted::Work;
use super::job::Job;
use crate::long_run::plain::Counter;
use crate::long_run::{Warn, Watcher};
use crate::search::in_order;
use crate::vocabulary::Remainder;
use crate::{Cancel, Method, Result, textbook};

pub(super) const COLOUR_SPLIT: &str = "colour-split";

/// Below this size, plain search is over before the colour split has built its lists.
const SMALLEST_FOR_COLOUR_SPLIT: u32 = 16;

// Up to these numbers of open rows, each engine takes a millisecond or so: no job for threads.
const SMALL_FOR_TEXTBOOK: usize = 8;
const SMALL_FOR_IN_ORDER: usize = 10;
const SMALL_FOR_COLOUR_SPLIT: u32 = 13;

pub(super) fn run(job: &Job, watcher: &mut Watcher, warn: &mut Warn) -> Result<Work> {
    match job.options.method {
        Method::Recursive => by_textbook(job, "recursive", watcher),
        Method::Stack => by_textbook(job, "stack", watcher),
        Method::Auto if job.puzzle.is_constrained() => in_order(job, watcher),
        Method::Auto if job.needs_units() || job.puzzle.size() >= SMALLEST_FOR_COLOUR_SPLIT => {
            by_units(job, watcher, warn)
        }
        Method::Auto => in_order(job, watcher),
    }
}

fn open_rows(job: &Job) -> usize {
    (job.puzzle.size() as usize).saturating_sub(job.puzzle.queens().len())
}

fn by_textbook(job: &Job, engine: &'static str, watcher: &mut Watcher) -> Result<Work> {
    if open_rows(job) > Remainder::MAX_ROWS {
        // The same limit, and the same exception for conflicting queens, as for the other method.
        Remainder::of(&job.puzzle)?;
    }
    let parts = &textbook::Parts::new(&job.puzzle, job.options.method)?;
    let crew = job.crew(open_rows(job) <= SMALL_FOR_TEXTBOOK);
    let hire = || |part, cancel: &Cancel| parts.count(part as u64, cancel);
    let (total, threads) = watcher.sum_scattered(crew, parts.part_count() as usize, hire)?;
    Ok(Work { total, engine, vector_path: None, threads })
}

fn in_order(job: &Job, watcher: &mut Watcher) -> Result<Work> {
    let parts = &in_order::Parts::new(&job.puzzle)?;
    let crew = job.crew(open_rows(job) <= SMALL_FOR_IN_ORDER);
    let hire = || |part, cancel: &Cancel| parts.count(part as u64, cancel);
    let (total, threads) = watcher.sum_scattered(crew, parts.part_count() as usize, hire)?;
    Ok(Work { total, engine: "in-order", vector_path: None, threads })
}

fn by_units(job: &Job, watcher: &mut Watcher, warn: &mut Warn) -> Result<Work> {
    let (size, path) = (job.puzzle.size(), job.vector_path());
    let mut share = job.open_share(warn)?;
    if watcher.is_watching() {
        share.weigh(&job.options.cancel)?;
    }
    let pending: Vec<usize> = share.pending().collect();
    let (counter, batches) = (&Counter::new(size, path), &share.batches().clone());
    let hire = || {
        let (mut worker, pending) = (counter.worker(), &pending);
        move |job: usize, cancel: &Cancel| {
            worker.sum(batches.span(pending[job]).units(), cancel).map(Some)
        }
    };
    let threads = job.crew(size <= SMALL_FOR_COLOUR_SPLIT).run(pending.len(), hire, |values| {
        for &(job, value) in values {
            share.record(pending[job], value)?;
        }
        share.save()?;
        watcher.report(share.pace());
        Ok(())
    })?;
    Ok(Work {
        total: share.close()?,
        engine: COLOUR_SPLIT,
        vector_path: Some(path.name()),
        threads,
    })
}
