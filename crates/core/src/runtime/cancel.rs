//! Stopping a long call.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::{Error, ErrorKind, Instant, Result};

/// Stops a long call within 0.2 s. Clones share one state, so any thread can cancel.
///
/// The stopped call fails with [`ErrorKind::Cancelled`]; it never gives a partial answer. Only
/// building or freeing an object of a gigabyte or so can delay it.
#[derive(Clone, Default)]
pub struct Cancel(Arc<CancelState>);

#[derive(Default)]
struct CancelState {
    cancelled: AtomicBool,
    condition: Option<Box<dyn Fn() -> bool + Send + Sync>>,
    /// Only tokens that a call makes for itself have a deadline.
    deadline: Option<Instant>,
}

impl Cancel {
    /// A token that fires when [`cancel`](Self::cancel) is called.
    pub fn new() -> Self {
        Self::default()
    }

    /// A token that also fires once `condition` returns true.
    ///
    /// The thread that made the long call polls it many times a second, and worker threads may
    /// too, so keep it cheap.
    pub fn when(condition: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self(Arc::new(CancelState {
            condition: Some(Box::new(condition)),
            ..CancelState::default()
        }))
    }

    /// A token that fires with this one, or else `timeout` from now. A call that the time stops fails
    /// with [`ErrorKind::TimedOut`], so one time-out can span several calls, and what is read and
    /// written between them.
    #[must_use]
    pub fn within(&self, timeout: Option<Duration>) -> Self {
        self.until(timeout.and_then(|timeout| Instant::now().checked_add(timeout)))
    }

    /// [`within`](Self::within), for a point in time.
    pub(crate) fn until(&self, deadline: Option<Instant>) -> Self {
        let (Some(deadline), caller) = (deadline, self.clone()) else { return self.clone() };
        Self(Arc::new(CancelState {
            cancelled: AtomicBool::new(false),
            condition: Some(Box::new(move || caller.is_cancelled() || Instant::now() >= deadline)),
            deadline: Some(self.0.deadline.map_or(deadline, |earlier| earlier.min(deadline))),
        }))
    }

    pub(crate) fn deadline(&self) -> Option<Instant> {
        self.0.deadline
    }

    /// Fails if the deadline has passed, without asking the condition.
    pub(crate) fn check_time(&self) -> Result<()> {
        if self.0.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            let message = "gave up: the time ran out before the answer was complete";
            return Err(Error::new(ErrorKind::TimedOut, message));
        }
        Ok(())
    }

    /// Fires the token, for good.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// Whether the token has fired.
    pub fn is_cancelled(&self) -> bool {
        if !self.0.cancelled.load(Relaxed) && self.0.condition.as_ref().is_some_and(|met| met()) {
            self.cancel();
        }
        self.0.cancelled.load(Relaxed)
    }

    /// Like [`is_cancelled`](Self::is_cancelled), without asking the condition.
    pub(crate) fn has_fired(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }

    /// Fails as a call would, if the token has fired. Engines ask between 20 and some 20,000 times
    /// a second.
    pub fn poll(&self) -> Result<()> {
        if self.is_cancelled() {
            self.check_time()?;
            return Err(Error::new(ErrorKind::Cancelled, "cancelled"));
        }
        Ok(())
    }
}

impl fmt::Debug for Cancel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Cancel").field(&self.0.cancelled).finish()
    }
}
