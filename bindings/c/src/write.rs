//! Solutions and puzzles as text and pictures.

use queenside::{Check, Format, Picture, Puzzle, Writer};

use crate::list::listing;
use crate::prelude::*;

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
        let call = Call::new(options);
        let base = call.option("base");
        stream(&call, write, user_data, |sink, _| {
            let mut writer =
                Writer::new(sink, format_for(&puzzle, format)?, &puzzle)?.apply(base, Writer::base);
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
        let call = Call::new(options);
        let (list, base) = (listing(puzzle, &call), call.option("base"));
        // Skipping may take long, so the other arguments are checked before it.
        let format = format_for(puzzle, format)?;
        stream(&call, write, user_data, |sink, control| {
            let mut solutions = list.control(control).run()?;
            let mut writer = Writer::new(sink, format, puzzle)?
                .skipped(solutions.skipped())
                .apply(base, Writer::base)
                .apply(call.option("unique"), Writer::unique)
                .apply(call.option("symmetry"), Writer::symmetry);
            let cancel = call.option("cancel").unwrap_or_default();
            while !writer.is_full()
                && let Some(columns) = solutions.try_next(&cancel)?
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
        stream(&Call::new(options), write, user_data, |sink, _| {
            match choice::<queenside_format>(format)? {
                // A large board is streamed, so that it needs no memory and can be stopped.
                None | Some(Format::Board) => sink.lines(puzzle),
                Some(format) => sink.lines(puzzle.to_text(format)?.trim_end()),
            }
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
        stream(&Call::new(options), write, user_data, |sink, control| {
            let verdict = Check::new(puzzle).control(control).run()?;
            sink.lines(Picture::new(puzzle).verdict(&verdict).to_svg()?.trim_end())
        })
    })
}

fn format_for(puzzle: &Puzzle, format: i32) -> Result<Format> {
    Ok(choice::<queenside_format>(format)?.unwrap_or(Format::default_for(puzzle.size())))
}
