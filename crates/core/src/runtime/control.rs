//! How a call runs: its threads, its token, its time-out, and who hears of progress and trouble.

use std::fmt;
use std::time::Duration;

use super::{Cancel, Error, Meter, OnProgress, Progress, Result, Threads, Workers};

/// Hears of trouble that does not stop the call.
pub(crate) type Warn<'a> = dyn FnMut(&str) + 'a;

/// The options that say how a call runs, and never what it answers. Every builder takes one, and
/// has each of these setters as a shorthand.
///
/// ```
/// use std::time::Duration;
/// use queenside::{Control, Count, ErrorKind, Find};
///
/// let impatient = || Control::new().threads(1).timeout(Duration::from_millis(100));
/// assert!(Find::new(8).control(impatient()).run()?.is_some());
/// assert_eq!(Count::new(24).control(impatient()).run().unwrap_err().kind(), ErrorKind::TimedOut);
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Default)]
#[must_use]
pub struct Control<'a> {
    threads: Threads,
    cancel: Cancel,
    timeout: Option<Duration>,
    progress: Option<Box<OnProgress<'a>>>,
    warn: Option<Box<Warn<'a>>>,
}

impl<'a> Control<'a> {
    /// A thread for each core, no limit on the time, and nobody listening.
    pub fn new() -> Self {
        Self::default()
    }

    /// The most threads to work on. They are gone on return, and a small job starts none.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Threads(Some(threads)), ..self }
    }

    /// Stops the call when `cancel` fires. Only the calling thread polls it.
    pub fn cancel(self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }

    /// Gives up this long after the call starts, with
    /// [`ErrorKind::TimedOut`](crate::ErrorKind::TimedOut).
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Calls `report` on the calling thread, up to 20 times a second and once more on success. A job
    /// that cannot tell how far it has come, such as `find`, makes only that last call.
    pub fn progress(self, report: impl FnMut(Progress) + 'a) -> Self {
        Self { progress: Some(Box::new(report)), ..self }
    }

    /// Calls `warn` on the calling thread about trouble that does not stop the call, such as a
    /// damaged record in a checkpoint.
    pub fn on_warning(self, mut warn: impl FnMut(&str) + 'a) -> Self {
        Self { warn: Some(Box::new(move |text| warn(&super::error::harmless(text)))), ..self }
    }

    /// Checks the options, and starts the clock.
    pub(crate) fn start(self) -> Result<Call<'a>> {
        if self.threads.0 == Some(0) {
            return Err(Error::invalid("the number of threads must be at least 1"));
        }
        let cancel = self.cancel.within(self.timeout);
        cancel.poll()?;
        let warn = self.warn.unwrap_or_else(|| Box::new(|_| {}));
        Ok(Call { threads: self.threads, cancel, progress: Meter::new(self.progress), warn })
    }

    /// Starts the call, does `work`, and reports its success.
    pub(crate) fn run<T>(self, work: impl FnOnce(&mut Call<'a>) -> Result<T>) -> Result<T> {
        let mut call = self.start()?;
        let answer = work(&mut call)?;
        call.progress.finish();
        Ok(answer)
    }
}

impl fmt::Debug for Control<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Control").field("threads", &self.threads).field("timeout", &self.timeout))
            .finish_non_exhaustive()
    }
}

/// Writes the setters of a builder that keeps a `Control<'a>` in its field `control`. They are not a
/// trait's, so that a caller needs to import nothing.
macro_rules! control_setters {
    () => {
        /// Sets the threads, the token, the time-out and the callbacks at once.
        pub fn control(self, control: $crate::Control<'a>) -> Self {
            Self { control, ..self }
        }

        $crate::runtime::control_setters!(threads: usize);
        $crate::runtime::control_setters!(cancel: &$crate::Cancel);
        $crate::runtime::control_setters!(timeout: std::time::Duration);
        $crate::runtime::control_setters!(progress: impl FnMut($crate::Progress) + 'a);
        $crate::runtime::control_setters!(on_warning: impl FnMut(&str) + 'a);
    };
    ($name:ident: $value:ty) => {
        #[doc = concat!("As [`Control::", stringify!($name), "`](crate::Control::", stringify!($name), ").")]
        pub fn $name(self, $name: $value) -> Self {
            Self { control: self.control.$name($name), ..self }
        }
    };
}
pub(crate) use control_setters;

/// A [`Control`] whose call is under way.
pub(crate) struct Call<'a> {
    pub threads: Threads,
    /// This token also keeps the time-out.
    pub cancel: Cancel,
    pub progress: Meter<'a>,
    pub warn: Box<Warn<'a>>,
}

impl<'a> Call<'a> {
    /// A call on these threads that nobody listens to.
    pub fn silent(threads: Threads, cancel: &Cancel) -> Self {
        Self { threads, cancel: cancel.clone(), progress: Meter::new(None), warn: Box::new(|_| {}) }
    }

    /// The threads for one stage, and where to report on it.
    pub fn workers(&mut self, is_small_job: bool) -> (Workers<'_>, &mut Meter<'a>) {
        (Workers::new(self.threads, is_small_job, &self.cancel), &mut self.progress)
    }

    /// The control of another verb that does the current stage of this call.
    pub fn delegate(&mut self) -> Control<'_> {
        let Self { threads, cancel, progress, warn } = self;
        let control = Control { threads: *threads, ..Control::new() }.cancel(cancel);
        control.progress(|now| progress.reach(now.fraction())).on_warning(warn)
    }
}
