//! The options that every subcommand takes, and the `Control` that they make.

use std::time::{Duration, Instant};

use queenside::Control;

use crate::{arguments, bar, interrupt, output};

#[derive(clap::Args)]
#[command(next_help_heading = "Running", next_display_order = 100)]
pub struct ControlArguments {
    /// The most threads to use [default: one a core]
    #[arg(long, global = true, value_name = "T", value_parser = arguments::threads)]
    threads: Option<usize>,

    /// Give up after this long, with exit status 3
    #[arg(long, global = true, value_name = "SECONDS", value_parser = arguments::seconds)]
    pub timeout: Option<Duration>,

    /// The time-out counts from here, so it takes in reading and every call.
    #[arg(skip = Instant::now())]
    began: Instant,
}

impl ControlArguments {
    /// Controls one call, with a progress bar and warnings on standard error.
    pub fn control(&self) -> Control<'static> {
        let control = Control::new().cancel(&interrupt::token());
        let control = control.on_warning(|warning| output::note(warning));
        let control = self.threads.into_iter().fold(control, Control::threads);
        let time_left = self.timeout.map(|timeout| timeout.saturating_sub(self.began.elapsed()));
        let control = time_left.into_iter().fold(control, Control::timeout);
        bar::on_a_terminal().into_iter().fold(control, Control::progress)
    }

    /// Makes a call that is left to stop by itself, so that it can save its work and clear its bar.
    /// It must not wait on a pipe.
    pub fn run<T>(&self, call: impl FnOnce(Control<'static>) -> T) -> T {
        interrupt::gracefully(|| call(self.control()))
    }
}
