//! How far a count has come.

use std::time::Duration;

/// A report on a running count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    pub(crate) fraction: f64,
    pub(crate) elapsed: Duration,
    pub(crate) remaining: Option<Duration>,
}

impl Progress {
    /// The share of the work that is done, from 0 to 1, weighed by cost.
    pub fn fraction(&self) -> f64 {
        self.fraction
    }

    /// The time since this call began.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// The expected time left, once there is enough to go on.
    pub fn remaining(&self) -> Option<Duration> {
        self.remaining
    }
}
