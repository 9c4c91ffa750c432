//! Counts under the other rules, cut into parts and shortened by the board's symmetries.

use crate::board::{Kind, Method, Puzzle, Remainder, Rules};
use crate::engines::construct::torus::inverse;
use crate::engines::search::in_order::{InOrder, InOrderParts};
use crate::runtime::{Cancel, Result};
use crate::textbook::{Constraints, Textbook};
use crate::verbs::classes;

pub(super) enum VariantParts {
    /// Each solution of these searches stands for this many of the puzzle's.
    Weighted(Vec<(InOrderParts, u128)>),
    /// The smallest solution of each class solves one of these puzzles.
    Classes { candidates: Vec<Puzzle>, method: Method, unique: bool },
}

impl VariantParts {
    /// Only an empty board may ask for `unique`, and only `unique` for a textbook method.
    pub fn new(puzzle: &Puzzle, method: Method, unique: bool) -> Result<Self> {
        let size = puzzle.size();
        let has_symmetries = match puzzle.kind() {
            Kind::ClassicalEmpty | Kind::VariantEmpty => {
                size > 1 && Remainder::of(puzzle)?.is_some()
            }
            Kind::ClassicalConstrained | Kind::VariantConstrained | Kind::Regions => false,
        };
        if !has_symmetries {
            return Ok(Self::Weighted(vec![(InOrderParts::new(puzzle)?, 1)]));
        }
        if puzzle.rules() == Rules::Toroidal && !unique {
            let search = |(slope, slopes): (u32, usize)| {
                let parts = InOrderParts::new(&puzzle.clone().with_queens([(0, 0), (1, slope)])?)?;
                Ok((parts, u128::from(size) * slopes as u128))
            };
            return slope_classes(size)
                .into_iter()
                .map(search)
                .collect::<Result<_>>()
                .map(Self::Weighted);
        }
        let mut candidates = Vec::new();
        for top in 0..size.div_ceil(2) {
            let under_top = classes::candidates(puzzle, top)?;
            for second in 0..size {
                // With a queen in the corner, transposing swaps the second row with the second
                // column, so the smallest solution has that column's queen lower down.
                let too_high = (1..if top == 0 { second } else { 0 }).map(|row| (row, 1));
                candidates
                    .push(under_top.clone().with_queens([(1, second)])?.with_blocked(too_high)?);
            }
        }
        Ok(Self::Classes { candidates, method, unique })
    }

    /// How many parts there are. Their counts add up to the puzzle's.
    pub fn part_count(&self) -> u64 {
        match self {
            Self::Weighted(searches) => searches.iter().map(|(parts, _)| parts.part_count()).sum(),
            Self::Classes { candidates, .. } => candidates.len() as u64,
        }
    }

    pub fn count(&self, mut part: u64, cancel: &Cancel) -> Result<u128> {
        match self {
            Self::Weighted(searches) => {
                for (parts, weight) in searches {
                    match part.checked_sub(parts.part_count()) {
                        Some(later) => part = later,
                        None => return Ok(weight * parts.count(part, cancel)?),
                    }
                }
                Ok(0)
            }
            Self::Classes { candidates, method, unique } => {
                count_classes(&candidates[part as usize], *method, *unique, cancel)
            }
        }
    }
}

/// Writes a search's next solution, or returns false if there is none.
type Advance<'a> = dyn FnMut(&mut [u32]) -> Result<bool> + 'a;

/// Counts the classes whose smallest solution solves `part`, or without `unique` their members.
fn count_classes(part: &Puzzle, method: Method, unique: bool, cancel: &Cancel) -> Result<u128> {
    cancel.poll()?;
    let Some(remainder) = Remainder::of(part)? else { return Ok(0) };
    let mut advance: Box<Advance> = if method == Method::Auto {
        let mut search = InOrder::new(part, remainder);
        Box::new(move |columns| search.advance(columns, cancel))
    } else {
        let mut search = Textbook::new(Constraints::of(part)?, method);
        Box::new(move |columns| search.advance(columns, cancel))
    };
    let (mut columns, mut total) = (vec![0; part.size() as usize], 0);
    part.queens().iter().for_each(|queen| columns[queen.row as usize] = queen.column);
    while advance(&mut columns)? {
        if classes::is_smallest(&columns) {
            total += if unique { 1 } else { class_size(&columns) };
        }
    }
    Ok(total)
}

/// No reflection keeps a solution of two rows or more, so only the turns can shrink its class.
fn class_size(columns: &[u32]) -> u128 {
    let last = columns.len() as u32 - 1;
    let has_queen = |row: u32, column: u32| columns[row as usize] == column;
    let mut queens = (0..).zip(columns.iter().copied());
    if queens.clone().all(|(row, column)| has_queen(column, last - row)) {
        2
    } else if queens.all(|(row, column)| has_queen(last - row, last - column)) {
        4
    } else {
        8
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
