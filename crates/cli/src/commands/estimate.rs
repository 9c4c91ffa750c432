//! `queenside estimate`.

use std::time::Duration;

use queenside::{Device, Estimate, Estimator};

use crate::failure::CommandResult;
use crate::status::Status;
use crate::{arguments, interrupt, output};

#[derive(clap::Args)]
pub struct EstimateArguments {
    /// The size of an empty board
    #[arg(value_name = "N", allow_negative_numbers = true, value_parser = arguments::size)]
    size: u32,

    /// How long to sample; a few draws are always finished [default: 3]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    #[arg(value_parser = arguments::seconds)]
    seconds: Option<Duration>,

    /// The threads to sample on and to project for [default: one a core]
    #[arg(long, value_name = "T", allow_negative_numbers = true)]
    #[arg(value_parser = arguments::threads)]
    threads: Option<usize>,

    /// What to sample on and to project for: cpu, gpu for all GPUs, or gpu:K for one of `devices`
    #[arg(long, value_name = "D", default_value_t)]
    device: Device,

    /// Print the estimate as a JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: EstimateArguments) -> CommandResult {
    let mut estimator = Estimator::new(arguments.size).cancel(&interrupt::token());
    if let Some(seconds) = arguments.seconds {
        estimator = estimator.duration(seconds);
    }
    if let Some(threads) = arguments.threads {
        estimator = estimator.threads(threads);
    }
    let estimate = estimator.device(arguments.device).run()?;
    if arguments.json {
        output::json(&EstimateJson::new(&estimate))?;
    } else {
        output::line(estimate)?;
    }
    Ok(Status::Done)
}

#[derive(serde::Serialize)]
struct EstimateJson {
    n: u32,
    count: u128,
    interval: [f64; 2],
    exact: bool,
    seconds: f64,
    core_seconds: f64,
    threads: usize,
    memory_bytes: u64,
    sampled_units: u64,
    total_units: u64,
    vector_path: Option<&'static str>,
}

impl EstimateJson {
    fn new(estimate: &Estimate) -> Self {
        let (low, high) = estimate.interval();
        Self {
            n: estimate.size(),
            count: estimate.exact().unwrap_or(estimate.count().round() as u128),
            interval: [low.floor(), high.ceil()],
            exact: estimate.exact().is_some(),
            seconds: estimate.seconds(),
            core_seconds: estimate.core_seconds(),
            threads: estimate.threads(),
            memory_bytes: estimate.memory_bytes(),
            sampled_units: estimate.sampled_units(),
            total_units: estimate.total_units(),
            vector_path: estimate.vector_path(),
        }
    }
}
