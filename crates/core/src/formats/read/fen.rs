//! Forsyth-Edwards Notation at any size: a run of empty squares is one decimal number.

use winnow::ascii::dec_uint;
use winnow::combinator::alt;
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::one_of;

use super::source::{Source, quoted};
use super::table::check_shape;
use crate::board::{Puzzle, Square};
use crate::runtime::{Result, memory};

pub(super) fn puzzle(source: &Source<'_>, at: u32, placement: &str) -> Result<Puzzle> {
    let (mut queens, mut ranks, mut start) = (Vec::new(), Vec::new(), at);
    for (row, rank) in (0..).zip(placement.split('/')) {
        source.tick(rank.len() + 1)?;
        let (mut rest, mut column) = (rank, 0u32);
        while let Some(sign) = rest.chars().next() {
            let run = dec_uint::<_, u32, EmptyError>.verify(|&squares| squares > 0).map(Some);
            let Ok(run) = alt((run, one_of(['Q', 'q']).value(None))).parse_next(&mut rest) else {
                let problem =
                    "is neither a queen nor a run of empty squares, all that FEN may hold here";
                return Err(
                    source.error(at, format_args!("{} {problem}", quoted(&sign.to_string())))
                );
            };
            if run.is_none() {
                memory::push(&mut queens, Square::new(row, column))?;
            }
            column = column.saturating_add(run.unwrap_or(1));
        }
        memory::push(&mut ranks, (start, column as usize))?;
        start = start.saturating_add(rank.len() as u32 + 1);
    }
    let size = check_shape(source, ranks.iter().copied(), false)?;
    source.empty_board(at, size as u32)?.with_queens(queens)
}
