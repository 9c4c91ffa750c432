//! The signs of a grid, as a board.

use std::borrow::Cow;

use super::cells::{Separator, bare, cells, core, sign};
use super::source::{Source, quoted};
use crate::board::{Puzzle, Square};
use crate::formats::Star;
use crate::runtime::{Error, Result, memory};

/// A row of a grid, with one sign for each square.
pub(super) struct Signs<'a> {
    pub at: usize,
    pub signs: Cow<'a, str>,
}

impl<'a> Signs<'a> {
    pub fn of(source: &Source<'_>, row: &'a str, separator: Separator) -> Result<Self> {
        let at = source.at(row);
        if separator == Separator::Touching && row.is_ascii() {
            return Ok(Self { at, signs: bare(core(row)).into() });
        }
        let sign = |cell| sign(cell).ok_or_else(|| source.about(cell, "is not one square's sign"));
        Ok(Self { at, signs: cells(row, separator).map(sign).collect::<Result<_>>()? })
    }

    pub fn len(&self) -> usize {
        self.signs.chars().count()
    }
}

fn is_queen(sign: char) -> bool {
    matches!(sign, 'Q' | 'q' | '♕' | '♛' | '👑' | '👸')
}

pub(super) fn is_empty(sign: char) -> bool {
    matches!(sign, '.' | '-' | '_' | ' ' | '0' | '·' | '・' | '□' | '▢' | '◻' | '☐' | '⬜' | '⭘')
}

/// The width of most of the first three rows, if every row has it.
pub(super) fn width(
    source: &Source<'_>,
    rows: impl Iterator<Item = (usize, usize)> + Clone,
) -> Result<usize> {
    let mut first: Vec<usize> = rows.clone().take(3).map(|(_, width)| width).collect();
    first.sort_unstable();
    let width = first.get(first.len() / 2).copied().unwrap_or(0);
    let Some((at, other)) = { rows }.find(|&(_, other)| other != width) else { return Ok(width) };
    let line = source.text.get(at..).filter(|line| !line.is_empty() && !line.starts_with('{'));
    let line = line.map_or(String::new(), |line| format!(": {}", quoted(line)));
    Err(source.error(at, format!("this row has {other} squares, the others have {width}{line}")))
}

pub(super) fn not_square(source: &Source<'_>, at: usize, height: usize, width: usize) -> Error {
    source.error(at, format!("this grid is {height} high and {width} wide, and must be square"))
}

/// The board of N `rows`. Any sign past the Nth of a row is a trailing separator's.
pub(super) fn board(source: &Source<'_>, rows: &[&Signs<'_>]) -> Result<Puzzle> {
    let (reader, size) = (source.reader, rows.len());
    let all = || rows.iter().flat_map(|row| row.signs.chars().take(size));
    let has_ones = reader.is_for_check && rows.iter().any(|row| row.signs.contains('1'));
    let queen = reader.queen_sign.unwrap_or(if has_ones { '1' } else { 'Q' });
    let is_named = |sign| sign == queen || is_queen(queen) && is_queen(sign);
    let only_other = reader.queen_sign.and_then(|_| {
        let mut others = all().filter(|&sign| !is_named(sign));
        others.next().filter(|&first| !is_queen(first) && others.all(|sign| sign == first))
    });
    let (mut queens, mut blocked) = (Vec::new(), Vec::new());
    for (row, Signs { at, signs }) in (0..).zip(rows.iter().copied()) {
        source.tick(size)?;
        for (column, sign) in (0..size as u32).zip(signs.chars()) {
            let squares = match (sign, reader.star) {
                ('-' | '.', _) if sign != queen => continue,
                _ if is_named(sign) => &mut queens,
                _ if is_empty(sign) => continue,
                ('*', Some(Star::Queen)) => &mut queens,
                ('*', Some(Star::Blocked)) => &mut blocked,
                _ if only_other == Some(sign) => continue,
                ('#' | 'x' | 'X', _) => &mut blocked,
                ('*', None) => {
                    let error = source.error(*at, "'*' can mean a queen or a blocked square");
                    return Err(error.advise("pass {}", "star", Star::NAMES));
                }
                _ => {
                    let sign = quoted(&sign.to_string());
                    let error =
                        source.error(*at, format!("{sign} is not a square, as Q, . and # are"));
                    let advice = "pass {} for other signs, or name the rules for regions";
                    return Err(error.advise(advice, "queen_sign", &[]));
                }
            };
            memory::push(squares, Square::new(row, column))?;
        }
    }
    let is_one_a_row = size > 1 && blocked.iter().map(|at| at.row).eq(0..size as u32);
    if reader.is_for_check && reader.queen_sign.is_none() && queens.is_empty() && is_one_a_row {
        let sign = all().nth(blocked[0].column as usize).unwrap_or('X').to_string();
        let problem = format!("there is no queen, but one '{sign}' in each row, which may be one");
        return Err(source.error(rows[0].at, problem).advise(
            "if so, pass {}",
            "queen_sign",
            &[&sign],
        ));
    }
    source.board(0, "a grid", size as u32)?.with_queens(queens)?.with_blocked(blocked)
}
