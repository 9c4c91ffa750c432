//! Lists of each row's column.

use super::cells::{Separator, core, head, number, separator, words};
use super::fields::{Fields, sides};
use super::source::Source;
use super::statements::{Gap, Row};
use super::{axes, grid};
use crate::board::{Base, Puzzle};
use crate::runtime::{Result, memory};

pub(super) const FORM: &str = "a list of columns";

/// A column, or below 0 for an open row. Only -1 says that the list is a program's, from 0.
#[inline]
pub(super) fn entry(word: &str) -> Option<i32> {
    let is_open = || ["_", "null", "none"].iter().any(|mark| word.eq_ignore_ascii_case(mark));
    let column = number(word).and_then(|column| column.try_into().ok());
    column.or_else(|| (word == "-1").then_some(-1)).or_else(|| is_open().then_some(-2))
}

/// Whether the first row is a size, and not columns. A lone 0 or 1 is the solution for N = 1.
pub(super) fn is_size(source: &Source<'_>, rows: &[Row], fields: &Fields) -> Result<bool> {
    let text = core(head(rows[0].text.trim_start()));
    let is_bare = !rows[0].is_bracketed && !rows[0].text.starts_with([',', ';']);
    let Some((size, other)) = sides(text).filter(|_| is_bare) else { return Ok(false) };
    let digits = Vec::from_iter(text.bytes().map(|digit| i32::from(digit) - i32::from(b'0')));
    if digits.len() > 3 && rows.len() == 1 && is_permutation(&digits) {
        return Err(source.about(text, "may be a size or columns; write n = or add spaces"));
    }
    let next = rows.get(1).filter(|_| !grid::starts(&rows[1..])).map(|next| core(next.text));
    let is_pair = |row| words(row).map(|word| entry(word).is_some()).eq([true; 2]);
    let may_be_pair = size != other || fields.size.is_some() || next.is_some_and(is_pair);
    Ok(match text {
        _ if text.contains(['x', 'X']) => size.min(other) > 0,
        _ if size < 2 => fields.form_base.is_some(),
        _ if text.contains([' ', '\t']) => size > 2 && !may_be_pair,
        _ => next.and_then(entry).is_none() && !grid::starts(rows),
    })
}

/// The list in the first row, or down the rows, and how many of those it takes.
pub(super) fn read(source: &Source<'_>, rows: &[Row]) -> Result<(Vec<i32>, usize)> {
    let mut list = Vec::new();
    // Prolog ends a list with a full stop.
    for word in words(rows[0].text.trim_end().trim_end_matches(" .")) {
        source.tick(1)?;
        let refusal = || match axes::files(&rows[0]) {
            Some(_) => source.about(rows[0].text, "names files, but no whole grid follows"),
            None => source.about(word, "is not a column; write a number, or -1 for no queen"),
        };
        memory::push(&mut list, entry(word).ok_or_else(refusal)?)?;
    }
    let (mut taken, mut largest) = (1, list.first().copied().unwrap_or(0));
    while let Some(row) = rows.get(taken).filter(|_| list.len() == taken) {
        source.tick(1)?;
        // A blank line ends a list that can be whole.
        let is_past = row.gap == Gap::BlankLine && taken >= largest.max(4) as usize;
        let Some(column) = entry(row.text.trim().trim_end_matches([',', ';'])).filter(|_| !is_past)
        else {
            break;
        };
        memory::push(&mut list, column)?;
        (taken, largest) = (taken + 1, largest.max(column));
    }
    Ok((list, taken))
}

/// What else the `list` at the start of `rows` may be, and how to write that instead.
pub(super) fn other_reading(list: &[i32], rows: &[Row], taken: usize) -> Option<&'static str> {
    let (size, side, first) = (list.len(), list.len().isqrt(), *list.first()?);
    let count = |value| list.iter().filter(|&&entry| entry == value).count();
    let below = rows.get(taken).and_then(|row| entry(words(row.text).next()?));
    let is_table = !rows[0].is_bracketed && separator(rows[0].text) != Separator::Space;
    if taken > 1 && first as usize == size - 1 {
        Some("a size above its columns; write the size as n = 8")
    } else if side > 2 && side * side == size && count(1) == side && count(0) == size - side {
        Some("a grid on one line; give each row a line")
    } else if !(0..2).contains(&first) || below.is_none() || size < 3 {
        None
    } else if (is_table || rows.len() == 2 && rows[1].gap < Gap::Line)
        && (first..).zip(list).all(|(row, &at)| row == at)
    {
        Some("the row numbers of the list below; take those out")
    } else if below == Some(first + 1) && count(first) == 2 && is_permutation(&list[1..]) {
        Some("a line's number before one; end such a number with a colon")
    } else {
        None
    }
}

/// Whether the numbers are 0 to N - 1 or 1 to N, in any order.
pub(super) fn is_permutation(numbers: &[i32]) -> bool {
    let mut sorted = numbers.to_vec();
    sorted.sort_unstable();
    [0, 1].into_iter().any(|first| (first..).zip(&sorted).all(|(next, &number)| next == number))
}

/// A list has the base of its field, or else that which a 0 or an N proves, or else the caller's.
pub(super) fn board(
    source: &Source<'_>,
    at: usize,
    list: &[i32],
    fields: &Fields,
) -> Result<Puzzle> {
    let board = source.board(at, FORM, list.len() as u32)?;
    let (size, largest) = (list.len() as i32, list.iter().copied().max().unwrap_or(-1));
    let zeros = list.iter().filter(|&&column| column == 0).count();
    let is_open = list.iter().any(|&column| column < 0);
    let given = fields.base.or(fields.form_base).or(source.reader.base);
    let zero_is_open = given == Some(Base::One)
        && (fields.base.is_some() || zeros > 1 || largest == size || is_open);
    let is_from_zero = fields.base == Some(Base::Zero) || zeros > 0 && !zero_is_open;
    if largest > size || largest == size && is_from_zero {
        // An answer that is cut short has the puzzle's columns, and its fault is its size.
        if source.reader.played_on.as_ref().is_some_and(|puzzle| puzzle.size() != board.size()) {
            return Ok(board);
        }
        let first = i32::from(!is_from_zero);
        let range = format!("the columns of this list go from {first} to {}", size - 1 + first);
        return Err(source.error(at, format!("'{largest}' is off the board: {range}")));
    }
    // A full list with neither a 0 nor an N repeats a column, and fails in either base.
    let lacks_proof = zeros == 0 && (1..size).contains(&largest) && is_open && !list.contains(&-1);
    if given.is_none() && (lacks_proof || zeros > 1 && !is_open && !source.reader.is_for_check) {
        let problem = "this list could count from 0, or from 1 with any 0 an open row";
        return Err(source.error(at, problem).advise("pass {}", "base", Base::NAMES));
    }
    let first =
        i32::from(zero_is_open || zeros == 0 && (largest == size || given == Some(Base::One)));
    let queens = (0..).zip(list).filter(|&(_, &column)| column >= first);
    board.with_queens(queens.map(|(row, &column)| (row, (column - first) as u32)))
}
