//! The options of the subcommands that count on threads and can give up.

use std::time::Duration;

use crate::arguments;

#[derive(clap::Args)]
pub struct CallArguments {
    /// The most threads to use [default: one a core]
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    #[arg(value_parser = arguments::threads)]
    pub threads: Option<usize>,

    /// Give up after this long, with exit status 3
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    #[arg(value_parser = arguments::seconds)]
    pub timeout: Option<Duration>,
}

/// Gives one of the core's builders these options. The builders share no trait, hence the macro.
macro_rules! with_options {
    ($builder:expr, $call:expr) => {{
        let builder =
            $call.threads.into_iter().fold($builder, |builder, most| builder.threads(most));
        $call.timeout.into_iter().fold(builder, |builder, timeout| builder.timeout(timeout))
    }};
}
pub(crate) use with_options;

/// Runs a builder with these options and a progress bar, until it ends or is interrupted.
macro_rules! run_call {
    ($builder:expr, $call:expr) => {{
        let builder =
            $crate::call::with_options!($builder, $call).progress($crate::bar::reporter());
        $crate::interrupt::gracefully(|cancel| builder.cancel(cancel).run())
    }};
}
pub(crate) use run_call;
