//! `queenside find`.

use std::time::Duration;

use queenside::{Find, Format};

use crate::failure::CommandResult;
use crate::puzzle::PuzzleArguments;
use crate::status::Status;
use crate::{arguments, interrupt};

#[derive(clap::Args)]
pub struct FindArguments {
    /// Pick a random solution; a seed gives the same one on every machine
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    #[arg(value_parser = arguments::whole_number)]
    seed: Option<u64>,

    /// Give up after this long, with exit status 3
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    #[arg(value_parser = arguments::seconds)]
    timeout: Option<Duration>,

    /// How to print it [default: board up to N = 64, then columns]
    #[arg(long, value_name = "F", value_parser = arguments::format())]
    format: Option<Format>,

    #[command(flatten)]
    puzzle: PuzzleArguments,
}

pub fn run(arguments: FindArguments) -> CommandResult {
    let puzzle = arguments.puzzle.load()?;
    let mut writer = arguments.puzzle.writer(&puzzle, arguments.format)?;
    let mut find = Find::new(&puzzle).cancel(&interrupt::token());
    if let Some(seed) = arguments.seed {
        find = find.seed(seed);
    }
    if let Some(timeout) = arguments.timeout {
        find = find.timeout(timeout);
    }
    let Some(columns) = find.columns()? else {
        return arguments.puzzle.no_solution(&puzzle);
    };
    writer.stream(columns)?;
    writer.finish().map(drop)?;
    Ok(Status::Done)
}
