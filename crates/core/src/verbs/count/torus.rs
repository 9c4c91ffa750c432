//! Counting on a torus.

use crate::board::Puzzle;
use crate::engines::search::torus::{TorusSearch, TripleOrbits};
use crate::runtime::vector::VectorPath;
use crate::runtime::{Call, Cancel, Result, Watch};
use crate::verbs::parts::Parts;

/// Up to this size, an empty torus takes some milliseconds.
const LARGEST_SMALL_SIZE: u32 = 13;

/// The solutions of an empty torus, and how many threads worked.
pub(super) fn of_empty(size: u32, call: &mut Call) -> Result<(u128, usize)> {
    let orbits = TripleOrbits::new(size, VectorPath::fastest(), &mut Watch::start(&call.cancel)?)?;
    orbits.count(call.workers(size <= LARGEST_SMALL_SIZE))
}

/// Cuts the search of a torus with constraints at its tightest lines.
pub(super) fn parts<'a>(puzzle: &'a Puzzle, cancel: &Cancel) -> Result<Parts<'a>> {
    let cuts = (puzzle.open_row_count() / 7).min(3);
    let search = TorusSearch::new(puzzle, VectorPath::fastest())?;
    Ok(Parts::new(puzzle, search.openings(cuts, &mut Watch::start(cancel)?)?))
}

pub(super) fn count_part(part: &Puzzle, cancel: &Cancel) -> Result<u128> {
    let mut search = TorusSearch::new(part, VectorPath::fastest())?;
    let (watch, mut total) = (&mut Watch::start(cancel)?, 0);
    while search.next(watch)?.is_some() {
        total += 1;
    }
    Ok(total)
}
