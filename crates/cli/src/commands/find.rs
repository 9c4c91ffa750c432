//! `queenside find`.

use queenside::{Find, Format};

use crate::prelude::*;

#[derive(clap::Args)]
pub struct FindArguments {
    /// Pick a random solution; a seed gives the same one on every machine
    #[arg(long, value_name = "S", value_parser = arguments::whole_number::<u64>)]
    seed: Option<u64>,

    /// How to print it [default: board up to N = 64, then columns]
    #[arg(long, value_name = "F", value_parser = arguments::any_name!(Format))]
    format: Option<Format>,

    #[command(flatten)]
    puzzle: PuzzleArguments,
}

pub fn run(arguments: FindArguments, control: &ControlArguments) -> CommandResult {
    let puzzle = arguments.puzzle.load()?;
    let mut writer = arguments.puzzle.writer(&puzzle, arguments.format)?;
    let find = arguments.seed.into_iter().fold(Find::new(&puzzle), Find::seed);
    let Some(columns) = control.run(|control| find.control(control).columns())? else {
        return arguments.puzzle.no_solution(&puzzle);
    };
    writer.stream(columns)?;
    writer.finish().map(drop)?;
    Ok(Status::Done)
}
