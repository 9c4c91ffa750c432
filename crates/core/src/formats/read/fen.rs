//! Forsyth-Edwards Notation at any size: a run of empty squares is one decimal number.

use super::grid::DrawnRows;
use super::span::{TextSpan, is_separator};
use crate::board::Puzzle;
use crate::runtime::Result;

pub(super) fn read(line: TextSpan<'_>) -> Result<Puzzle> {
    let mut fields = line;
    let mut placement = fields.next_word()?.unwrap_or(line);
    let mut grid = DrawnRows::new(None);
    loop {
        let rank = placement.take_while(|sign| sign != b'/')?;
        read_rank(rank, &mut grid)?;
        grid.end_row(rank)?;
        if !placement.eat(b'/') {
            break;
        }
    }
    skip_game_state(fields)?;
    grid.finish(line)
}

fn read_rank<'a>(mut rank: TextSpan<'a>, grid: &mut DrawnRows<'a>) -> Result<()> {
    while let Some(sign) = rank.first() {
        match sign {
            b'1'..=b'9' => {
                let run = rank.take_while(|sign| sign.is_ascii_digit())?;
                grid.skip(run.number()?.unwrap_or(0));
            }
            b'Q' | b'q' => {
                rank.tick(1)?;
                grid.cell(sign, rank.take(1))?;
            }
            _ => {
                return Err(rank.error(format_args!(
                    "{} is neither a queen nor a run of empty squares, all that FEN may hold here",
                    rank.quoted_sign()
                )));
            }
        }
    }
    Ok(())
}

/// The turn, castling, en passant and the two clocks say nothing about the queens.
fn skip_game_state(mut fields: TextSpan<'_>) -> Result<()> {
    let mut after_turn = fields;
    if after_turn.next_word()?.is_some_and(|turn| turn.is("w") || turn.is("b")) {
        fields = after_turn;
        for _ in 0..4 {
            fields.take_while(is_separator)?;
            fields.take_while(|sign| sign.is_ascii_alphanumeric() || sign == b'-')?;
        }
    }
    match fields.next_word()? {
        Some(extra) => Err(extra.error(format_args!("{} follows the position", extra.quoted()))),
        None => Ok(()),
    }
}
