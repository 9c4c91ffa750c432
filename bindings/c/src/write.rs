//! Solutions and puzzles as text and pictures.

use std::ffi::c_void;

use queenside::{Check, Format, Picture, Puzzle, Writer};

use crate::arguments::array;
use crate::choices;
use crate::list::{LIST_OPTIONS, queenside_solutions};
use crate::options::queenside_options;
use crate::puzzle::{board, board_or_empty, queenside_puzzle};
use crate::settings::{Apply, Settings};
use crate::sink::{Sink, queenside_write_fn, write_lines};
use crate::status::{Result, guard, queenside_status};

/// Writes the column of each of `size` rows in a `queenside_format`. Boards and pictures show
/// `puzzle` under the queens; NULL stands for the empty board. Every text ends with a line break.
///
/// Options: base.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_write_solution(
    puzzle: Option<&queenside_puzzle>,
    columns: *const u32,
    size: usize,
    format: i32,
    options: Option<&queenside_options>,
    write: queenside_write_fn,
    user_data: *mut c_void,
) -> queenside_status {
    guard(|| {
        // SAFETY: C passes an array with its length.
        let columns = unsafe { array(columns, size, "columns") }?;
        let puzzle = board_or_empty(puzzle, size)?;
        let settings = Settings::of(options, &["base"])?;
        Sink::feed(write, user_data, &settings.cancel, |sink| {
            let mut writer = writer(sink, &puzzle, format, &settings)?;
            writer.write(columns)?;
            writer.finish()?;
            Ok(())
        })
    })
}

/// Writes every solution in a `queenside_format`. QUEENSIDE_FORMAT_SVG gives one sheet of boards,
/// which says so if there are more than it holds.
///
/// Options: base, and those of `queenside_solutions_new`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_write_solutions(
    puzzle: Option<&queenside_puzzle>,
    format: i32,
    options: Option<&queenside_options>,
    write: queenside_write_fn,
    user_data: *mut c_void,
) -> queenside_status {
    guard(|| {
        let puzzle = board(puzzle)?;
        let settings = Settings::of(options, &[&LIST_OPTIONS[..], &["base"]].concat())?;
        // Skipping may take long, so the other arguments are checked before it.
        choices::format(format)?;
        Sink::feed(write, user_data, &settings.cancel, |sink| {
            let mut search = queenside_solutions::start(puzzle, &settings)?;
            let mut writer = writer(sink, puzzle, format, &settings)?
                .skipped(search.skipped())
                .apply(settings.unique, Writer::unique)
                .apply(settings.symmetry, Writer::symmetry);
            while !writer.is_full()
                && let Some(columns) = search.next()?
            {
                writer.write(columns)?;
            }
            writer.finish()?;
            Ok(())
        })
    })
}

/// Writes a puzzle in a `queenside_format`: as a picture, or as text that `queenside_puzzle_parse`
/// reads back. The auto and board formats give a grid wherever a grid can say it all, and json gives
/// the puzzle format. Columns, squares and fen are refused for more than rules and queens.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_write_puzzle(
    puzzle: Option<&queenside_puzzle>,
    format: i32,
    options: Option<&queenside_options>,
    write: queenside_write_fn,
    user_data: *mut c_void,
) -> queenside_status {
    guard(|| {
        let puzzle = board(puzzle)?;
        let cancel = Settings::of(options, &[])?.cancel;
        Sink::feed(write, user_data, &cancel, |sink| match choices::format(format)? {
            // A large board is streamed, so that it needs no memory and can be stopped.
            None | Some(Format::Board) => write_lines(sink, puzzle),
            Some(format) => write_lines(sink, puzzle.to_text(format)?.trim_end()),
        })
    })
}

/// Writes an SVG picture of a puzzle, with the attacks that `queenside_check_puzzle` finds on it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_write_attacks_svg(
    puzzle: Option<&queenside_puzzle>,
    options: Option<&queenside_options>,
    write: queenside_write_fn,
    user_data: *mut c_void,
) -> queenside_status {
    guard(|| {
        let puzzle = board(puzzle)?;
        let cancel = Settings::of(options, &[])?.cancel;
        Sink::feed(write, user_data, &cancel, |sink| {
            let verdict = Check::new(puzzle).cancel(&cancel).run()?;
            write_lines(sink, Picture::new(puzzle).verdict(&verdict).to_svg()?.trim_end())
        })
    })
}

fn writer<'a>(
    sink: &'a mut Sink,
    puzzle: &Puzzle,
    format: i32,
    settings: &Settings,
) -> Result<Writer<&'a mut Sink>> {
    let format = choices::format(format)?.unwrap_or(Format::default_for(puzzle.size()));
    Ok(Writer::new(sink, format, puzzle)?.apply(settings.base, Writer::base))
}
