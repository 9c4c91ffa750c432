//! `queenside hint`.

use queenside::{Hint, Hinter, Multiplicity, Report};

use crate::prelude::*;

#[derive(clap::Args)]
pub struct HintArguments {
    /// Print the hint as one JSON object
    #[arg(long, conflicts_with = "format")]
    json: bool,

    /// Print the hint as text, or draw it on the board
    #[arg(long, value_name = "F", default_value = "text", value_parser = Hint::formats())]
    format: String,

    #[command(flatten)]
    puzzle: PuzzleArguments,
}

pub fn run(arguments: HintArguments, control: &ControlArguments) -> CommandResult {
    let HintArguments { json, format, puzzle: given } = arguments;
    let puzzle = given.load()?;
    let hint = control.run(|control| Hinter::new(&puzzle).control(control).run())?;
    print_verdict(&hint.write(if json { "json" } else { &format }, &given.labels())?)?;
    match hint.solutions() {
        Multiplicity::None => given.note_conflict(&puzzle).map(|_| Status::NoSolution),
        Multiplicity::One | Multiplicity::Many => Ok(Status::Done),
    }
}
