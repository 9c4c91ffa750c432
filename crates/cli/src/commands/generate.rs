//! `queenside generate`.

use std::time::Duration;

use queenside::{Format, Generator, Rules};

use crate::failure::CommandResult;
use crate::status::Status;
use crate::{arguments, interrupt, output};

#[derive(clap::Args)]
pub struct GenerateArguments {
    /// The board size
    #[arg(value_name = "N", allow_negative_numbers = true, value_parser = arguments::size)]
    size: u32,

    /// What counts as an attack; regions draws regions, and the others fix queens
    #[arg(long, default_value_t, value_parser = arguments::choice::<Rules>(Rules::NAMES))]
    rules: Rules,

    /// Make the same puzzle for this seed on every machine [default: a new one each time]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    #[arg(value_parser = arguments::whole_number)]
    seed: Option<u64>,

    /// Give up after this long, with exit status 3
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    #[arg(value_parser = arguments::seconds)]
    timeout: Option<Duration>,

    /// How to print the puzzle
    #[arg(long, value_name = "F", default_value_t = Format::Board)]
    #[arg(value_parser = arguments::format())]
    format: Format,
}

pub fn run(
    GenerateArguments { size, rules, seed, timeout, format }: GenerateArguments,
) -> CommandResult {
    let generator = Generator::new(size).rules(rules).cancel(&interrupt::token());
    let generator = seed.into_iter().fold(generator, Generator::seed);
    let Some(puzzle) = timeout.into_iter().fold(generator, Generator::timeout).run()? else {
        output::note(format_args!("no puzzle: N = {size} has no solution under the {rules} rules"));
        return Ok(Status::NoSolution);
    };
    output::line(puzzle.to_text(format)?)?;
    Ok(Status::Done)
}
