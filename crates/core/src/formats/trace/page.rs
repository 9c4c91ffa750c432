//! The player's page: its source files, with the steps of both methods written in between.
//!
//! The page holds one JSON object, which player/replay.js reads. Steps are packed into a string: a
//! capital for the event, then its numbers in hexadecimal, two digits each.

use std::io::{self, Write};

use crate::board::{Base, Event, Method, Puzzle, Reason, Square, Step};
use crate::formats::picture::{QUEEN_OUTLINE, escape};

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

/// The page before and after its data.
fn halves() -> (&'static str, &'static str) {
    TEMPLATE.split_once(r#""@trace@""#).expect("the template has a place for the trace")
}

/// Everything up to the steps.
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
        .replace("@title@", &escape(title));
    write!(out, r#"{head}{{"size":{},"base":{},"fixed":""#, puzzle.size(), base as u32)?;
    puzzle.queens().iter().try_for_each(|&queen| write_square(out, queen))?;
    out.write_all(br#"","blocked":""#)?;
    let lines = 0..puzzle.size();
    let squares = lines.clone().flat_map(|row| lines.clone().map(move |at| Square::new(row, at)));
    squares.filter(|&at| puzzle.is_blocked(at)).try_for_each(|at| write_square(out, at))
}

/// Ends the string before, and opens the one for a method's steps.
pub(crate) fn begin_steps(out: &mut impl Write, method: Method) -> io::Result<()> {
    write!(out, r#"","{method}":""#)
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
    write!(out, r#"","cutShort":{is_cut_short}}}{tail}"#)
}

/// The modules as one, since the page is one file. So each import must take one line, and no two
/// modules may declare the same name.
fn joined_scripts() -> String {
    let lines = SCRIPTS.iter().flat_map(|script| script.split_inclusive('\n'));
    let lines = lines.filter(|line| !line.starts_with("import "));
    lines.map(|line| line.strip_prefix("export ").unwrap_or(line)).collect()
}

/// A page as an element for another page. A frame keeps its styles, names and keys apart from the
/// host's and from other players'; the player sets the height.
pub(crate) fn framed(page: &str, title: &str) -> String {
    let page = page.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;");
    let (title, style) = (escape(title), "width:100%;height:760px;border:0");
    format!(
        r#"<iframe title="{title}" style="{style}" allow="fullscreen" srcdoc="{page}"></iframe>"#
    )
}

fn write_square(out: &mut impl Write, square: Square) -> io::Result<()> {
    write!(out, "{:02x}{:02x}", square.row, square.column)
}
