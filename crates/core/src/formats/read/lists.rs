//! Lists of each row's column.

use super::cells::{core, number, words};
use super::fields::{Fields, sides};
use super::source::Source;
use super::statements::Row;
use super::{grid, margins::files};
use crate::board::{Base, Puzzle};
use crate::runtime::{Result, memory};

pub(super) const FORM: &str = "a list of columns";

/// A column, or below 0 for an open row. Only -1 says that the list is a program's, from 0.
#[inline(always)]
pub(super) fn entry(word: &str) -> Option<i32> {
    let is_open = || ["_", "null", "none"].iter().any(|mark| word.eq_ignore_ascii_case(mark));
    let column = number(word).and_then(|column| column.try_into().ok());
    column.or_else(|| if word.parse() == Ok(-1.0) { Some(-1) } else { is_open().then_some(-2) })
}

/// Whether the first row is a size, and not columns. A lone 0 or 1 is the solution for N = 1.
pub(super) fn is_size(source: &Source, rows: &[Row], fields: &Fields) -> bool {
    let text = core(rows[0].text);
    let Some((size, other)) = sides(text).filter(|_| !rows[0].is_bracketed) else { return false };
    let next = rows.get(1).filter(|_| !grid::starts(&rows[1..])).map(|next| core(next.text));
    let is_pair = |row| words(row).map(|word| entry(word).is_some()).eq([true; 2]);
    let may_be_pair = size != other || fields.size.is_some() || next.is_some_and(is_pair);
    match text {
        _ if text.contains(['x', 'X']) => size.min(other) > 0,
        _ if text.contains([' ', '\t']) => size > 2 && !may_be_pair,
        // To check, `2413` is more likely to be columns that lack their spaces.
        _ if size > 999 && source.reader.is_for_check && core(source.text) == text => false,
        _ => size > 1 && next.and_then(entry).is_none() && !grid::starts(rows),
    }
}

/// The list in the first row, or down the rows, and how many of those it takes.
pub(super) fn read(source: &Source, rows: &[Row], fields: &Fields) -> Result<(Puzzle, usize)> {
    let (text, mut list) = (rows[0].text, Vec::new());
    for word in words(text) {
        source.tick(1)?;
        let refusal = || source.about(word, "is not a column, nor part of a whole grid");
        memory::push(&mut list, entry(word).ok_or_else(refusal)?)?;
    }
    let (mut taken, mut largest) = (1, list.first().copied().unwrap_or(0));
    while let Some(row) = rows.get(taken).filter(|_| list.len() == taken)
        && let Some(column) = entry(row.text.trim().trim_end_matches([',', ';']))
        // A blank line ends a list that can be whole.
        && (row.breaks < 2 || taken < largest.max(4) as usize)
    {
        source.tick(1)?;
        memory::push(&mut list, column)?;
        (taken, largest) = (taken + 1, largest.max(column));
    }
    let is_unsure = fields.size.is_none() && may_hold_more(&list, rows, taken);
    let problem = "may be columns, or have a size, an index or a grid; write n = N and the board";
    source.refuse(is_unsure.then_some(text), problem)?;
    Ok((board(source, text, &list, fields)?, taken))
}

/// Whether the `list` at the start of `rows` has the shape of something else too.
fn may_hold_more(list: &[i32], rows: &[Row], taken: usize) -> bool {
    let (size, first) = (list.len(), list.first().copied().unwrap_or(0));
    let count = |value| list.iter().filter(|&&entry| entry == value).count();
    let below = rows.get(taken).and_then(|row| entry(words(row.text).next()?));
    let has_size = taken > 1 && first as usize == size - 1 && count(first + 1) == 0;
    let is_grid = size > 8 && first < 2 && count(1).pow(2) == size && count(0) + count(1) == size;
    let is_header = below.is_some() && files(&rows[0]).is_some() && !rows[0].text.contains(' ');
    has_size || is_grid || is_header || first < 2 && below == Some(first + 1) && count(first) == 2
}

/// A list has the base of its field, or else that which a 0 or an N proves, or else the caller's.
pub(super) fn board(source: &Source, at: &str, list: &[i32], fields: &Fields) -> Result<Puzzle> {
    let board = source.board(at, FORM, list.len() as u32)?;
    let (size, largest) = (list.len() as i32, list.iter().copied().max().unwrap_or(-1));
    let zeros = list.iter().filter(|&&column| column == 0).count();
    let is_open = list.iter().any(|&column| column < 0);
    let given = fields.base.or(fields.form_base).or(source.reader.base);
    let is_from_one = match (fields.base, zeros) {
        (Some(base), _) => base == Base::One,
        (None, 0) => largest >= size || given == Some(Base::One),
        // Counted from 1, a 0 is an open row.
        (None, _) => given == Some(Base::One) && (zeros > 1 || largest == size || is_open),
    };
    let (first, last) = (i32::from(is_from_one), size - i32::from(!is_from_one));
    // A full list with neither a 0 nor an N repeats a column, and fails in either base.
    let lacks_proof = zeros == 0 && (1..size).contains(&largest) && is_open && !list.contains(&-1);
    let may_be_open = zeros > 1 && !is_open && !source.reader.is_for_check;
    if largest > last {
        // An answer that is cut short has the puzzle's columns, and its fault is its size.
        let is_cut = source.reader.played_on.as_ref().is_some_and(|it| it.size() != board.size());
        let problem = format!("'{largest}' is off the board, with columns from {first} to {last}");
        return if is_cut { Ok(board) } else { Err(source.error(at, problem)) };
    } else if given.is_none() && (lacks_proof || may_be_open) {
        let problem = "this list could count from 0, or from 1 with any 0 an open row";
        return Err(source.error(at, problem).advise("pass {}", "base", Base::NAMES));
    }
    let queens = (0..).zip(list).filter(|&(_, &column)| column >= first);
    board.with_queens(queens.map(|(row, &column)| (row, (column - first) as u32)))
}
