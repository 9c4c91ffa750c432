//! What the long calls have in common: threads, a token, a time-out and progress.

use std::fmt;
use std::time::Duration;

use super::{Cancel, Pace, Progress, Reporter, Result, Threads, Workers};

/// The options of a builder that say how its call runs, and never what it answers.
#[derive(Debug, Default)]
pub(crate) struct CallOptions {
    pub threads: Threads,
    pub cancel: Cancel,
    pub timeout: Option<Duration>,
}

/// A builder's progress callback, if it has one.
#[derive(Default)]
pub(crate) struct OnProgress<'a>(pub Option<Box<dyn FnMut(Progress) + 'a>>);

impl fmt::Debug for OnProgress<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("OnProgress").field(&self.0.is_some()).finish()
    }
}

/// Writes the named setters of a builder, which keeps its [`CallOptions`] in a field `call` and its
/// [`OnProgress`] in a field `progress`.
macro_rules! call_setters {
    (threads) => {
        /// The most threads to work on. They are gone on return, and a small job starts none.
        pub fn threads(mut self, threads: usize) -> Self {
            self.call.threads = $crate::runtime::Threads::new(threads);
            self
        }
    };
    (cancel) => {
        /// Stops `run` when `cancel` fires. Only the calling thread polls it.
        pub fn cancel(mut self, cancel: &$crate::Cancel) -> Self {
            self.call.cancel = cancel.clone();
            self
        }
    };
    (timeout) => {
        /// Gives up this long after `run` starts, with
        /// [`ErrorKind::TimedOut`](crate::ErrorKind::TimedOut).
        pub fn timeout(mut self, timeout: std::time::Duration) -> Self {
            self.call.timeout = Some(timeout);
            self
        }
    };
    (progress $life:lifetime) => {
        /// Calls `report` on the calling thread, up to 20 times a second and once more on success.
        pub fn progress(mut self, report: impl FnMut($crate::Progress) + $life) -> Self {
            self.progress = $crate::runtime::OnProgress(Some(Box::new(report)));
            self
        }
    };
    ($($name:ident $($life:lifetime)?),+) => {
        $($crate::runtime::call_setters!($name $($life)?);)+
    };
}
pub(crate) use call_setters;

/// A long call under way.
pub(crate) struct Call<'a> {
    pub threads: Threads,
    /// This token also keeps the time-out.
    pub cancel: Cancel,
    pub stages: Stages<'a>,
}

impl<'a> Call<'a> {
    /// Checks the options, does `work`, and reports its success.
    pub fn run<T>(
        options: CallOptions,
        progress: OnProgress<'a>,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let CallOptions { threads, cancel, timeout } = options;
        threads.check()?;
        cancel.poll()?;
        let (reporter, pace) = (Reporter::new(progress.0), Pace::new(0.0, 1.0));
        let stages = Stages { reporter, pace, share: 1.0, reached: 0.0, left: 1.0 };
        let mut call = Self { threads, cancel: cancel.within(timeout), stages };
        let answer = work(&mut call)?;
        call.stages.reporter.finish();
        Ok(answer)
    }

    /// The threads for one stage, and where to report on it.
    pub fn workers(&mut self, is_small_job: bool) -> (Workers<'_>, &mut Stages<'a>) {
        (Workers::new(self.threads, is_small_job, &self.cancel), &mut self.stages)
    }
}

/// The progress of a call that works in stages. Until it begins one, the whole call is a stage.
pub(crate) struct Stages<'a> {
    reporter: Reporter<'a>,
    pace: Pace,
    /// The current stage's share of the call.
    share: f64,
    /// The fraction of that stage that is done.
    reached: f64,
    /// The share of the call that is not done.
    left: f64,
}

impl Stages<'_> {
    /// Begins a stage that is expected to take `portion` of the work that is left.
    pub fn begin(&mut self, portion: f64) {
        (self.share, self.reached) = (portion * self.left, 0.0);
    }

    /// Records that a further `fraction` of the stage is done.
    pub fn advance(&mut self, fraction: f64) {
        self.reach(self.reached + fraction);
    }

    /// Records that `fraction` of the stage is done in all.
    pub fn reach(&mut self, fraction: f64) {
        let fraction = fraction.clamp(self.reached, 1.0);
        let gain = (fraction - self.reached) * self.share;
        (self.reached, self.left) = (fraction, (self.left - gain).max(0.0));
        self.pace.advance(gain);
        self.reporter.report(&self.pace);
    }
}
