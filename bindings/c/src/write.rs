//! Solutions and puzzles as text and pictures.

use std::ffi::c_void;
use std::fmt::Display;
use std::io::{BufWriter, Write};

use queenside::{Check, Format, Picture, Puzzle, Writer};

use crate::arguments::array;
use crate::choices;
use crate::list::queenside_solutions;
use crate::options::queenside_options;
use crate::puzzle::{board, queenside_puzzle};
use crate::settings::{Apply, Settings};
use crate::sink::{Sink, queenside_write_fn};
use crate::status::queenside_status_code::QUEENSIDE_ERROR_IO;
use crate::status::{Failure, Result, guard, queenside_status};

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
        let puzzle = match puzzle {
            Some(puzzle) => puzzle.0.clone(),
            None => Puzzle::new(size.try_into().unwrap_or(u32::MAX))?,
        };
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
/// Options: method, unique, base.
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
        let settings = Settings::of(options, &["method", "unique", "base"])?;
        let mut search = queenside_solutions::start(puzzle, &settings)?;
        Sink::feed(write, user_data, &settings.cancel, |sink| {
            let mut writer = writer(sink, puzzle, format, &settings)?;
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

/// Writes a puzzle as text that `queenside_puzzle_parse` reads back (QUEENSIDE_FORMAT_AUTO), or as a
/// picture (QUEENSIDE_FORMAT_SVG). The text is a grid wherever a grid can say it all.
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
            None => write_lines(sink, puzzle),
            Some(Format::Svg) => write_lines(sink, puzzle.to_svg()?.trim_end()),
            Some(other) => Err(Failure::invalid(format!(
                "the {other} format is for solutions; write a puzzle as auto or svg"
            ))),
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

fn write_lines(sink: &mut Sink, lines: impl Display) -> Result {
    let mut out = BufWriter::new(sink);
    Ok(writeln!(out, "{lines}").and_then(|()| out.flush()).map_err(|_| QUEENSIDE_ERROR_IO)?)
}
