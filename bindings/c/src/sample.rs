//! Solutions drawn uniformly at random.

use std::mem::MaybeUninit;

use queenside::Sampler;

use crate::arguments::natural;
use crate::callback::Brake;
use crate::options::queenside_options;
use crate::puzzle::{board, queenside_puzzle};
use crate::report::Report;
use crate::settings::{Apply, Settings, supervised};
use crate::status::queenside_status;
use crate::status::queenside_status_code::QUEENSIDE_NONE;

/// Report: independent solutions, each as likely as any other.
#[repr(C)]
pub struct queenside_samples {
    /// The number of solutions.
    pub count: usize,
    /// N, the number of rows of each.
    pub size: usize,
    /// `count` * `size` columns, one solution after the other.
    pub columns: *const u32,
    /// The seed that was given or drawn.
    pub seed: u64,
}

/// Draws `count` solutions. QUEENSIDE_NONE means that the puzzle has none.
///
/// Options: seed, threads, progress, timeout.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_sample(
    puzzle: Option<&queenside_puzzle>,
    count: i64,
    options: Option<&queenside_options>,
    samples: Option<&mut MaybeUninit<*mut queenside_samples>>,
) -> queenside_status {
    Report::hand_over(samples, "samples", || {
        let count = natural(count, "the number of samples")?.try_into().unwrap_or(usize::MAX);
        let settings = Settings::of(options, &["seed", "threads", "progress", "timeout"])?;
        let brake = &Brake::new(settings.cancel);
        let sampler = supervised!(Sampler::new(board(puzzle)?).count(count), settings, brake)
            .apply(settings.seed, Sampler::seed)
            .apply(settings.timeout, Sampler::timeout);
        let drawn = brake.outcome(sampler.run())?;
        if drawn.len() < count {
            return Err(QUEENSIDE_NONE.into());
        }
        let fields = queenside_samples {
            count,
            size: drawn.size() as usize,
            columns: drawn.columns().as_ptr(),
            seed: drawn.seed(),
        };
        Ok(Report::new(fields, drawn))
    })
}

/// Releases samples.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_samples_free(samples: *mut queenside_samples) {
    // SAFETY: C gives back what `queenside_sample` handed over.
    unsafe { Report::free(samples) }
}
