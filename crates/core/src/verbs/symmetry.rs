//! What the symmetric solutions of an empty board tell of all its solutions.

use crate::board::Symmetry;
use crate::engines::search::symmetric::{Families, HalfTurns};
use crate::runtime::{Call, Cancel, Error, ErrorKind, Result};

/// Up to here, the half-turn search takes about a millisecond.
const LARGEST_SMALL_SIZE: u32 = 17;

/// Checks the number of all solutions. Returns it, or with `unique` the number of classes.
pub(super) fn settle(size: u32, total: u128, unique: bool, call: &mut Call) -> Result<u128> {
    // Only on these boards is a solution its own mirror image.
    if size < 2 {
        return Ok(total);
    }
    // A solution that a half turn changes has eight distinct images.
    let half_turn = count(size, Symmetry::HalfTurn, call)?.0;
    if total % 8 != half_turn % 8 {
        return Err(Error::new(
            ErrorKind::Internal,
            format!(
                "the count for N = {size} failed its check, and is withheld: modulo 8 it is {}, \
                 but the {half_turn} half-turn symmetric solutions make {}; some unit was \
                 miscounted, so count again without the old checkpoint",
                total % 8,
                half_turn % 8
            ),
        ));
    }
    if !unique {
        return Ok(total);
    }
    // Burnside's lemma: the classes are the mean number of solutions that a symmetry keeps.
    Ok((total + half_turn + 2 * count(size, Symmetry::QuarterTurn, call)?.0) / 8)
}

/// Counts the solutions that a turn leaves unchanged, and tells how many threads worked.
pub(super) fn count(size: u32, turn: Symmetry, call: &mut Call) -> Result<(u128, usize)> {
    let (workers, progress) = call.workers(size <= LARGEST_SMALL_SIZE);
    if turn == Symmetry::QuarterTurn {
        let families = Families::new(size);
        let count = |part, cancel: &Cancel| families.count_part(part, cancel);
        return workers.sum_scattered(families.parts(), count, progress);
    }
    let search = HalfTurns::new(size);
    workers.sum_scattered(search.parts(), |part, cancel| search.count_part(part, cancel), progress)
}
