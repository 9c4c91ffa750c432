//! `queenside trace`.

use std::io;

use queenside::{Method, TraceFormat, Tracer, Until};

use crate::prelude::*;

#[derive(clap::Args)]
pub struct TraceArguments {
    /// The search to follow; auto means recursive, and the player shows both
    #[arg(long, value_name = "M", default_value_t = Method::Recursive, value_parser = arguments::any_name!(Method))]
    method: Method,

    /// Stop after this many steps [default: none, but html has one]
    #[arg(long, value_name = "STEPS", value_parser = arguments::whole_number::<u64>)]
    limit: Option<u64>,

    /// Stop at the end of the search, or at its first solution
    #[arg(long, value_name = "WHEN", default_value_t, value_parser = arguments::any_name!(Until))]
    until: Until,

    /// Indented text, a JSON object a line, a player in one web page, or only the totals
    #[arg(long, value_name = "F", default_value_t, value_parser = arguments::any_name!(TraceFormat))]
    format: TraceFormat,

    #[command(flatten)]
    puzzle: PuzzleArguments,
}

pub fn run(arguments: TraceArguments, control: &ControlArguments) -> CommandResult {
    let TraceArguments { method, limit, until, format, puzzle: given } = arguments;
    let puzzle = given.load()?;
    let tracer = Tracer::new(&puzzle).method(method).until(until).base(given.base());
    let tracer = limit.map(Some).into_iter().fold(tracer, Tracer::limit);
    let tracer = given.title().into_iter().fold(tracer, Tracer::title).control(control.control());
    let totals = tracer.write(format, io::stdout().lock())?;
    if totals.is_cut_short() && limit.is_none() && !totals.is_at_first_solution() {
        output::note(format_args!(
            "the trace was cut short after {} steps; pass --limit for more",
            totals.steps()
        ));
    }
    given.note_conflict(&puzzle)?;
    Ok(Status::Done)
}
