//! `queenside generate`.

use queenside::{Format, Generator, Rules};

use crate::control::ControlArguments;
use crate::failure::CommandResult;
use crate::status::Status;
use crate::{arguments, output};

#[derive(clap::Args)]
pub struct GenerateArguments {
    /// The board size
    #[arg(value_name = "N", value_parser = arguments::size)]
    size: u32,

    /// What counts as an attack; regions draws regions, and the others fix queens
    #[arg(long, default_value_t, value_parser = arguments::choice::<Rules>(Rules::NAMES))]
    rules: Rules,

    /// Make the same puzzle for this seed on every machine [default: a new one each time]
    #[arg(long, value_name = "S", value_parser = arguments::whole_number)]
    seed: Option<u64>,

    /// How to print the puzzle
    #[arg(long, value_name = "F", default_value_t = Format::Board, value_parser = arguments::format())]
    format: Format,
}

pub fn run(arguments: GenerateArguments, control: &ControlArguments) -> CommandResult {
    let GenerateArguments { size, rules, seed, format } = arguments;
    let generator = seed.into_iter().fold(Generator::new(size).rules(rules), Generator::seed);
    let Some(puzzle) = control.run(|control| generator.control(control).run())? else {
        output::note(format_args!("no puzzle: N = {size} has no solution under the {rules} rules"));
        return Ok(Status::NoSolution);
    };
    output::line(puzzle.to_text(format)?)?;
    Ok(Status::Done)
}
