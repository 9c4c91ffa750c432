//! Asking `find` for a moment, before a long search, whether there is anything to look for.
//!
//! The counters and the walks try queens row by row, and would take hours to notice a blocked column.

use super::find::any_solution;
use crate::board::{Kind, Openings, Puzzle, Remainder, Square, Symmetry};
use crate::runtime::{Cancel, ErrorKind, Result, Watch};

/// Any search of fewer open rows is soon over. So on small boards the textbook methods also stay an
/// independent check of `find`.
const FEWEST_ROWS: usize = 12;

/// Some hundredths of a second. Where solutions abound, `find` meets one in a few thousand steps.
const BUDGET: u64 = 1 << 24;
/// Fixed queens cost time too, and a board may have millions.
const BUDGET_PER_ROW: u64 = 16;

/// Whether `find` soon proves that there is no solution.
pub(super) fn is_soon_refuted(puzzle: &Puzzle, cancel: &Cancel) -> Result<bool> {
    let budget = BUDGET + BUDGET_PER_ROW * u64::from(puzzle.size());
    match any_solution(puzzle, 0, &mut Watch::start(cancel)?.with_budget(budget)) {
        Err(error) if error.kind() == ErrorKind::TimedOut => cancel.poll().map(|()| false),
        outcome => outcome.map(|found| found.is_none()),
    }
}

/// The same, but asks only before a search that may be long.
pub(super) fn is_hopeless(puzzle: &Puzzle, cancel: &Cancel) -> Result<bool> {
    Ok(may_take_long(puzzle) && is_soon_refuted(puzzle, cancel)?)
}

/// A puzzle with the same solutions of this symmetry and perhaps fewer others, or `None` if it is
/// plain that there are none.
pub(super) fn narrowed(
    puzzle: &Puzzle,
    symmetry: Symmetry,
    cancel: &Cancel,
) -> Result<Option<Puzzle>> {
    if !may_take_long(puzzle) {
        return Ok(Some(puzzle.clone()));
    }
    // All queens but one on the centre come in whole orbits.
    if puzzle.size() as usize % symmetry.turns().len() > 1 {
        return Ok(None);
    }
    let is_empty = matches!(puzzle.kind(), Kind::ClassicalEmpty | Kind::VariantEmpty);
    let mut narrowed = puzzle.clone();
    if symmetry != Symmetry::None && !is_empty {
        narrowed = narrowed.with_blocked(broken_orbits(puzzle, symmetry, cancel)?)?;
    }
    Ok((!is_soon_refuted(&narrowed, cancel)?).then_some(narrowed))
}

fn may_take_long(puzzle: &Puzzle) -> bool {
    (FEWEST_ROWS..=Remainder::MAX_ROWS).contains(&puzzle.open_row_count())
}

/// The fixed queens and open squares whose images cannot all hold a queen beside them.
fn broken_orbits(puzzle: &Puzzle, symmetry: Symmetry, cancel: &Cancel) -> Result<Vec<Square>> {
    let watch = &mut Watch::start(cancel)?;
    let Some(openings) = Openings::of(puzzle, watch)? else { return Ok(Vec::new()) };
    let (fixed, open) = (puzzle.queens(), Vec::from_iter(openings.squares()));
    let is_usable = |at| open.binary_search(&at).is_ok() || fixed.binary_search(&at).is_ok();
    let is_broken = |&square: &Square| {
        let mut images = symmetry.turns().iter().map(|&turn| square.image(turn, puzzle.size()));
        images.any(|at| at != square && (!is_usable(at) || puzzle.attacks().between(square, at)))
    };
    // One fixed queen on a blocked square is as good as many.
    let queen = fixed.iter().copied().find(is_broken);
    Ok(open.iter().copied().filter(is_broken).chain(queen).collect())
}
