//! What a count would cost.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use queenside::Estimator;

use crate::arguments::saturated;
use crate::options::queenside_options;
use crate::report::Report;
use crate::settings::{Apply, Settings};
use crate::status::{c_string, queenside_status};

/// Report: what counting an empty board would give, and cost on this machine.
#[repr(C)]
pub struct queenside_estimate {
    /// The expected count.
    pub count: f64,
    /// The lower end of its 95% interval.
    pub count_low: f64,
    /// The upper end of that interval.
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
/// Options: duration, threads, device.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_estimate_count(
    size: i64,
    options: Option<&queenside_options>,
    estimate: Option<&mut MaybeUninit<*mut queenside_estimate>>,
) -> queenside_status {
    Report::hand_over(estimate, "estimate", || {
        let settings = Settings::of(options, &["duration", "threads", "device"])?;
        let estimate = Estimator::new(saturated(size, "the size")?)
            .cancel(&settings.cancel)
            .apply(settings.duration, Estimator::duration)
            .apply(settings.threads, Estimator::threads)
            .apply(settings.device, Estimator::device)
            .run()?;
        let description = c_string(&estimate.to_string());
        let (count_low, count_high) = estimate.interval();
        let fields = queenside_estimate {
            count: estimate.count(),
            count_low,
            count_high,
            seconds: estimate.seconds(),
            core_seconds: estimate.core_seconds(),
            threads: estimate.threads(),
            memory_bytes: estimate.memory_bytes(),
            description: description.as_ptr(),
        };
        Ok(Report::new(fields, description))
    })
}

/// Releases an estimate.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_estimate_free(estimate: *mut queenside_estimate) {
    // SAFETY: C gives back what `queenside_estimate_count` handed over.
    unsafe { Report::free(estimate) }
}
