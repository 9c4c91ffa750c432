//! The progress bar of a long count, on standard error if that is a terminal.

use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{FormattedDuration, ProgressBar, ProgressDrawTarget, ProgressStyle};
use queenside::Progress;

use crate::output;

/// A count that is over sooner shows no bar.
const DELAY: Duration = Duration::from_millis(500);

const STEPS: u64 = 1_000_000;

/// A progress callback that draws a bar, if there is a terminal to draw it on.
pub fn reporter() -> impl FnMut(Progress) {
    let bar = Bar::new();
    move |progress| bar.iter().for_each(|bar| bar.show(progress))
}

/// The bar clears itself when it is dropped.
pub struct Bar(ProgressBar);

impl Bar {
    /// Returns `None` if standard error is no terminal.
    pub fn new() -> Option<Self> {
        io::stderr().is_terminal().then(|| {
            let style = ProgressStyle::with_template("{wide_bar} {percent_precise:>7}%  {msg}");
            let bar = ProgressBar::with_draw_target(Some(STEPS), ProgressDrawTarget::stderr());
            Self(bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())))
        })
    }

    /// Prints a message above the bar.
    pub fn note(&self, message: &str) {
        self.0.suspend(|| output::note(message));
    }

    /// The times are the core's, which knows what the work that is left will cost.
    pub fn show(&self, progress: Progress) {
        if progress.elapsed() < DELAY {
            return;
        }
        let elapsed = FormattedDuration(progress.elapsed());
        self.0.set_position((progress.fraction() * STEPS as f64) as u64);
        self.0.set_message(match progress.remaining() {
            Some(left) => format!("{elapsed} gone, {} left", FormattedDuration(left)),
            None => format!("{elapsed} gone"),
        });
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        // Clearing draws, which a bar that never showed must not.
        if !self.0.message().is_empty() {
            self.0.finish_and_clear();
        }
    }
}
