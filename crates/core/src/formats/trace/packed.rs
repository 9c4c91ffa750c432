//! The puzzle and the steps as the player reads them, in player/puzzle.js and player/replay.js.
//!
//! Squares and steps are packed into strings. A step is a capital for its event, and then its
//! numbers in hexadecimal, two digits each.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::board::{Base, Conflict, Event, Puzzle, Reason, Square, Step};
use crate::formats::picture::{QUEEN_OUTLINE, region_colour};
use crate::runtime::Result;

/// Describes the board, and its attacks as lines and leaps, so that the player need know no rules.
pub(crate) fn puzzle(puzzle: &Puzzle, base: Base) -> Result<Value> {
    let attacks = puzzle.attacks();
    let mut lines = String::new();
    for [_, _, first, second] in puzzle.squares().map(|square| attacks.lines(square)) {
        let _ = write!(lines, "{first:03x}{second:03x}");
    }
    let conflict = match puzzle.conflict()? {
        None => String::new(),
        Some(Conflict::Attack(earlier, later)) => squares([earlier, later]),
        Some(Conflict::Blocked(queen)) => squares([queen]),
    };
    let regions = if puzzle.regions().is_empty() { 0 } else { puzzle.size() };
    Ok(json!({
        "size": puzzle.size(),
        "base": base as u32,
        "rules": puzzle.rules().to_string(),
        "fixed": squares(puzzle.queens().iter().copied()),
        "blocked": squares(puzzle.squares().filter(|&square| puzzle.is_blocked(square))),
        "conflict": conflict,
        "lines": lines,
        "leaps": attacks.leaps(),
        "colours": Vec::from_iter((0..regions).map(region_colour)),
        "crown": QUEEN_OUTLINE,
    }))
}

pub(crate) fn step(step: &Step) -> String {
    let letter = match (step.event(), step.reason()) {
        (Event::Reject, Some(Reason::Fixed(_))) => 'F',
        (Event::Reject, Some(Reason::Blocked)) => 'B',
        (Event::Reject, Some(Reason::Excluded(_))) => 'X',
        (Event::Reject, Some(Reason::Queen(_)) | None) => 'Q',
        (Event::Place, _) => 'P',
        (Event::Solution, _) => 'S',
        (Event::Remove, _) => 'L',
        (Event::Call, _) => 'C',
        (Event::Return, _) => 'R',
        (Event::Push, _) => 'U',
        (Event::Pop, _) => 'O',
    };
    let culprit = step.reason().and_then(Reason::queen).map(|queen| [queen.row, queen.column]);
    let numbers = step.row().into_iter().chain(step.column()).chain(culprit.into_iter().flatten());
    append(String::from(letter), numbers)
}

fn squares(squares: impl IntoIterator<Item = Square>) -> String {
    append(String::new(), squares.into_iter().flat_map(|square| [square.row, square.column]))
}

fn append(mut text: String, numbers: impl Iterator<Item = u32>) -> String {
    for number in numbers {
        let _ = write!(text, "{number:02x}");
    }
    text
}
