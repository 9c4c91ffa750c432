//! Counts of an empty board under the other rules, shortened by its symmetries.

use super::parts::Parts;
use crate::board::{Method, Puzzle, Remainder, Symmetry};
use crate::runtime::{Cancel, Result};
use crate::verbs::classes;
use crate::verbs::lister::{Lister, Selection};

/// Searches some puzzles, one of which the smallest solution of each class solves. The board has two
/// rows or more. Only `unique` may ask for a textbook method.
pub(super) fn parts(empty: &Puzzle, method: Method, unique: bool) -> Result<Parts> {
    if Remainder::of(empty)?.is_none() {
        return Parts::in_order(empty);
    }
    let mut candidates = Vec::new();
    for top in 0..empty.size().div_ceil(2) {
        let under_top = classes::candidates(empty, top)?;
        for second in 0..empty.size() {
            // With a queen in the corner, transposing swaps the second row with the second
            // column, so the smallest solution has that column's queen lower down.
            let too_high = (1..if top == 0 { second } else { 0 }).map(|row| (row, 1));
            candidates.push(under_top.clone().with_queens([(1, second)])?.with_blocked(too_high)?);
        }
    }
    Ok(Parts::new(candidates.len() as u64, move |part, cancel| {
        count_classes(&candidates[part as usize], method, unique, cancel)
    }))
}

/// Counts the classes whose smallest solution solves `part`, or without `unique` their members.
fn count_classes(part: &Puzzle, method: Method, unique: bool, cancel: &Cancel) -> Result<u128> {
    cancel.poll()?;
    let mut lister = Lister::new(part, Selection { method, symmetry: Symmetry::None })?;
    let mut total = 0;
    while lister.advance(cancel)? {
        if classes::is_smallest(&lister.columns) {
            total += if unique { 1 } else { class_size(&lister.columns) };
        }
    }
    Ok(total)
}

/// No reflection keeps a solution of two rows or more, so only the turns can shrink its class.
fn class_size(columns: &[u32]) -> u128 {
    match Symmetry::of(columns) {
        Symmetry::None => 8,
        Symmetry::HalfTurn => 4,
        Symmetry::QuarterTurn => 2,
    }
}
