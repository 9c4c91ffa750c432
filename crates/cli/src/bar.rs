//! The progress bar of a long call.

use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{FormattedDuration, ProgressBar, ProgressFinish, ProgressStyle};
use queenside::Progress;

/// A call that is over sooner shows no bar.
const DELAY: Duration = Duration::from_millis(500);

const STEPS: u64 = 1_000_000;

/// A callback that draws a bar on standard error, if that is a terminal. Dropping it clears the bar.
pub fn on_a_terminal() -> Option<impl FnMut(Progress)> {
    let mut bar = None;
    io::stderr().is_terminal().then_some(move |progress: Progress| {
        if progress.elapsed() >= DELAY {
            show(bar.get_or_insert_with(new_bar), progress);
        }
    })
}

fn new_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent_precise:>7}%  {msg}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(STEPS).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// The times are the core's, which knows what the work that is left will cost.
fn show(bar: &ProgressBar, progress: Progress) {
    let elapsed = FormattedDuration(progress.elapsed());
    bar.set_position((progress.fraction() * STEPS as f64) as u64);
    bar.set_message(match progress.remaining() {
        Some(left) => format!("{elapsed} gone, {} left", FormattedDuration(left)),
        None => format!("{elapsed} gone"),
    });
}
