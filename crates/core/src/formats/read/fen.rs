//! Forsyth-Edwards Notation at any size: a run of empty squares is one decimal number.

use winnow::ascii::dec_uint;
use winnow::combinator::alt;
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::one_of;

use super::cells::check_shape;
use super::source::{Source, quoted};
use crate::board::{Puzzle, Square};
use crate::runtime::{Result, memory};

/// The placement field in `word`, which may be an address that ends in one, and its offset there.
pub(super) fn placement(word: &str) -> Option<(usize, &str)> {
    let fits = |rank: &str| {
        !rank.is_empty() && rank.chars().all(|sign| matches!(sign, '0'..='9' | 'Q' | 'q'))
    };
    let field = word.split(['_', '%']).next()?;
    let path = field.split('/').take_while(|part| word.starts_with("//") && !fits(part));
    let start = path.map(|part| part.len() + 1).sum();
    let field = field.get(start..)?;
    let (ranks, fitting) =
        (field.split('/').count(), field.split('/').filter(|rank| fits(rank)).count());
    // Without a queen, only a board of the right size tells it from a date or a fraction.
    let is_empty = || field.split('/').all(|rank| rank.parse() == Ok(ranks));
    let has_queens =
        field.contains(['Q', 'q']) && (fitting == ranks || ranks > 2 && 2 * fitting >= ranks);
    (ranks > 1 && (has_queens || is_empty() || fitting > 3)).then_some((start, field))
}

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
