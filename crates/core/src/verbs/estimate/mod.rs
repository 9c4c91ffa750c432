//! What a count would cost, and roughly what it would find.

mod report;

use std::time::Duration;

pub use report::Estimate;

use super::backends::{self, Engine};
use super::count::Count;
use crate::long_run::{Design, Sample};
use crate::runtime::{
    Call, Control, Device, Error, Instant, Random, Result, Workers, control_setters, setters,
};
use crate::units::{Batches, Scheme};

/// Smaller boards take less time to count than to sample.
const SMALLEST_SAMPLED: u32 = 15;

/// After a tenth of the time, or this at most, see whether the rest would do for the whole count.
const LONGEST_PILOT: Duration = Duration::from_millis(300);

/// A GPU first runs this many pilots whose times are not kept.
const GPU_WARM_UPS: usize = 3;

/// No warm-up starts after this. Each finishes a few draws, which can take a slow card many seconds.
const LONGEST_WARM_UP: Duration = Duration::from_secs(3);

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
#[derive(Debug)]
#[must_use = "nothing happens until `run`"]
pub struct Estimator<'a> {
    size: u32,
    duration: Duration,
    device: Device,
    control: Control<'a>,
}

impl<'a> Estimator<'a> {
    /// How long an estimate samples unless told otherwise.
    pub const DEFAULT_DURATION: Duration = Duration::from_secs(3);

    /// An estimate for the empty board of `size` rows, up to 30.
    pub fn new(size: u32) -> Self {
        Self {
            size,
            duration: Self::DEFAULT_DURATION,
            device: Device::Cpu,
            control: Control::new(),
        }
    }

    setters! {
        /// How long to sample. A few draws are always finished, however short it is.
        duration: Duration,
        /// What to sample on, and to project the count for. The default is the CPU.
        ///
        /// One thread drives each GPU, so the estimate's threads are then its GPUs.
        device: Device,
    }

    control_setters!();

    /// Runs the estimate. It samples on the threads that it projects the count for.
    pub fn run(self) -> Result<Estimate> {
        let instead = "for a larger one, use approximate for an estimate, or find for one solution";
        Error::if_larger(self.size, Scheme::MAX_SIZE, "estimate, like count, takes", instead)?;
        if self.duration.is_zero() {
            return Err(Error::invalid("an estimate needs a time above zero"));
        }
        self.control.run(|call| by_sampling(self.size, self.duration, self.device, call))
    }
}

fn by_sampling(size: u32, duration: Duration, device: Device, call: &mut Call) -> Result<Estimate> {
    if size < SMALLEST_SAMPLED {
        return by_counting(size, device, call);
    }
    let mut began = Instant::now();
    let backend = backends::open(size, Engine::Auto, device, true, &mut call.warn)?;
    let gpus = backend.gpus();
    let threads = if gpus > 0 { gpus } else { call.threads.count() };
    let batches = Batches::new(backend.scheme().clone());
    let design = Design::new(batches, Random::fresh_seed(), &call.cancel)?;
    let (workers, mut sample) =
        (Workers::new(call.threads, false, &call.cancel), Sample::default());

    let pilot = LONGEST_PILOT.min(duration / 10);
    if gpus > 0 {
        // A GPU must compile its shaders and find the size of its dispatches, which a count does once.
        for _ in (0..GPU_WARM_UPS).take_while(|&n| n == 0 || began.elapsed() < LONGEST_WARM_UP) {
            Sample::default().extend(&design, &*backend, workers, pilot, || {})?;
        }
        began = Instant::now();
    }
    sample.extend(&design, &*backend, workers, pilot, || {})?;
    let time_left = duration.saturating_sub(began.elapsed());
    if sample.core_seconds() / (threads as f64) < time_left.as_secs_f64() {
        drop(backend);
        return by_counting(size, device, call);
    }
    let report = || call.progress.reach(began.elapsed().div_duration_f64(duration));
    sample.extend(&design, &*backend, workers, time_left, report)?;

    Ok(Estimate {
        size,
        exact: None,
        count: sample.count(),
        interval: sample.interval(),
        core_seconds: sample.core_seconds(),
        threads,
        memory_bytes: backend.memory_bytes(threads),
        sampled_units: sample.units(),
        total_units: backend.scheme().unit_count(),
        vector_path: backend.vector_path(),
        is_on_gpus: gpus > 0,
    })
}

fn by_counting(size: u32, device: Device, call: &mut Call) -> Result<Estimate> {
    let count = Count::new(size).control(call.delegate());
    let (counted, has_units) = (count.device(device).run()?, Batches::exist_for(size));
    let (total, threads) = (counted.total(), counted.threads());
    let backend =
        backends::open(size.max(Scheme::MIN_SIZE), Engine::Auto, device, true, &mut |_| {})?;
    let units = if has_units { backend.scheme().unit_count() } else { 0 };
    Ok(Estimate {
        size,
        exact: Some(total),
        count: total as f64,
        interval: (total as f64, total as f64),
        core_seconds: counted.elapsed().as_secs_f64() * threads as f64,
        threads,
        memory_bytes: backend.memory_bytes(threads),
        sampled_units: units,
        total_units: units,
        vector_path: counted.vector_path(),
        is_on_gpus: backend.gpus() > 0 && has_units,
    })
}
