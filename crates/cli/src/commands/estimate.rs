//! `queenside estimate`.

use std::time::Duration;

use queenside::{Device, Estimator};

use crate::prelude::*;

#[derive(clap::Args)]
pub struct EstimateArguments {
    /// The size of an empty board
    #[arg(value_name = "N", value_parser = arguments::size)]
    size: u32,

    /// How long to sample; a few draws are always finished [default: 3]
    #[arg(long, value_name = "S", value_parser = arguments::seconds)]
    seconds: Option<Duration>,

    /// What to sample on and to project for: cpu, gpu for all GPUs, or gpu:K for one of `devices`
    #[arg(long, value_name = "D", default_value_t)]
    device: Device,

    /// Print the estimate as a JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: EstimateArguments, control: &ControlArguments) -> CommandResult {
    let EstimateArguments { size, seconds, device, json } = arguments;
    let estimator = seconds.into_iter().fold(Estimator::new(size), Estimator::duration);
    super::print(&estimator.device(device).control(control.control()).run()?, json)
}
