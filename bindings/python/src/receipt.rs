//! Getting back a solution that Ctrl-C took on its way out of an iterator.
//!
//! Python looks for signals as soon as `next` returns, and drops the result if a handler raises. No
//! look of our own can close that gap. So a solution tells its iterator if it is dropped that way.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use pyo3::ffi;
use pyo3::prelude::*;

/// An iterator's side. It counts the calls of `next`.
#[derive(Default)]
pub struct Deliveries {
    call: u64,
    /// The number of the latest call whose solution was lost, plus one.
    lost: Arc<AtomicU64>,
}

impl Deliveries {
    /// Starts a call, and tells whether the one before lost its solution.
    pub fn begin(&mut self) -> bool {
        self.call += 1;
        self.lost.load(Relaxed) == self.call
    }

    /// Goes with this call's solution.
    pub fn receipt(&self) -> Receipt {
        Receipt { call: self.call, lost: self.lost.clone() }
    }
}

pub struct Receipt {
    call: u64,
    lost: Arc<AtomicU64>,
}

impl Drop for Receipt {
    #[allow(unsafe_code)]
    fn drop(&mut self) {
        // SAFETY: the thread is attached, and the call only looks at the exception under way, if any.
        let is_interrupted = |_: Python<'_>| unsafe {
            ffi::PyErr_ExceptionMatches(ffi::PyExc_KeyboardInterrupt) != 0
        };
        if Python::try_attach(is_interrupted) == Some(true) {
            self.lost.fetch_max(self.call + 1, Relaxed);
        }
    }
}
