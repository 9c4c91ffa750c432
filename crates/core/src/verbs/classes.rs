//! The smallest solution of each class under rotation and reflection.

use crate::board::{Kind, Puzzle};
use crate::runtime::{Error, Result};

/// Only an empty board has classes.
pub(super) fn require_empty(puzzle: &Puzzle) -> Result<()> {
    match puzzle.kind() {
        Kind::ClassicalEmpty | Kind::VariantEmpty => Ok(()),
        Kind::Regions => Err(Error::invalid(
            "unique does not apply to regions: a rotation or reflection of a solution need not \
             have a queen in each; drop unique",
        )),
        Kind::ClassicalConstrained | Kind::VariantConstrained => Err(Error::invalid(
            "unique needs an empty board: a rotation or reflection of a solution need not \
             respect the fixed queens and blocked squares; drop unique, or the constraints",
        )),
    }
}

/// A puzzle that every smallest solution with its top queen in column `top` solves.
///
/// Some symmetry takes any queen on an edge to the top row, as near to the left corner as she was
/// to her nearest corner. So no queen on an edge is nearer to a corner than the top one.
pub(super) fn candidates(board: &Puzzle, top: u32) -> Result<Puzzle> {
    let last = board.size() - 1;
    let near_corners = (0..top).flat_map(|distance| [distance, last - distance]);
    let on_edges = near_corners.flat_map(|along| [(along, 0), (along, last), (last, along)]);
    board.clone().with_queens([(0, top)])?.with_blocked(on_edges)
}

/// Whether no rotation or reflection of a solution comes before it. At most 256 rows.
pub(super) fn is_smallest(columns: &[u32]) -> bool {
    let last = columns.len() as u32 - 1;
    let mut rows = [0; 256];
    for (row, &column) in (0..).zip(columns) {
        rows[column as usize] = row;
    }
    let own = || columns.iter().copied();
    [columns, &rows[..columns.len()]].into_iter().all(|image| {
        let (upright, flipped) = (image.iter().copied(), image.iter().rev().copied());
        let mirror = |column| last - column;
        own().le(upright.clone())
            && own().le(upright.map(mirror))
            && own().le(flipped.clone())
            && own().le(flipped.map(mirror))
    })
}
