//! How many strips go into one dispatch.
//!
//! Windows and amdgpu reset a card whose dispatch runs for 2 s, and Metal may end one silently.

use std::time::Duration;

const TARGET_SECONDS: f64 = 0.1;

/// With fewer strips than workgroups a card stands partly idle, so such a dispatch may run longer.
const UNDERFILLED_SECONDS: f64 = 0.4;

/// Any card runs this many strips side by side, so fewer would take no less time.
const FEWEST_STRIPS: usize = 8;

/// This keeps the list of strips to a few megabytes.
const MOST_STRIPS: usize = 1 << 21;

/// The size of the dispatches of one shader, which follows their times.
#[derive(Clone, Copy, Debug)]
pub(super) struct Throttle {
    pub strips: usize,
}

impl Default for Throttle {
    fn default() -> Self {
        Self { strips: 4 * FEWEST_STRIPS }
    }
}

impl Throttle {
    /// Shrinks at once after a slow dispatch. It grows by steps, since dear strips can follow cheap ones.
    pub fn learn(&mut self, strips: usize, took: Duration, groups: u32) {
        let took = took.as_secs_f64();
        let fitting = |seconds: f64| (strips as f64 * seconds / took) as usize;
        let fit = fitting(TARGET_SECONDS).max(fitting(UNDERFILLED_SECONDS).min(groups as usize));
        let grown = if took < TARGET_SECONDS / 8.0 { 4 * strips } else { strips + strips / 2 };
        let next =
            if fit < strips { fit.min(self.strips) } else { fit.min(grown).max(self.strips) };
        self.strips = next.clamp(FEWEST_STRIPS, MOST_STRIPS);
    }
}
