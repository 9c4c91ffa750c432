//! What stands round a grid: rules, and the names of its files and ranks.

use super::cells::{bare, core, head, number};
use super::statements::Row;
use super::titles::has_word;
use crate::formats::algebraic::coordinates;

/// Whether a row is a drawn line, or a sheet's empty row. It may yet be a row of empty squares.
pub(super) fn is_rule(row: &Row) -> bool {
    let is_drawn = |byte| matches!(byte, b'-' | b'=' | b'+' | b'|' | b'_' | b'~' | b':');
    let is_blank = |byte| matches!(byte, b' ' | b'\t' | b',' | b';' | b'"');
    !row.is_bracketed && row.text.bytes().all(|byte| is_drawn(byte) || is_blank(byte))
}

/// The value of a number, or of a file's letters from a = 1.
fn ordinal(name: &str) -> Option<u32> {
    let is_letters = (1..=3).contains(&name.len()) && name.bytes().all(|b| b.is_ascii_alphabetic());
    if is_letters { Some(coordinates(name.as_bytes()).1) } else { number(name) }
}

/// The number of files, if the row names them in order, from a, 0 or 1. A corner may have a word.
pub(super) fn files(row: &Row) -> Option<usize> {
    let text = core(row.text);
    if text.len() > 3 && "abcdefghijklmnopqrstuvwxyz".starts_with(&head(text).to_ascii_lowercase())
    {
        return Some(text.len());
    }
    let names = text.split([' ', '\t', ',', ';', '|', '"']).filter(|name| !name.is_empty());
    let mut names = names.peekable();
    names.next_if(|corner| has_word(corner));
    let first = ordinal(names.next()?).filter(|&first| first < 2)?;
    let last =
        names.try_fold(first, |last, name| ordinal(name).filter(|&next| next == last + 1))?;
    (last > 1 && !row.is_bracketed).then_some((last - first + 1) as usize)
}

/// The name at the start of a row, its value, and what follows its separator.
pub(super) fn split_rank(row: &str) -> Option<(&str, u32, &str)> {
    const MARKS: [char; 4] = ['\t', ',', ';', '|'];
    let row = row.trim_start_matches(|sign| sign == ' ' || MARKS.contains(&sign));
    let (name, rest) = row.split_at(head(row).find(|sign| sign == ' ' || MARKS.contains(&sign))?);
    let rest = rest.trim_start_matches(' ');
    Some((name, ordinal(bare(name))?, rest.strip_prefix(MARKS).unwrap_or(rest)))
}

/// Whether the rows start with ranks in order, and if so, whether those count up down the page.
pub(super) fn ranks<'a>(rows: impl Iterator<Item = &'a str>) -> Option<bool> {
    let ranks: Vec<u32> = rows.map(|row| Some(split_rank(row)?.1)).collect::<Option<_>>()?;
    let (first, last) = (*ranks.first()?, *ranks.last()?);
    let step = i64::from(last.cmp(&first) as i8);
    let is_in_order = ranks.windows(2).all(|two| i64::from(two[1]) - i64::from(two[0]) == step);
    // Zeros and ones alone are squares.
    (is_in_order && step != 0 && first.max(last) > 1).then_some(step > 0)
}

/// The same for all the rows of a board, whose ranks must reach down to 0 or 1.
pub(super) fn all_ranks<'a>(rows: impl Iterator<Item = &'a str> + Clone) -> Option<bool> {
    ranks(rows.clone())
        .filter(|_| { rows }.any(|row| split_rank(row).is_some_and(|rank| rank.1 < 2)))
}
