//! `queenside hint`.

use std::time::Duration;

use queenside::{Hint, Hinter, Multiplicity, Picture, Square};

use super::check::ReportFormat;
use crate::failure::{CommandResult, Failure};
use crate::puzzle::PuzzleArguments;
use crate::status::Status;
use crate::{arguments, interrupt, output};

#[derive(clap::Args)]
pub struct HintArguments {
    /// Print the hint as one JSON object
    #[arg(long, conflicts_with = "format")]
    json: bool,

    /// Print the hint as text, or draw it on the board
    #[arg(long, value_name = "F", default_value = "text")]
    format: ReportFormat,

    /// Give up after this long, with exit status 3
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    #[arg(value_parser = arguments::seconds)]
    timeout: Option<Duration>,

    #[command(flatten)]
    puzzle: PuzzleArguments,
}

#[derive(serde::Serialize)]
struct HintReport {
    solutions: String,
    forced: Vec<[u32; 2]>,
    impossible: Vec<[u32; 2]>,
}

impl HintReport {
    fn new(hint: &Hint, shift: u32) -> Self {
        let pairs =
            |all: &[Square]| all.iter().map(|at| [at.row + shift, at.column + shift]).collect();
        let solutions = hint.solutions().to_string();
        Self { solutions, forced: pairs(hint.forced()), impossible: pairs(hint.impossible()) }
    }
}

pub fn run(HintArguments { json, format, timeout, puzzle: given }: HintArguments) -> CommandResult {
    let (puzzle, base) = (given.load()?, given.base);
    let hinter = Hinter::new(&puzzle).cancel(&interrupt::token());
    let hint = timeout.into_iter().fold(hinter, Hinter::timeout).run()?;
    let printed = match format {
        _ if json => output::json(&HintReport::new(&hint, base as u32)),
        ReportFormat::Text => output::line(hint.to_message(base)),
        ReportFormat::Svg => {
            let picture = Picture::new(&puzzle).hint(&hint).base(base);
            output::line(
                given.title().into_iter().fold(picture, Picture::title).to_svg()?.trim_end(),
            )
        }
    };
    match printed.map_err(Failure::from) {
        Err(failure) if !failure.is_closed_pipe() => Err(failure),
        _ if hint.solutions() != Multiplicity::None => Ok(Status::Done),
        _ => given.note_conflict(&puzzle).map(|_| Status::NoSolution),
    }
}
