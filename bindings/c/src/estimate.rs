//! Boards too large to count at once: what a count would cost, and about what it would give.

use queenside::{Approximator, Estimator};

use crate::prelude::*;

/// Report: what counting an empty board would give, and cost on this machine.
#[repr(C)]
pub struct queenside_estimate {
    /// The expected count.
    pub count: f64,
    /// The ends of its 95% interval.
    pub count_low: f64,
    pub count_high: f64,
    /// The expected time on `threads` threads.
    pub seconds: f64,
    /// The expected time on one thread.
    pub core_seconds: f64,
    /// The number of threads, or of GPUs, that the time and the memory are for.
    pub threads: usize,
    /// The expected peak memory.
    pub memory_bytes: u64,
    /// The estimate in words.
    pub description: *const c_char,
}

/// Estimates the count of the empty board of `size` from a sample of a few seconds.
///
/// Options: duration, device.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_estimate_count(
    size: i64,
    options: Option<&queenside_options>,
    estimate: Option<&mut MaybeUninit<*mut queenside_estimate>>,
) -> queenside_status {
    hand_over(estimate, "estimate", |kept| {
        let call = Call::new(options);
        let job = Estimator::new(saturated(size, "the size")?)
            .apply(call.option("duration"), Estimator::duration)
            .apply(call.option("device"), Estimator::device);
        let estimate = call.run(|control| job.control(control).run())?;
        let (count_low, count_high) = estimate.interval();
        Ok(queenside_estimate {
            count: estimate.count(),
            count_low,
            count_high,
            seconds: estimate.seconds(),
            core_seconds: estimate.core_seconds(),
            threads: estimate.threads(),
            memory_bytes: estimate.memory_bytes(),
            description: kept.text(estimate),
        })
    })
}

/// Report: about how many solutions an empty board has.
#[repr(C)]
pub struct queenside_approximation {
    /// The logarithm of that number to base 10. Minus infinity if there is no solution.
    pub log10: f64,
    /// Whether the time was long enough for a 95% interval. If not, its ends are NaN.
    pub has_interval: bool,
    /// The ends of the interval for `log10`.
    pub log10_low: f64,
    pub log10_high: f64,
    /// The number of runs. As options, this and the seed repeat the result.
    pub runs: u64,
    /// The seed that was given or drawn.
    pub seed: u64,
    pub seconds: f64,
    /// The approximation in words.
    pub description: *const c_char,
}

/// Approximates the count of the empty board of `size`, under the classic rules. It takes a few
/// seconds by default. A duration too short for any result gives QUEENSIDE_TIMED_OUT.
///
/// Options: duration, runs, seed.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_approximate(
    size: i64,
    options: Option<&queenside_options>,
    approximation: Option<&mut MaybeUninit<*mut queenside_approximation>>,
) -> queenside_status {
    hand_over(approximation, "approximation", |kept| {
        let call = Call::new(options);
        let job = Approximator::new(saturated(size, "the size")?)
            .apply(call.option("duration"), Approximator::duration)
            .apply(call.option("runs"), Approximator::runs)
            .apply(call.option("seed"), Approximator::seed);
        let result = call.run(|control| job.control(control).run())?;
        let (log10_low, log10_high) = result.log10_interval().unwrap_or((f64::NAN, f64::NAN));
        Ok(queenside_approximation {
            log10: result.log10(),
            has_interval: result.log10_interval().is_some(),
            log10_low,
            log10_high,
            runs: result.runs(),
            seed: result.seed(),
            seconds: result.seconds(),
            description: kept.text(result),
        })
    })
}

release!(queenside_estimate_free, estimate: queenside_estimate);
release!(queenside_approximation_free, approximation: queenside_approximation);
