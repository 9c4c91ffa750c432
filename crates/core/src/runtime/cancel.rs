//! Stopping a long call.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{Error, ErrorKind, Result};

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
            cancelled: AtomicBool::new(false),
            condition: Some(Box::new(condition)),
        }))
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

    /// Engines call this between 20 and some 20,000 times a second.
    pub(crate) fn poll(&self) -> Result<()> {
        if self.is_cancelled() {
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
