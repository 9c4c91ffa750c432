//! How far a call has come.

use std::time::Duration;

use super::{Instant, getters};

/// The least time between two reports.
const INTERVAL: Duration = Duration::from_millis(50);

/// The least time from which to project.
const WARM_UP: Duration = Duration::from_millis(250);

/// A report on a running call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    fraction: f64,
    elapsed: Duration,
    remaining: Option<Duration>,
}

impl Progress {
    getters! {
        /// The share of the work that is done, from 0 to 1, weighed by cost.
        fraction: f64,
        /// The time since this call began.
        elapsed: Duration,
        /// The expected time left, once there is enough to go on.
        remaining: Option<Duration>,
    }
}

pub(crate) type OnProgress<'a> = dyn FnMut(Progress) + 'a;

/// Turns the share of the work that is done into times.
#[derive(Debug)]
pub(crate) struct Pace {
    began: Instant,
    working_since: Instant,
    /// This share was done by earlier runs, so it says nothing of this one's speed.
    saved: f64,
}

impl Pace {
    pub fn new() -> Self {
        let began = Instant::now();
        Self { began, working_since: began, saved: 0.0 }
    }

    /// Starts the work proper, of which earlier runs have done the share `saved`.
    pub fn resume(&mut self, saved: f64) {
        (self.working_since, self.saved) = (Instant::now(), saved);
    }

    pub fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    pub fn at(&self, fraction: f64) -> Progress {
        let working = self.working_since.elapsed();
        let seconds = working.as_secs_f64() * (1.0 - fraction) / (fraction - self.saved);
        let remaining = Duration::try_from_secs_f64(seconds).ok().filter(|_| working >= WARM_UP);
        Progress { fraction, elapsed: self.elapsed(), remaining }
    }
}

/// The progress of a call that works in stages. Until it begins one, the whole call is a stage.
pub(crate) struct Meter<'a> {
    callback: Option<Box<OnProgress<'a>>>,
    reported: Instant,
    pub pace: Pace,
    /// The share of the call that was done when the current stage began.
    before: f64,
    /// The current stage's share of the call.
    share: f64,
    /// The fraction of that stage that is done.
    reached: f64,
}

impl<'a> Meter<'a> {
    pub fn new(callback: Option<Box<OnProgress<'a>>>) -> Self {
        let pace = Pace::new();
        Self { callback, reported: pace.began, pace, before: 0.0, share: 1.0, reached: 0.0 }
    }

    pub fn is_wanted(&self) -> bool {
        self.callback.is_some()
    }

    /// Begins a stage that is expected to take `portion` of the work that is left.
    pub fn begin(&mut self, portion: f64) {
        self.before = self.fraction();
        (self.share, self.reached) = (portion * (1.0 - self.before), 0.0);
    }

    /// Records that a further `fraction` of the stage is done.
    pub fn advance(&mut self, fraction: f64) {
        self.reach(self.reached + fraction);
    }

    /// Records that `fraction` of the stage is done in all.
    pub fn reach(&mut self, fraction: f64) {
        self.reached = fraction.clamp(self.reached, 1.0);
        let fraction = self.fraction();
        if let Some(callback) = &mut self.callback
            && self.reported.elapsed() >= INTERVAL
        {
            callback(self.pace.at(fraction));
            self.reported = Instant::now();
        }
    }

    pub fn finish(&mut self) {
        if let Some(callback) = &mut self.callback {
            callback(Progress { remaining: Some(Duration::ZERO), ..self.pace.at(1.0) });
        }
    }

    fn fraction(&self) -> f64 {
        (self.before + self.share * self.reached).min(1.0)
    }
}
