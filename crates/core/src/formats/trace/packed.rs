//! The puzzle and the steps as the player reads them, in player/puzzle.js and player/replay.js.
//!
//! Steps are packed into a string. Each is a capital for its event, and then its numbers in
//! hexadecimal, two digits each.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::board::{Base, Conflict, Event, Puzzle, Reason, Step};
use crate::formats::picture::{QUEEN_OUTLINE, region_colour};
use crate::runtime::Result;

/// Describes the board, and its attacks as lines and leaps, so that the player need know no rules.
pub(crate) fn puzzle(puzzle: &Puzzle, base: Base) -> Result<Value> {
    let attacks = puzzle.attacks();
    let lines = puzzle.squares().map(|square| attacks.lines(square));
    let conflict = match puzzle.conflict()? {
        None => vec![],
        Some(Conflict::Attack(earlier, later)) => vec![earlier, later],
        Some(Conflict::Blocked(queen)) => vec![queen],
    };
    let regions = if puzzle.regions().is_empty() { 0 } else { puzzle.size() };
    Ok(json!({
        "size": puzzle.size(),
        "base": base as u32,
        "rules": puzzle.rules().to_string(),
        "fixed": puzzle.queens(),
        "blocked": Vec::from_iter(puzzle.squares().filter(|&square| puzzle.is_blocked(square))),
        "conflict": conflict,
        "lines": Vec::from_iter(lines.map(|[_, _, first, second]| [first, second])),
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
    let mut text = String::from(letter);
    for number in numbers {
        let _ = write!(text, "{number:02x}");
    }
    text
}
