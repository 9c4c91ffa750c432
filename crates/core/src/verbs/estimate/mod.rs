//! What a count would cost, and roughly what it would find.

mod report;
mod sample;

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

pub use report::Estimate;
use sample::{Design, Draw, Sample};

use crate::Count;
use crate::engines::colour_split::Counter;
use crate::runtime::vector::VectorPath;
use crate::runtime::{Cancel, Error, Result, Threads, Workers};
use crate::units::{Batches, Scheme};

/// Smaller boards take less time to count than to sample.
const SMALLEST_SAMPLED: u32 = 15;

/// After a tenth of the time, or this at most, see whether the rest would do for the whole count.
const LONGEST_PILOT: Duration = Duration::from_millis(300);

/// Estimates the count of an empty board and its cost, in about three seconds. [`Estimator`] has
/// the options.
///
/// ```
/// let estimate = queenside::estimate(10)?;
/// assert_eq!(estimate.exact(), Some(724));
/// # Ok::<(), queenside::Error>(())
/// ```
pub fn estimate(size: u32) -> Result<Estimate> {
    Estimator::new(size).run()
}

/// An [`estimate`] with options.
///
/// It computes a fresh random sample of the count's units, so no two runs give the same figures. If
/// the whole count fits in the time, it counts instead.
#[derive(Clone, Debug)]
#[must_use = "nothing happens until `run`"]
pub struct Estimator {
    size: u32,
    duration: Duration,
    threads: Threads,
    cancel: Cancel,
}

impl Estimator {
    /// How long an estimate samples unless told otherwise.
    pub const DEFAULT_DURATION: Duration = Duration::from_secs(3);

    /// An estimate for the empty board of `size` rows, up to 30.
    pub fn new(size: u32) -> Self {
        let (threads, cancel) = (Threads::default(), Cancel::new());
        Self { size, duration: Self::DEFAULT_DURATION, threads, cancel }
    }

    /// How long to sample. A few units are always finished, which takes longer past N = 25.
    pub fn duration(self, duration: Duration) -> Self {
        Self { duration, ..self }
    }

    /// The threads to sample on, and to project the count for. The default is one a core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Threads::new(threads), ..self }
    }

    /// Stops sampling, with an error, when `cancel` fires.
    pub fn cancel(self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }

    /// Samples.
    pub fn run(self) -> Result<Estimate> {
        self.threads.check()?;
        if self.size > Scheme::MAX_SIZE {
            return Err(Error::limit(format!(
                "estimate, like count, takes boards up to N = {}; use find for one solution of a \
                 larger one",
                Scheme::MAX_SIZE
            )));
        }
        if self.duration.is_zero() {
            return Err(Error::invalid("an estimate needs a time above zero"));
        }
        if self.size < SMALLEST_SAMPLED {
            return self.count();
        }
        let began = Instant::now();
        let (path, threads) = (VectorPath::fastest(), self.threads.count());
        let design = Design::new(Batches::new(Scheme::new(self.size)), fresh_seed(), &self.cancel)?;
        let (counter, mut sample) = (Counter::new(self.size, path), Sample::default());

        self.draw(&counter, &design, &mut sample, LONGEST_PILOT.min(self.duration / 10))?;
        let time_left = self.duration.saturating_sub(began.elapsed());
        if sample.core_seconds() / (threads as f64) < time_left.as_secs_f64() {
            drop(counter);
            return self.count();
        }
        self.draw(&counter, &design, &mut sample, time_left)?;

        Ok(Estimate {
            size: self.size,
            exact: None,
            count: sample.count(),
            interval: sample.interval(),
            core_seconds: sample.core_seconds(),
            threads,
            memory_bytes: Counter::memory_bytes(self.size, threads),
            sampled_units: sample.units(),
            total_units: counter.unit_count(),
            vector_path: Some(path.name()),
        })
    }

    /// Starts draws for `time`, and finishes every one: to drop the slow ones would bias the rest.
    fn draw(
        &self,
        counter: &Counter,
        design: &Design,
        sample: &mut Sample,
        time: Duration,
    ) -> Result<()> {
        let (began, first) = (Instant::now(), sample.next_draw());
        let start_worker = || {
            let mut worker = counter.worker();
            move |job, cancel: &Cancel| {
                if first + job >= Sample::FEWEST_DRAWS && began.elapsed() >= time {
                    return Ok(None);
                }
                let (span, scale) = design.draw(first + job);
                let (started, earlier_lists) = (Instant::now(), worker.list_time());
                let value = worker.sum(span.units(), cancel)?;
                // A whole count builds each list once for many units.
                let took = started.elapsed().saturating_sub(worker.list_time() - earlier_lists);
                let (count, core_seconds) = (scale * value as f64, scale * took.as_secs_f64());
                Ok(Some(Draw { units: span.len(), count, core_seconds }))
            }
        };
        let workers = Workers::new(self.threads, false, &self.cancel);
        workers.run(usize::MAX / 2, start_worker, |draws| {
            draws.iter().for_each(|(job, draw)| sample.add(first + job, draw));
            Ok(())
        })?;
        Ok(())
    }

    fn count(&self) -> Result<Estimate> {
        let count = Count::new(self.size).threads(self.threads.count()).cancel(&self.cancel);
        let (counted, has_units) = (count.run()?, Batches::exist_for(self.size));
        let (total, threads) = (counted.total(), counted.threads());
        let units = if has_units { Scheme::new(self.size).unit_count() } else { 0 };
        Ok(Estimate {
            size: self.size,
            exact: Some(total),
            count: total as f64,
            interval: (total as f64, total as f64),
            core_seconds: counted.elapsed().as_secs_f64() * threads as f64,
            threads,
            memory_bytes: Counter::memory_bytes(self.size.max(Scheme::MIN_SIZE), threads),
            sampled_units: units,
            total_units: units,
            vector_path: counted.vector_path(),
        })
    }
}

fn fresh_seed() -> u64 {
    // A forked process inherits the hasher's keys, but not the time.
    RandomState::new().hash_one(Instant::now())
}
