//! `queenside explain`.

use std::path::PathBuf;

use clap::ValueHint;
use queenside::{Ending, Explainer, Explanation, Report};

use crate::prelude::*;

#[derive(clap::Args)]
pub struct ExplainArguments {
    /// A player's board, with Q for a queen and x for a cross: name the wrong ones, or go on from there
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    moves: Option<PathBuf>,

    /// Give at most this many steps; 1 is the next hint
    #[arg(long, value_name = "K", value_parser = arguments::whole_number::<usize>)]
    limit: Option<usize>,

    /// Print the explanation as one JSON object
    #[arg(long, conflicts_with = "format")]
    json: bool,

    /// Print the steps as text, or draw each on the board
    #[arg(long, value_name = "F", default_value = "text", value_parser = Explanation::formats())]
    format: String,

    #[command(flatten)]
    puzzle: PuzzleArguments,
}

pub fn run(arguments: ExplainArguments, control: &ControlArguments) -> CommandResult {
    let ExplainArguments { moves, limit, json, format, puzzle: given } = arguments;
    let puzzle = given.load()?;
    let moves = moves.map(|path| given.load_moves(&path, &puzzle)).transpose()?;
    let explainer = moves.iter().fold(Explainer::new(&puzzle), Explainer::moves_on);
    let explainer = limit.into_iter().fold(explainer, Explainer::limit);
    let explanation = control.run(|control| explainer.control(control).run())?;
    print_verdict(&explanation.write(if json { "json" } else { &format }, &given.labels())?)?;
    match explanation.ending {
        Ending::DeadEnd { .. } => given.note_conflict(&puzzle).map(|_| Status::NoSolution),
        Ending::Mistakes => Ok(Status::NoSolution),
        _ => Ok(Status::Done),
    }
}
