//! `queenside list`.

use std::time::{Duration, Instant};

use queenside::{Cancel, ErrorKind, Format, List, Method};

use crate::failure::{CommandResult, Failure};
use crate::puzzle::PuzzleArguments;
use crate::status::Status;
use crate::{arguments, output};

/// How long a solution may wait in the buffer, and a closed pipe go unnoticed.
const TIME_SLICE: Duration = Duration::from_millis(30);

#[derive(clap::Args)]
pub struct ListArguments {
    /// How to search
    #[arg(long, value_name = "M", default_value_t, value_parser = arguments::method())]
    method: Method,

    /// List only the smallest of the solutions that rotate or reflect into each other
    #[arg(long)]
    unique: bool,

    /// Leave out the first K solutions
    #[arg(long, value_name = "K", default_value = "0", allow_negative_numbers = true)]
    #[arg(value_parser = arguments::whole_number)]
    skip: u64,

    /// Stop after printing K solutions
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    #[arg(value_parser = arguments::whole_number)]
    limit: Option<u64>,

    /// How to print them [default: board up to N = 64, then columns]
    #[arg(long, value_name = "F", value_parser = arguments::format())]
    format: Option<Format>,

    #[command(flatten)]
    puzzle: PuzzleArguments,
}

pub fn run(arguments: ListArguments) -> CommandResult {
    let ListArguments { method, unique, skip, limit, format, puzzle: given } = arguments;
    let puzzle = given.load()?;
    let mut solutions = List::new(&puzzle).method(method).unique(unique).run()?;
    let mut writer = given.writer(&puzzle, format)?;
    let (mut found, mut printed, mut slice) = (0, 0, time_slice());
    while Some(printed) != limit && !writer.is_full() {
        match solutions.try_next(&slice) {
            Ok(None) => break,
            Ok(Some(columns)) => {
                found += 1;
                if found > skip {
                    writer.write(columns)?;
                    printed += 1;
                }
            }
            Err(pause) if pause.kind() == ErrorKind::Cancelled => {
                writer.flush()?;
                if output::is_closed() {
                    return Err(Failure::closed_pipe());
                }
                slice = time_slice();
            }
            Err(error) => return Err(error.into()),
        }
    }
    if writer.is_full() {
        output::note(format_args!(
            "a sheet is limited to {} boards; pass --skip for the next ones",
            printed - 1
        ));
    }
    writer.finish().map(drop)?;
    if found == 0 && limit != Some(0) { given.no_solution(&puzzle) } else { Ok(Status::Done) }
}

fn time_slice() -> Cancel {
    let start = Instant::now();
    Cancel::when(move || start.elapsed() >= TIME_SLICE)
}
