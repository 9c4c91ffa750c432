//! What a check or a hint adds to a picture, and the key that explains it.

use super::canvas::{Canvas, text_width};
use super::pieces::Detail;
use crate::board::{Hint, Puzzle, Rules, Square, Verdict};

pub(super) fn draw_faults(canvas: &mut Canvas, detail: Detail, verdict: &Verdict) {
    let mut at_fault = [verdict.blocked_queens(), verdict.missing_givens()].concat();
    for &(earlier, later) in verdict.attacks() {
        detail.attack(canvas, earlier, later);
        at_fault.extend([earlier, later]);
    }
    at_fault.sort_unstable();
    at_fault.dedup();
    at_fault.into_iter().for_each(|queen| detail.ring(canvas, queen));
    for row in verdict.rows_in_gaps() {
        detail.missing_row(canvas, row, verdict.size());
    }
}

pub(super) fn draw_hint(canvas: &mut Canvas, detail: Detail, hint: &Hint) {
    detail.impossible(canvas, hint.impossible());
    hint.forced().iter().for_each(|&square| detail.forced(canvas, square));
}

/// Explains the marks in use, on a line below `corner`. Returns its width, or 0 if none is in use.
pub(super) fn draw_key(
    canvas: &mut Canvas,
    (left, top): (f64, f64),
    detail: Detail,
    puzzle: &Puzzle,
    verdict: Option<&Verdict>,
    hint: Option<&Hint>,
) -> f64 {
    const ICON: Square = Square::new(0, 0);
    let detail = if detail == Detail::Pieces { detail } else { Detail::Dots(0.2) };
    let has = |fault: fn(&Verdict) -> bool| verdict.is_some_and(fault);
    let mut x = left;
    let mut entry = |is_used: bool, name: &str, icon: &dyn Fn(&mut Canvas)| {
        if is_used {
            canvas.inset((x, top + 10.0), 18.0, icon);
            canvas.text((x + 24.0, top + 19.0), 12.0, "start", name);
            x += 32.0 + text_width(name, 12.0);
        }
    };
    entry(!puzzle.queens().is_empty(), "fixed", &|canvas| detail.fixed_queen(canvas, ICON));
    entry(puzzle.has_blocks(), "blocked", &|canvas| detail.blocked(canvas, ICON, 1));
    let has_rings =
        has(|it| it.attacks().len() + it.blocked_queens().len() + it.missing_givens().len() > 0);
    entry(has_rings, "at fault", &|canvas| Detail::Pieces.ring(canvas, ICON));
    let has_gaps = has(|found| !found.gaps.is_empty());
    entry(has_gaps, "no queen", &|canvas| Detail::Pieces.missing_row(canvas, 0, 1));
    if let Some(hint) = hint {
        entry(!hint.forced().is_empty(), "forced", &|canvas| detail.forced(canvas, ICON));
        let has_crosses = !hint.impossible().is_empty();
        entry(has_crosses, "impossible", &|canvas| detail.impossible(canvas, &[ICON]));
    }
    // Nothing on the board itself shows these rules.
    let rules = match puzzle.rules() {
        Rules::Classic | Rules::Regions => return x - left,
        Rules::Toroidal => "toroidal: diagonals wrap round",
        Rules::Amazon => "amazons: also move as knights",
    };
    canvas.text((x, top + 19.0), 12.0, "start", rules);
    x + text_width(rules, 12.0) - left
}
