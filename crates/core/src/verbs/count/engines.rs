//! Choosing the engine for a count, and running it on threads.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::constrained::colour_split_wins;
use super::counted::Counted;
use super::job::CountJob;
use super::symmetric;
use super::variants::VariantParts;
use crate::board::{Kind, Method, Remainder, Symmetry};
use crate::engines::search::in_order::InOrderParts;
use crate::runtime::{Call, Cancel, Device, ErrorKind, Result};
use crate::textbook;
use crate::units::{Backend, Batches, Lines, Scheme};
use crate::verbs::backends::{self, Cpu};
use crate::verbs::devices;

/// Below this size, plain search is over before the colour split has built its lists.
const SMALLEST_FOR_COLOUR_SPLIT: u32 = 12;

// Up to these numbers of open rows, each engine takes a millisecond or so: no job for threads.
const SMALL_FOR_TEXTBOOK: usize = 8;
const SMALL_FOR_IN_ORDER: usize = 11;
const SMALL_FOR_COLOUR_SPLIT: u32 = 12;

/// Constraints can make a small job of any board, and trying is the surest way to tell. The searches
/// poll their token after a fixed number of steps, so the trial counts polls: some milliseconds' worth.
const TRIAL_POLLS: u32 = 16;
/// Each part polls once as it starts, and that many starts cost as much as the steps between polls.
const PARTS_PER_POLL: u32 = 32;

pub(super) fn run(job: &CountJob, call: &mut Call) -> Result<Counted> {
    let size = job.puzzle.size();
    let device = job.options.device;
    let smallest = if device == Device::Cpu { SMALLEST_FOR_COLOUR_SPLIT } else { Scheme::MIN_SIZE };
    let has_units = job.needs_units() || size >= smallest;
    match (job.options.method, job.puzzle.kind()) {
        _ if job.options.symmetry != Symmetry::None => symmetric::run(job, call),
        (_, Kind::VariantEmpty) if job.options.unique => by_other_rules(job, call),
        (Method::Recursive, _) => by_textbook(job, "recursive", call),
        (Method::Stack, _) => by_textbook(job, "stack", call),
        (Method::Auto, Kind::ClassicalEmpty) if has_units => {
            let cpu = Box::new(Cpu::new(size, job.options.engine, job.vector_path()));
            by_units(job, &*devices::move_to(device, cpu)?, call)
        }
        (Method::Auto, Kind::ClassicalEmpty | Kind::ClassicalConstrained) => {
            by_search_or_units(job, call)
        }
        (Method::Auto, Kind::VariantEmpty | Kind::VariantConstrained | Kind::Regions) => {
            by_other_rules(job, call)
        }
    }
}

fn by_textbook(job: &CountJob, engine: &'static str, call: &mut Call) -> Result<Counted> {
    // The limit on the size comes first, since fixing more queens would not lift it.
    let parts = textbook::Parts::new(&job.puzzle, job.options.method)?;
    if job.open_rows() > Remainder::MAX_ROWS {
        // The same limit, and the same exception for conflicting queens, as for the other method.
        Remainder::of(&job.puzzle)?;
    }
    let count = |part, cancel: &Cancel| parts.count(part, cancel);
    let search = Search { job, engine, parts: parts.part_count(), count };
    search.try_alone(SMALL_FOR_TEXTBOOK, &call.cancel)?.map_or_else(|| search.on_threads(call), Ok)
}

fn by_other_rules(job: &CountJob, call: &mut Call) -> Result<Counted> {
    let parts = VariantParts::new(&job.puzzle, job.options.method, job.options.unique)?;
    let engine = match job.options.method {
        Method::Recursive => "recursive",
        Method::Stack => "stack",
        Method::Auto if job.puzzle.regions().is_empty() => "in-order",
        Method::Auto => "regions",
    };
    let count = |part, cancel: &Cancel| parts.count(part, cancel);
    let search = Search { job, engine, parts: parts.part_count(), count };
    search.try_alone(SMALL_FOR_TEXTBOOK, &call.cancel)?.map_or_else(|| search.on_threads(call), Ok)
}

fn by_search_or_units(job: &CountJob, call: &mut Call) -> Result<Counted> {
    let parts = InOrderParts::new(&job.puzzle)?;
    let count = |part, cancel: &Cancel| parts.count(part, cancel);
    let search = Search { job, engine: "in-order", parts: parts.part_count(), count };
    if let Some(counted) = search.try_alone(SMALL_FOR_IN_ORDER, &call.cancel)? {
        return Ok(counted);
    }
    if Batches::exist_for(job.puzzle.size())
        && colour_split_wins(&job.puzzle, job.vector_path(), &call.cancel)?
    {
        let lines = Lines { size: job.puzzle.size(), symmetric: false };
        let cpu = Cpu::over(lines, &job.puzzle, job.options.engine, job.vector_path());
        return by_units(job, &cpu, call);
    }
    search.on_threads(call)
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
    fn try_alone(&self, small_rows: usize, cancel: &Cancel) -> Result<Option<Counted>> {
        cancel.poll()?;
        let total = match self.job.puzzle.kind() {
            _ if self.job.open_rows() <= small_rows => {
                Some((0..self.parts).map(|part| (self.count)(part, cancel)).sum::<Result<_>>()?)
            }
            Kind::ClassicalEmpty => None,
            Kind::ClassicalConstrained
            | Kind::VariantEmpty
            | Kind::VariantConstrained
            | Kind::Regions => self.trial(cancel)?,
        };
        Ok(total.map(|total| self.job.counted(self.engine, (total, 1))))
    }

    fn trial(&self, cancel: &Cancel) -> Result<Option<u128>> {
        let spent = Arc::new(AtomicU32::new(0));
        let (tally, caller) = (spent.clone(), cancel.clone());
        let out_of_steps = Cancel::when(move || {
            tally.fetch_add(PARTS_PER_POLL, Relaxed) > TRIAL_POLLS * PARTS_PER_POLL
                || caller.is_cancelled()
        });
        let count = |part| {
            let count = (self.count)(part, &out_of_steps);
            spent.fetch_sub(PARTS_PER_POLL - 1, Relaxed);
            count
        };
        match (0..self.parts).map(count).sum::<Result<u128>>() {
            Err(error) if error.kind() == ErrorKind::Cancelled => cancel.poll().map(|()| None),
            outcome => outcome.map(Some),
        }
    }

    fn on_threads(&self, call: &mut Call) -> Result<Counted> {
        let count = |part, cancel: &Cancel| (self.count)(part as u64, cancel);
        let (workers, progress) = call.workers(false);
        Ok(self
            .job
            .counted(self.engine, workers.sum_scattered(self.parts as usize, count, progress)?))
    }
}

fn by_units(job: &CountJob, backend: &dyn Backend, call: &mut Call) -> Result<Counted> {
    let mut share = job.open_share(backend.scheme().clone(), call)?;
    let (workers, progress) = call.workers(job.puzzle.size() <= SMALL_FOR_COLOUR_SPLIT);
    let threads = share.compute(backend, workers, progress)?;
    let counted = job
        .counted(backends::name(job.options.engine, job.options.device), (share.close()?, threads));
    Ok(Counted { vector_path: backend.vector_path(), ..counted })
}
