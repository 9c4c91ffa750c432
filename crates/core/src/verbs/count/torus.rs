//! Counting on a torus.

use super::parts::Parts;
use crate::board::Puzzle;
use crate::engines::search::torus::{Sightings, TorusSearch, TripleOrbits};
use crate::runtime::vector::VectorPath;
use crate::runtime::{Call, Cancel, Error, ErrorKind, Result, Watch};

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

/// The search of a torus with constraints.
pub(super) fn parts(puzzle: &Puzzle, cancel: &Cancel) -> Result<Parts> {
    let (puzzle, path) = (puzzle.clone(), VectorPath::fastest());
    let cuts = ((puzzle.size() as usize - puzzle.queens().len()) / 7).min(3);
    let openings = TorusSearch::new(&puzzle, puzzle.queens(), path)?
        .openings(cuts, &mut Watch::start(cancel)?)?;
    Ok(Parts::new(openings.len() as u64, move |part, cancel| {
        let mut search = TorusSearch::new(&puzzle, &openings[part as usize], path)?;
        let (watch, mut total) = (&mut Watch::start(cancel)?, 0);
        while search.next(watch)?.is_some() {
            total += 1;
        }
        Ok(total)
    }))
}
