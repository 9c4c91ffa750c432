//! `queenside sample`.

use queenside::{Format, Sampler};

use crate::call::{CallArguments, run_call};
use crate::failure::CommandResult;
use crate::puzzle::PuzzleArguments;
use crate::status::Status;
use crate::{arguments, output};

#[derive(clap::Args)]
pub struct SampleArguments {
    /// How many solutions to draw; one may come up twice
    #[arg(long, value_name = "K", default_value = "1", allow_negative_numbers = true)]
    #[arg(value_parser = arguments::whole_number)]
    count: u64,

    /// A seed gives the same samples on every machine [default: a new one each time]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    #[arg(value_parser = arguments::whole_number)]
    seed: Option<u64>,

    /// How to print them [default: board up to N = 64, then columns]
    #[arg(long, value_name = "F", value_parser = arguments::format())]
    format: Option<Format>,

    #[command(flatten)]
    call: CallArguments,

    #[command(flatten)]
    puzzle: PuzzleArguments,
}

pub fn run(arguments: SampleArguments) -> CommandResult {
    let SampleArguments { count, seed, format, call, puzzle: given } = arguments;
    let puzzle = given.load()?;
    let mut writer = given.writer(&puzzle, format)?;
    let sampler = Sampler::new(&puzzle).count(usize::try_from(count).unwrap_or(usize::MAX));
    let samples = run_call!(seed.into_iter().fold(sampler, Sampler::seed), call)?;
    if samples.is_empty() && count > 0 {
        return given.no_solution(&puzzle);
    }
    for (written, columns) in samples.iter().enumerate() {
        writer.write(columns)?;
        if writer.is_full() {
            output::note(format_args!("a sheet is limited to {written} boards"));
            break;
        }
    }
    writer.finish().map(drop)?;
    Ok(Status::Done)
}
