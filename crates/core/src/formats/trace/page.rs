//! The player's page: its source files, with the steps of both methods written in between.
//!
//! The page holds one JSON object, with the puzzle and each method's steps as `packed.rs` spells
//! them. The steps can be of any length, so the object is written piece by piece as they arrive.

use std::io::{self, Write};

use serde_json::Value;

use super::packed;
use crate::board::{Method, Step, Totals};
use crate::formats::markup::{escape, escape_page};

const TEMPLATE: &str = include_str!("player/index.html");
const STYLES: &[&str] = &[
    include_str!("player/page.css"),
    include_str!("player/controls.css"),
    include_str!("player/board.css"),
    include_str!("player/methods.css"),
    include_str!("player/layout.css"),
    include_str!("player/compact.css"),
];
/// Each module follows those that it imports.
const SCRIPTS: &[&str] = &[
    include_str!("player/elements.js"),
    include_str!("player/language.js"),
    include_str!("player/words.js"),
    include_str!("player/sentences.js"),
    include_str!("player/puzzle.js"),
    include_str!("player/replay.js"),
    include_str!("player/board.js"),
    include_str!("player/marks.js"),
    include_str!("player/legend.js"),
    include_str!("player/listings.js"),
    include_str!("player/methods.js"),
    include_str!("player/narration.js"),
    include_str!("player/gallery.js"),
    include_str!("player/scrubber.js"),
    include_str!("player/playback.js"),
    include_str!("player/markup.js"),
    include_str!("player/switches.js"),
    include_str!("player/player.js"),
    include_str!("player/offline.js"),
];

/// Returns the page before and after its data.
fn halves() -> (&'static str, &'static str) {
    TEMPLATE.split_once(r#""@trace@""#).expect("the template has a place for the trace")
}

/// Writes everything up to the steps, for a puzzle from [`packed::puzzle`].
pub(crate) fn begin(out: &mut impl Write, puzzle: &Value, title: &str) -> io::Result<()> {
    // The title goes in last, so that nothing in it is taken for a placeholder.
    let head =
        (halves().0).replace("/* @styles@ */", &STYLES.concat()).replace("@title@", &escape(title));
    write!(out, r#"{head}{{"puzzle":{puzzle}"#)
}

/// Opens the string for a method's steps.
pub(crate) fn begin_steps(out: &mut impl Write, method: Method) -> io::Result<()> {
    write!(out, r#","{method}":""#)
}

pub(crate) fn write_step(out: &mut impl Write, step: &Step) -> io::Result<()> {
    out.write_all(packed::step(step).as_bytes())
}

pub(crate) fn end_steps(out: &mut impl Write) -> io::Result<()> {
    out.write_all(b"\"")
}

pub(crate) fn end(out: &mut impl Write, is_cut_short: bool) -> io::Result<()> {
    let tail = halves().1.replace("/* @scripts@ */", &joined_scripts());
    write!(out, r#","cutShort":{is_cut_short}}}{tail}"#)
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
///
/// A notebook that is not trusted loses the frame, so the totals and the advice stand outside it.
pub(crate) fn framed(page: &str, title: &str, totals: &Totals) -> String {
    let page = escape_page(page);
    let (title, style) = (escape(title), "width:100%;height:760px;border:0");
    let frame = format!(
        r#"<iframe title="{title}" style="{style}" allow="fullscreen" srcdoc="{page}"></iframe>"#
    );
    let advice = "If no player shows above, trust the notebook or run the cell again.";
    format!("<div>{frame}<p><small>{title}: {totals}. {advice}</small></p></div>")
}
