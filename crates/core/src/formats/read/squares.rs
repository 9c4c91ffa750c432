//! Queens by their chess names: `a2 b4 c1 d3`.
//!
//! Rank 1 is the bottom row, so the names mean nothing without the size. A size line gives it;
//! failing that, the list must be a full board, with as many queens as the board has rows.

use super::board::{Pieces, size_of};
use super::shape::{Form, Shape, TextLine, TextLines};
use super::span::TextSpan;
use crate::board::Puzzle;
use crate::formats::algebraic;
use crate::runtime::{Result, memory};

pub(super) fn read<'a>(
    first: TextLine<'a>,
    lines: &mut TextLines<'a>,
    stated: Option<u32>,
) -> Result<Puzzle> {
    let (mut texts, mut count) = (vec![first.text], count_names(first.text)?);
    if !is_full_board(first.text, size_of(count), stated)? {
        let goes_on = |line: &TextLine<'_>| {
            matches!(line.shape, Shape::Board(Form::Squares) | Shape::Almost(Form::Squares))
        };
        while let Some(line) = lines.coming.filter(goes_on) {
            lines.advance()?;
            count += count_names(line.text)?;
            memory::push(&mut texts, line.text)?;
        }
    }
    let size = stated.unwrap_or(size_of(count));
    let mut pieces = Pieces::default();
    for mut text in texts {
        while let Some(name) = text.next_word()? {
            let queen = algebraic::named(name.bytes(), size).ok_or_else(|| match stated {
                Some(_) => {
                    name.error(format_args!("{} is off the {size} x {size} board", name.quoted()))
                }
                None => name.error(format_args!(
                    "the board's size is unknown: {} is off the {size} x {size} board \
                     that these queens would fill; put a line such as n = 8 above them",
                    name.quoted()
                )),
            })?;
            memory::push(&mut pieces.queens, queen)?;
        }
    }
    let puzzle = pieces.into_puzzle(size, first.text)?;
    if stated.is_none() && puzzle.queens().len() < count {
        return Err(first.text.error("a square is listed twice, so the board's size is unknown"));
    }
    Ok(puzzle)
}

/// Fails on a word that is no name.
fn count_names(mut line: TextSpan<'_>) -> Result<usize> {
    let mut count = 0;
    while let Some(word) = line.next_word()? {
        if !algebraic::is_name(word.bytes()) {
            return Err(word.error(format_args!("{} is not a square such as b4", word.quoted())));
        }
        count += 1;
    }
    Ok(count)
}

/// Whether a line is a board by itself, and the next line therefore another.
fn is_full_board(mut line: TextSpan<'_>, count: u32, stated: Option<u32>) -> Result<bool> {
    if let Some(size) = stated {
        return Ok(count == size);
    }
    while let Some(name) = line.next_word()? {
        if algebraic::named(name.bytes(), count).is_none() {
            return Ok(false);
        }
    }
    // Smaller boards have one solution at most, so nobody lists several.
    Ok(count >= 4)
}
