//! Counting the solutions that a turn leaves unchanged, and what those tell of all the solutions.

use super::hopeless;
use super::lister::{Lister, Selection};
use super::parts::Parts;
use crate::board::{Kind, Method, Puzzle, Symmetry};
use crate::engines::search::symmetric::{self, half_turns, quarter_turns};
use crate::runtime::{Call, Error, ErrorKind, Result};

/// Up to here, the half-turn search takes about a millisecond.
const LARGEST_SMALL_SIZE: u32 = 17;

/// Checks the `total` of the solutions that have `symmetry`, if that is all those of the classical
/// board. Returns it, or with `unique` the number of their classes.
pub(super) fn settle(
    puzzle: &Puzzle,
    symmetry: Symmetry,
    total: u128,
    unique: bool,
    call: &mut Call,
) -> Result<u128> {
    let has_check = matches!((puzzle.kind(), symmetry), (Kind::ClassicalEmpty, Symmetry::None));
    // Only below N = 2 is a solution its own mirror image.
    if puzzle.size() < 2 || !(has_check || unique) {
        return Ok(total);
    }
    let mut kept_by = |turn| match turn {
        _ if turn <= symmetry => Ok(total),
        symmetry => Ok(count(puzzle, Selection { method: Method::Auto, symmetry }, call)?.0),
    };
    // A solution that a half turn changes has eight distinct images.
    let half_turn: u128 = kept_by(Symmetry::HalfTurn)?;
    if total % 8 != half_turn % 8 {
        let (size, found, wanted) = (puzzle.size(), total % 8, half_turn % 8);
        let message = format!(
            "the count for N = {size} failed its check, and is withheld: modulo 8 it is {found}, \
             but the {half_turn} half-turn symmetric solutions make {wanted}; some unit was \
             miscounted, so count again without the old checkpoint"
        );
        return Err(Error::new(ErrorKind::Internal, message));
    }
    // Burnside's lemma: the classes are the mean number of solutions that a symmetry keeps.
    Ok(if unique { (total + half_turn + 2 * kept_by(Symmetry::QuarterTurn)?) / 8 } else { total })
}

/// Counts the solutions that a turn leaves unchanged, and tells how many threads worked.
pub(super) fn count(
    puzzle: &Puzzle,
    selection: Selection,
    call: &mut Call,
) -> Result<(u128, usize)> {
    let (Selection { method, symmetry }, size) = (selection, puzzle.size());
    if matches!((method, puzzle.kind()), (Method::Auto, Kind::ClassicalEmpty))
        && symmetric::takes(size)
    {
        let count = if symmetry == Symmetry::QuarterTurn { quarter_turns } else { half_turns };
        return count(size, call.workers(size <= LARGEST_SMALL_SIZE));
    }
    // The method's own limit on the size comes first.
    Lister::new(puzzle, selection)?;
    let Some(puzzle) = hopeless::narrowed(puzzle, symmetry, &call.cancel)? else {
        return Ok((0, 1));
    };
    Parts::in_order(&puzzle)?.sum(&|part, cancel| selection.count(part, cancel), call)
}
