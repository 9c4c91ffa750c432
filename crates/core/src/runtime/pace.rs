//! Turning work done into progress reports.

use std::time::Duration;

use super::{Cancel, Instant, Progress, Result, Scatter, Workers};

/// The least time between two reports.
const INTERVAL: Duration = Duration::from_millis(50);

/// The least time from which to project.
const WARM_UP: Duration = Duration::from_millis(250);

/// How much of a job is done, in any measure that is proportional to time.
#[derive(Debug)]
pub(crate) struct Pace {
    began: Instant,
    /// Done by earlier runs, so it says nothing of this one's speed.
    saved: f64,
    done: f64,
    left: f64,
}

impl Pace {
    pub fn new(saved: f64, left: f64) -> Self {
        Self { began: Instant::now(), saved, done: 0.0, left }
    }

    pub fn advance(&mut self, cost: f64) {
        self.done += cost;
        self.left = (self.left - cost).max(0.0);
    }

    /// The progress of a call that began at `call_began`.
    pub fn progress(&self, call_began: Instant) -> Progress {
        let (behind, working) = (self.saved + self.done, self.began.elapsed());
        let seconds = working.as_secs_f64() * self.left / self.done;
        Progress {
            fraction: if self.left > 0.0 { behind / (behind + self.left) } else { 1.0 },
            elapsed: call_began.elapsed(),
            remaining: Duration::try_from_secs_f64(seconds).ok().filter(|_| working >= WARM_UP),
        }
    }
}

/// The caller's progress callback, if there is one.
pub(crate) struct Reporter<'a> {
    callback: Option<Box<dyn FnMut(Progress) + 'a>>,
    began: Instant,
    reported: Instant,
}

impl<'a> Reporter<'a> {
    pub fn new(callback: Option<Box<dyn FnMut(Progress) + 'a>>) -> Self {
        let began = Instant::now();
        Self { callback, began, reported: began }
    }

    pub fn is_wanted(&self) -> bool {
        self.callback.is_some()
    }

    pub fn began(&self) -> Instant {
        self.began
    }

    pub fn report(&mut self, pace: &Pace) {
        if let Some(callback) = &mut self.callback
            && self.reported.elapsed() >= INTERVAL
        {
            callback(pace.progress(self.began));
            self.reported = Instant::now();
        }
    }

    pub fn finish(&mut self) {
        if let Some(callback) = &mut self.callback {
            let elapsed = self.began.elapsed();
            callback(Progress { fraction: 1.0, elapsed, remaining: Some(Duration::ZERO) });
        }
    }

    /// Adds up the parts of a search, whose costs are unknown, and tells how many threads worked.
    ///
    /// Neighbouring parts cost much the same and distant ones do not. So they are taken in a
    /// scattered order, in which the parts done are a fair sample of those left.
    pub fn sum_scattered(
        &mut self,
        workers: Workers,
        parts: usize,
        count: impl Fn(usize, &Cancel) -> Result<u128> + Sync,
    ) -> Result<(u128, usize)> {
        let order = Scatter::new(parts);
        let start_worker = || |job, cancel: &Cancel| count(order.nth(job), cancel).map(Some);
        let (mut total, mut pace) = (0, Pace::new(0.0, parts as f64));
        let threads = workers.run(parts, start_worker, |counts| {
            total += counts.iter().map(|(_, count)| count).sum::<u128>();
            pace.advance(counts.len() as f64);
            self.report(&pace);
            Ok(())
        })?;
        Ok((total, threads))
    }
}
