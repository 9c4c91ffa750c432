//! Counts of an empty board under the other rules, shortened by its symmetries.

use super::parts::Parts;
use crate::board::{Method, Puzzle, Remainder, Rules, Symmetry};
use crate::engines::construct::torus::inverse;
use crate::engines::search::in_order::InOrderParts;
use crate::runtime::{Cancel, Result};
use crate::verbs::classes;
use crate::verbs::lister::{Lister, Selection};

/// The board has two rows or more. Only `unique` may ask for a textbook method.
pub(super) fn parts(empty: &Puzzle, method: Method, unique: bool) -> Result<Parts> {
    if Remainder::of(empty)?.is_none() {
        Parts::in_order(empty)
    } else if empty.rules() == Rules::Toroidal && !unique {
        by_slopes(empty)
    } else {
        by_classes(empty, method, unique)
    }
}

/// Searches under the first of each group of slopes, which stands for the others.
fn by_slopes(torus: &Puzzle) -> Result<Parts> {
    let (mut searches, mut parts) = (Vec::new(), Vec::new());
    for (slope, slopes) in slope_classes(torus.size()) {
        let search = InOrderParts::new(&torus.clone().with_queens([(0, 0), (1, slope)])?)?;
        let weight = u128::from(torus.size()) * slopes as u128;
        parts.extend((0..search.part_count()).map(|part| (searches.len(), part, weight)));
        searches.push(search);
    }
    Ok(Parts::new(parts.len() as u64, move |number, cancel| {
        let (search, part, weight) = parts[number as usize];
        Ok(weight * searches[search].count(part, cancel)?)
    }))
}

/// Searches some puzzles, one of which the smallest solution of each class solves.
fn by_classes(empty: &Puzzle, method: Method, unique: bool) -> Result<Parts> {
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

/// Groups the columns m so that, within a group, equally many solutions of a torus hold both (0, 0)
/// and (1, m). Returns the first of each group, and how many it has.
///
/// A torus can be shifted, so one in N solutions holds (0, 0). It can also be mirrored, transposed,
/// or turned by 45 degrees, which swaps the rows and columns with the diagonals. These take (1, m)
/// to (1, -m), (m, 1) and (1 + m, 1 - m), and multiplying the whole board by the inverse of that
/// row, if it has one, brings the queen back to row 1.
fn slope_classes(size: u32) -> Vec<(u32, usize)> {
    let modulus = u64::from(size);
    let (mut groups, mut seen) = (Vec::new(), Vec::new());
    for first in 2..modulus - 1 {
        let known = seen.len();
        let mut waiting = vec![first];
        while let Some(slope) = waiting.pop() {
            if !seen.contains(&slope) {
                seen.push(slope);
                let images = [(1, modulus - slope), (slope, 1), (1 + slope, modulus + 1 - slope)];
                let in_row_one = |(row, column)| Some(column * inverse(row, modulus)? % modulus);
                waiting.extend(images.into_iter().filter_map(in_row_one));
            }
        }
        if seen.len() > known {
            groups.push((first as u32, seen.len() - known));
        }
    }
    groups
}
