//! Counts of an empty board under the other rules, by the smallest solution of each class.

use crate::board::{Puzzle, Square, Symmetry};
use crate::runtime::{Cancel, Result};
use crate::verbs::classes;
use crate::verbs::lister::{Lister, Selection};
use crate::verbs::parts::Parts;

/// Each part has a queen in the left half of the top row, and one in the second row.
pub(super) fn parts(empty: &Puzzle) -> Parts<'_> {
    let size = empty.size();
    let under = |top| (0..size).map(move |at| vec![Square::new(0, top), Square::new(1, at)]);
    Parts::new(empty, (0..size.div_ceil(2)).flat_map(under).collect())
}

/// Counts the members of the classes whose smallest solution solves `part`.
pub(super) fn count_part(part: &Puzzle, selection: Selection, cancel: &Cancel) -> Result<u128> {
    cancel.poll()?;
    let [top, second] = [0, 1].map(|row| part.queens()[row].column);
    // With a queen in the corner, transposing swaps the second row with the second column, so the
    // smallest solution has that column's queen lower down.
    let too_high = (1..if top == 0 { second } else { 0 }).map(|row| (row, 1));
    let candidates = classes::candidates(part, top)?.with_blocked(too_high)?;
    let (mut lister, mut total) = (Lister::new(&candidates, selection)?, 0);
    while lister.advance(cancel)? {
        if classes::is_smallest(&lister.columns) {
            // No reflection keeps a solution of two rows or more, so only turns shrink its class.
            total += 8 / Symmetry::of(&lister.columns).turns().len() as u128;
        }
    }
    Ok(total)
}
