//! The placement field of Forsyth-Edwards Notation, at any size.

use super::cells::{bare, head};
use super::source::Source;
use crate::board::Puzzle;
use crate::runtime::{Result, memory};

pub(super) fn starts(row: &str) -> bool {
    let first = head(row).split_whitespace().next().unwrap_or("");
    first.matches('/').count() > 1 || first.contains('/') && first.contains(['Q', 'q'])
}

/// The fields after the placement, which start with the side to move, say nothing of the board.
pub(super) fn read(source: &Source<'_>, row: &str) -> Result<Puzzle> {
    let mut fields = row.split_whitespace();
    let placement = bare(fields.next().unwrap_or(row).trim_end_matches([',', ';']));
    if let Some(other) = fields.next().filter(|side| !matches!(*side, "w" | "b" | "W" | "B")) {
        return Err(source.about(other, "follows a FEN, and is not the side to move"));
    }
    let (size, mut queens) = (placement.split('/').count() as u32, Vec::new());
    for (row, rank) in (0..).zip(placement.split('/')) {
        let mut width = 0u32;
        for (index, run) in rank.split(['Q', 'q']).enumerate() {
            source.tick(1)?;
            if index > 0 {
                memory::push(&mut queens, (row, width))?;
            }
            if let Some(piece) = run.matches(|sign: char| !sign.is_ascii_digit()).next() {
                return Err(source.about(piece, "is in a FEN, whose only pieces are Q and q"));
            }
            let empty = if run.is_empty() { 0 } else { run.parse().unwrap_or(u32::MAX) };
            width = width.saturating_add(empty).saturating_add((index > 0).into());
        }
        if width != size {
            let problem = format!("is a rank of {width} squares, in a FEN of {size} ranks");
            return Err(source.about(rank, problem));
        }
    }
    source.board(source.at(row), "FEN", size)?.with_queens(queens)
}
