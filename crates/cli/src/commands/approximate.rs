//! `queenside approximate`.

use std::time::Duration;

use queenside::Approximator;

use crate::prelude::*;

#[derive(clap::Args)]
pub struct ApproximateArguments {
    /// The size of an empty board
    #[arg(value_name = "N", value_parser = arguments::size)]
    size: u32,

    /// How long to work [default: 3, or as long as an interval needs]
    #[arg(long, value_name = "S", value_parser = arguments::seconds)]
    seconds: Option<Duration>,

    /// Make exactly K runs, however long they take; with the seed, this repeats a result
    #[arg(long, value_name = "K", conflicts_with = "seconds", value_parser = arguments::whole_number::<u64>)]
    runs: Option<u64>,

    /// The seed of the runs [default: a new one each time]
    #[arg(long, value_name = "S", value_parser = arguments::whole_number::<u64>)]
    seed: Option<u64>,

    /// Print the estimate as a JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: ApproximateArguments, control: &ControlArguments) -> CommandResult {
    let ApproximateArguments { size, seconds, runs, seed, json } = arguments;
    let job = seconds.into_iter().fold(Approximator::new(size), Approximator::duration);
    let job = runs.into_iter().fold(job, Approximator::runs);
    let job = seed.into_iter().fold(job, Approximator::seed);
    let found = control.run(|control| job.control(control).run())?;
    if json && found.log10_interval().is_none() {
        output::note("the time was too short for an interval; raise --seconds or --runs");
    }
    super::print(&found, json)
}
