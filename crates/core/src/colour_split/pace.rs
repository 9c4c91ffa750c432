//! Polling for cancellation by the amount of work done.

use crate::vocabulary::{Cancel, Result};

/// Steps of a few nanoseconds each between two polls.
const STEPS: usize = 1 << 17;

pub(super) struct Pace<'a> {
    cancel: &'a Cancel,
    spent: usize,
}

impl<'a> Pace<'a> {
    pub fn new(cancel: &'a Cancel) -> Self {
        Self { cancel, spent: 0 }
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<()> {
        self.spent += steps;
        if self.spent < STEPS {
            return Ok(());
        }
        self.spent = 0;
        self.cancel.poll()
    }
}
