//! The number of solutions of a board that is too large to count.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use queenside::Approximator;

use crate::arguments::saturated;
use crate::callback::Brake;
use crate::options::queenside_options;
use crate::report::Report;
use crate::settings::{Apply, Settings, supervised};
use crate::status::{c_string, queenside_status};

/// Report: about how many solutions an empty board has.
#[repr(C)]
pub struct queenside_approximation {
    /// The logarithm of that number to base 10. Minus infinity if there is no solution.
    pub log10: f64,
    /// Whether the time was long enough for a 95% interval. If not, its ends are NaN.
    pub has_interval: bool,
    /// The lower end of the interval for `log10`.
    pub log10_low: f64,
    /// The upper end of that interval.
    pub log10_high: f64,
    /// The number of runs. As options, this and the seed repeat the result.
    pub runs: u64,
    /// The seed that was given or drawn.
    pub seed: u64,
    /// The time taken.
    pub seconds: f64,
    /// The approximation in words.
    pub description: *const c_char,
}

/// Approximates the count of the empty board of `size`, under the classic rules. It takes a few
/// seconds by default. QUEENSIDE_TIMED_OUT means that the duration was too short for any result.
///
/// Options: duration, runs, seed, threads, progress.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_approximate(
    size: i64,
    options: Option<&queenside_options>,
    approximation: Option<&mut MaybeUninit<*mut queenside_approximation>>,
) -> queenside_status {
    Report::hand_over(approximation, "approximation", || {
        let settings = Settings::of(options, &["duration", "runs", "seed", "threads", "progress"])?;
        let brake = &Brake::new(settings.cancel);
        let job = supervised!(Approximator::new(saturated(size, "the size")?), settings, brake)
            .apply(settings.duration, Approximator::duration)
            .apply(settings.runs, Approximator::runs)
            .apply(settings.seed, Approximator::seed);
        let result = brake.outcome(job.run())?;
        let description = c_string(&result.to_string());
        let (log10_low, log10_high) = result.log10_interval().unwrap_or((f64::NAN, f64::NAN));
        let fields = queenside_approximation {
            log10: result.log10(),
            has_interval: result.log10_interval().is_some(),
            log10_low,
            log10_high,
            runs: result.runs(),
            seed: result.seed(),
            seconds: result.seconds(),
            description: description.as_ptr(),
        };
        Ok(Report::new(fields, description))
    })
}

/// Releases an approximation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_approximation_free(approximation: *mut queenside_approximation) {
    // SAFETY: C gives back what `queenside_approximate` handed over.
    unsafe { Report::free(approximation) }
}
