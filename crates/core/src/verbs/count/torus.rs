//! Counting on a torus.

use crate::board::Puzzle;
use crate::engines::search::torus::{Sightings, TorusSearch, TripleOrbits};
use crate::runtime::vector::VectorPath;
use crate::runtime::{Call, Cancel, Error, ErrorKind, Result, Watch};
use crate::verbs::parts::Parts;

/// Up to this size, an empty torus takes some milliseconds.
const LARGEST_SMALL_SIZE: u32 = 13;

/// The solutions of an empty torus, and how many threads worked.
pub(super) fn of_empty(size: u32, call: &mut Call) -> Result<(u128, usize)> {
    let orbits = TripleOrbits::new(size, VectorPath::fastest(), &mut Watch::start(&call.cancel)?)?;
    let work = |part, cancel: &Cancel| orbits.tally(part, &mut Watch::start(cancel)?);
    let (mut tally, (workers, progress)) =
        (Sightings::new(), call.workers(size <= LARGEST_SMALL_SIZE));
    let threads = workers.run_scattered(orbits.parts(), work, progress, |_, part| {
        part.iter().for_each(|(&key, found)| *tally.entry(key).or_default() += found);
    })?;
    let withheld = || {
        let message =
            format!("the count for the torus of N = {size} failed its check, and is withheld");
        Error::new(ErrorKind::Internal, message)
    };
    Ok((orbits.total(&tally).ok_or_else(withheld)?, threads))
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
