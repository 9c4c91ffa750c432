//! The player's page: its source files, with the steps of both methods written in between.
//!
//! The page holds one JSON object, which player/replay.js reads. Steps are packed into a string: a
//! capital for the event, then its numbers in hexadecimal, two digits each. The strings can be of any
//! length, so the object is written piece by piece as the steps arrive.

use std::io::{self, Write};

use serde_json::ser::{CompactFormatter, Formatter};

use crate::board::{Base, Event, Method, Puzzle, Reason, Square, Step};
use crate::formats::markup::{Content, escape};
use crate::formats::picture::QUEEN_OUTLINE;

const TEMPLATE: &str = include_str!("player/index.html");
const STYLES: [&str; 4] = [
    include_str!("player/page.css"),
    include_str!("player/controls.css"),
    include_str!("player/board.css"),
    include_str!("player/methods.css"),
];
const SCRIPTS: [&str; 7] = [
    include_str!("player/elements.js"),
    include_str!("player/replay.js"),
    include_str!("player/board.js"),
    include_str!("player/methods.js"),
    include_str!("player/narration.js"),
    include_str!("player/gallery.js"),
    include_str!("player/player.js"),
];

/// Returns the page before and after its data.
fn halves() -> (&'static str, &'static str) {
    TEMPLATE.split_once(r#""@trace@""#).expect("the template has a place for the trace")
}

/// Writes everything up to the steps.
pub(crate) fn begin(
    out: &mut impl Write,
    puzzle: &Puzzle,
    title: &str,
    base: Base,
) -> io::Result<()> {
    // The title goes in last, so that nothing in it is taken for a placeholder.
    let head = (halves().0)
        .replace("/* @styles@ */", &STYLES.concat())
        .replace("@queen@", QUEEN_OUTLINE)
        .replace("@title@", &escape(title, Content::Label));
    out.write_all(head.as_bytes())?;
    CompactFormatter.begin_object(out)?;
    write_key(out, "size", true)?;
    CompactFormatter.write_u32(out, puzzle.size())?;
    write_key(out, "base", false)?;
    CompactFormatter.write_u32(out, base as u32)?;
    write_key(out, "fixed", false)?;
    CompactFormatter.begin_string(out)?;
    puzzle.queens().iter().try_for_each(|&queen| write_square(out, queen))?;
    next_string(out, "blocked")?;
    let lines = 0..puzzle.size();
    let squares = lines.clone().flat_map(|row| lines.clone().map(move |at| Square::new(row, at)));
    squares.filter(|&at| puzzle.is_blocked(at)).try_for_each(|at| write_square(out, at))
}

/// Ends the string before, and opens the one for a method's steps.
pub(crate) fn begin_steps(out: &mut impl Write, method: Method) -> io::Result<()> {
    next_string(out, &method.to_string())
}

pub(crate) fn write_step(out: &mut impl Write, step: &Step) -> io::Result<()> {
    let letter = match (step.event(), step.reason()) {
        (Event::Reject, Some(Reason::Fixed(_))) => b'F',
        (Event::Reject, Some(Reason::Blocked)) => b'B',
        (Event::Reject, Some(Reason::Excluded(_))) => b'X',
        (Event::Reject, _) => b'Q',
        (Event::Place, _) => b'P',
        (Event::Solution, _) => b'S',
        (Event::Remove, _) => b'L',
        (Event::Call, _) => b'C',
        (Event::Return, _) => b'R',
        (Event::Push, _) => b'U',
        (Event::Pop, _) => b'O',
    };
    out.write_all(&[letter])?;
    for number in [step.row(), step.column()].into_iter().flatten() {
        write!(out, "{number:02x}")?;
    }
    step.reason().and_then(Reason::queen).map_or(Ok(()), |queen| write_square(out, queen))
}

pub(crate) fn end(out: &mut impl Write, is_cut_short: bool) -> io::Result<()> {
    let tail = halves().1.replace("/* @scripts@ */", &joined_scripts());
    CompactFormatter.end_string(out)?;
    write_key(out, "cutShort", false)?;
    CompactFormatter.write_bool(out, is_cut_short)?;
    CompactFormatter.end_object(out)?;
    out.write_all(tail.as_bytes())
}

/// Ends the string that is open, and opens the one under `key`.
fn next_string(out: &mut impl Write, key: &str) -> io::Result<()> {
    CompactFormatter.end_string(out)?;
    write_key(out, key, false)?;
    CompactFormatter.begin_string(out)
}

fn write_key(out: &mut impl Write, key: &str, is_first: bool) -> io::Result<()> {
    CompactFormatter.begin_object_key(out, is_first)?;
    serde_json::to_writer(&mut *out, key)?;
    CompactFormatter.begin_object_value(out)
}

/// Joins the modules, since the page is one file. So each import must take one line, and no two
/// modules may declare the same name.
fn joined_scripts() -> String {
    let lines = SCRIPTS.iter().flat_map(|script| script.split_inclusive('\n'));
    let lines = lines.filter(|line| !line.starts_with("import "));
    lines.map(|line| line.strip_prefix("export ").unwrap_or(line)).collect()
}

/// Wraps a page as an element for another page. A frame keeps its styles, names and keys apart from
/// the host's and from other players'; the player sets the height.
pub(crate) fn framed(page: &str, title: &str) -> String {
    let page = escape(page, Content::Page);
    let (title, style) = (escape(title, Content::Label), "width:100%;height:760px;border:0");
    format!(
        r#"<iframe title="{title}" style="{style}" allow="fullscreen" srcdoc="{page}"></iframe>"#
    )
}

fn write_square(out: &mut impl Write, square: Square) -> io::Result<()> {
    write!(out, "{:02x}{:02x}", square.row, square.column)
}
