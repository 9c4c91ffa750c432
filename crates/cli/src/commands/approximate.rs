//! `queenside approximate`.

use std::time::Duration;

use queenside::Approximator;

use crate::failure::CommandResult;
use crate::status::Status;
use crate::{arguments, bar, interrupt, output};

#[derive(clap::Args)]
pub struct ApproximateArguments {
    /// The size of an empty board
    #[arg(value_name = "N", allow_negative_numbers = true, value_parser = arguments::size)]
    size: u32,

    /// How long to work [default: 3, or as long as an interval needs]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    #[arg(value_parser = arguments::seconds)]
    seconds: Option<Duration>,

    /// Make exactly K runs, however long they take; with the seed, this repeats a result
    #[arg(long, value_name = "K", allow_negative_numbers = true, conflicts_with = "seconds")]
    #[arg(value_parser = arguments::whole_number)]
    runs: Option<u64>,

    /// The seed of the runs [default: a new one each time]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    #[arg(value_parser = arguments::whole_number)]
    seed: Option<u64>,

    /// The most threads to use [default: one a core]
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    #[arg(value_parser = arguments::threads)]
    threads: Option<usize>,

    /// Print the estimate as a JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: ApproximateArguments) -> CommandResult {
    let ApproximateArguments { size, seconds, runs, seed, threads, json } = arguments;
    let mut job = Approximator::new(size).progress(bar::reporter());
    job = seconds.into_iter().fold(job, Approximator::duration);
    job = runs.into_iter().fold(job, Approximator::runs);
    job = seed.into_iter().fold(job, Approximator::seed);
    job = threads.into_iter().fold(job, Approximator::threads);
    let found = interrupt::gracefully(|cancel| job.cancel(cancel).run())?;
    if !json {
        output::line(found)?;
        return Ok(Status::Done);
    }
    if found.log10_interval().is_none() {
        output::note("the time was too short for an interval; raise --seconds or --runs");
    }
    output::json(&ApproximationJson {
        n: size,
        log10: found.log10(),
        log10_interval: found.log10_interval(),
        runs: found.runs(),
        seed: found.seed(),
        seconds: found.seconds(),
    })?;
    Ok(Status::Done)
}

/// The logarithm of zero is written as `null`.
#[derive(serde::Serialize)]
struct ApproximationJson {
    n: u32,
    log10: f64,
    log10_interval: Option<(f64, f64)>,
    runs: u64,
    seed: u64,
    seconds: f64,
}
