//! Passing over the first solutions of a listing by counting them.
//!
//! The counts under each column of the first open row say where that row's queen stands, and the rest
//! is a smaller skip under her. Where a search would be quicker than those counts, it takes over.

use super::heat;
use crate::board::Puzzle;
use crate::runtime::{Call, Cancel, Result};
use crate::verbs::hopeless::is_hopeless;
use crate::verbs::lister::{Lister, Selection};
use crate::verbs::subpuzzle::Subpuzzle;

/// A search passes this many solutions between two reports of its progress.
const STRIDE: u128 = 1 << 10;

/// The rest of a listing.
pub(crate) struct Resumption {
    pub lister: Lister,
    /// The solutions of these come after the lister's, starting with the last.
    pub later: Vec<Puzzle>,
    pub skipped: u128,
}

/// Skips `wanted` solutions, or all if there are fewer.
pub(crate) fn skip(puzzle: Puzzle, wanted: u128, call: &mut Call) -> Result<Resumption> {
    let (mut later, mut left) = (vec![puzzle], wanted);
    while let Some(puzzle) = later.pop() {
        if is_hopeless(&puzzle, &call.cancel)? {
            continue;
        }
        let subpuzzle = Subpuzzle::new(puzzle)?;
        if subpuzzle.lines().is_none() || left < 16 * STRIDE {
            let mut lister = Lister::new(&subpuzzle.puzzle, Selection::default())?;
            call.progress.begin(1.0);
            left -= pass(left, call, |cancel| lister.advance(cancel))?;
            if left == 0 {
                return Ok(Resumption { lister, later, skipped: wanted });
            }
        } else if let Some(column) = choose_column(&subpuzzle, &mut left, call)? {
            later.extend([subpuzzle.narrowed(|other| other > column)?, subpuzzle.under(column)?]);
        }
    }
    Ok(Resumption { lister: Lister::FINISHED, later, skipped: wanted - left })
}

/// The column of the first open row under which to go on, if any. Takes the solutions under the
/// columns before it from `left`.
fn choose_column(subpuzzle: &Subpuzzle, left: &mut u128, call: &mut Call) -> Result<Option<u32>> {
    let choices = subpuzzle.choices();
    // A short skip is likely to end under the first column, and then needs no counts of the others.
    let first_guess = Subpuzzle::new(subpuzzle.under(choices[0])?)?.guess();
    if (*left as f64) < subpuzzle.break_even().min(first_guess).max(first_guess / 2.0) {
        return Ok(Some(choices[0]));
    }
    call.progress.begin(0.5);
    let counts = heat::of_first_row(subpuzzle, call)?;
    for column in choices {
        match left.checked_sub(counts[column as usize]) {
            Some(rest) => *left = rest,
            None => return Ok(Some(column)),
        }
    }
    Ok(None)
}

/// Advances over `wanted` solutions, or all that are left, and returns how many it passed.
pub(crate) fn pass(
    wanted: u128,
    call: &mut Call,
    mut advance: impl FnMut(&Cancel) -> Result<bool>,
) -> Result<u128> {
    let mut passed = 0;
    while passed < wanted && advance(&call.cancel)? {
        passed += 1;
        if passed % STRIDE == 0 {
            call.progress.reach(passed as f64 / wanted as f64);
        }
    }
    Ok(passed)
}
