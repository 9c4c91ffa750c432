//! `queenside list`.

use std::time::{Duration, Instant};

use queenside::{Cancel, ErrorKind, Format, List, Method, Symmetry};

use crate::prelude::*;

/// How long a solution may wait in the buffer, and a closed pipe go unnoticed.
const TIME_SLICE: Duration = Duration::from_millis(30);

#[derive(clap::Args)]
pub struct ListArguments {
    /// How to search
    #[arg(long, value_name = "M", default_value_t, value_parser = arguments::any_name!(Method))]
    method: Method,

    /// List only the smallest of the solutions that rotate or reflect into each other
    #[arg(long)]
    unique: bool,

    /// List only the solutions that this turn leaves unchanged
    #[arg(long, value_name = "TURN", default_value_t, value_parser = arguments::any_name!(Symmetry))]
    symmetry: Symmetry,

    /// Leave out the first K solutions, by counting them where that is quicker
    #[arg(long, value_name = "K", default_value = "0", value_parser = arguments::whole_number::<u128>)]
    skip: u128,

    /// Stop after printing K solutions
    #[arg(long, value_name = "K", value_parser = arguments::whole_number::<u64>)]
    limit: Option<u64>,

    /// How to print them [default: board up to N = 64, then columns]
    #[arg(long, value_name = "F", value_parser = arguments::any_name!(Format))]
    format: Option<Format>,

    #[command(flatten)]
    puzzle: PuzzleArguments,
}

pub fn run(arguments: ListArguments, control: &ControlArguments) -> CommandResult {
    let ListArguments { method, unique, symmetry, skip, limit, format, puzzle: given } = arguments;
    let puzzle = given.load()?;
    let list = || List::new(&puzzle).method(method).unique(unique).symmetry(symmetry);
    // The listing's limits come before the format's, and both before a skip that may be long.
    list().run()?;
    let mut writer = given.writer(&puzzle, format)?.skipped(skip).unique(unique).symmetry(symmetry);
    let list = list().skip(if limit == Some(0) { 0 } else { skip });
    let mut solutions = control.run(|control| list.control(control).run())?;
    let (mut printed, mut slice) = (0, time_slice());
    while Some(printed) != limit && !writer.is_full() {
        match solutions.try_next(&slice) {
            Ok(None) => break,
            Ok(Some(columns)) => {
                writer.write(columns)?;
                printed += 1;
            }
            Err(pause) if pause.kind() == ErrorKind::Cancelled => {
                writer.flush()?;
                if output::is_closed() {
                    return Err(Failure::closed_pipe());
                }
                slice = time_slice();
            }
            Err(error) => {
                // What was found before the time ran out is still right.
                if printed > 0 {
                    writer.finish().map(drop)?;
                }
                return Err(error.into());
            }
        }
    }
    if writer.is_full() && format == Some(Format::Svg) {
        output::note(format_args!(
            "a sheet is limited to {} boards; pass --skip for the next ones",
            printed - 1
        ));
    }
    writer.finish().map(drop)?;
    let has_none = printed == 0 && solutions.skipped() == 0 && limit != Some(0);
    if has_none { given.no_solution(&puzzle) } else { Ok(Status::Done) }
}

fn time_slice() -> Cancel {
    let start = Instant::now();
    Cancel::when(move || start.elapsed() >= TIME_SLICE)
}
