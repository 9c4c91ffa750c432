//! The signs of a grid, as a board.

use std::borrow::Cow;

use super::source::{Source, quoted};
use crate::board::Square;
use crate::formats::Star;
use crate::runtime::{Result, memory};

/// A row of a grid, with one sign for each square.
pub(super) struct Signs<'a> {
    pub at: usize,
    pub signs: Cow<'a, str>,
}

/// A board that shows each of its squares.
#[derive(Default)]
pub(super) struct Drawn {
    pub size: u32,
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    pub has_rows_down: bool,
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

pub(super) fn not_square(height: usize, width: usize) -> String {
    let rows = if height == 1 { "row" } else { "rows" };
    format!("this grid has {height} {rows} of {width} squares, and a board must be square")
}

/// The board of N `rows`. Any sign past the Nth of a row is a trailing separator's.
pub(super) fn board(source: &Source<'_>, rows: &[&Signs<'_>]) -> Result<Drawn> {
    let (reader, size) = (source.reader, rows.len());
    let all = || rows.iter().flat_map(|row| row.signs.chars().take(size));
    let is_named = |sign| {
        reader.queen_sign.is_some_and(|named| named == sign || is_queen(named) && is_queen(sign))
    };
    let only_other = reader.queen_sign.and_then(|_| {
        let mut others = all().filter(|&sign| !is_named(sign));
        others.next().filter(|&first| !is_queen(first) && others.all(|sign| sign == first))
    });
    let has_ones = reader.is_for_check && rows.iter().any(|row| row.signs.contains('1'));
    let mut drawn = Drawn { size: size as u32, ..Drawn::default() };
    for (row, Signs { at, signs }) in (0..).zip(rows.iter().copied()) {
        source.tick(size)?;
        for (column, sign) in (0..size as u32).zip(signs.chars()) {
            let squares = match (sign, reader.star) {
                _ if reader.queen_sign.is_some() && is_named(sign) => &mut drawn.queens,
                _ if is_empty(sign) => continue,
                ('*', Some(Star::Queen)) => &mut drawn.queens,
                ('*', Some(Star::Blocked)) => &mut drawn.blocked,
                _ if only_other == Some(sign) => continue,
                ('#' | 'x' | 'X', _) => &mut drawn.blocked,
                ('*', None) => {
                    let error = source.error(*at, "'*' can mean a queen or a blocked square");
                    return Err(error.advise("pass {}", "star", Star::NAMES));
                }
                _ if reader.queen_sign.is_none()
                    && if has_ones { sign == '1' } else { is_queen(sign) } =>
                {
                    &mut drawn.queens
                }
                _ => {
                    let problem = format!(
                        "{} is not a square: Q is a queen, . is empty and # is blocked",
                        quoted(&sign.to_string())
                    );
                    let advice = "for other signs pass {}, and for regions name their rules";
                    return Err(source.error(*at, problem).advise(advice, "queen_sign", &[]));
                }
            };
            memory::push(squares, Square::new(row, column))?;
        }
    }
    let is_one_a_row = size > 1 && drawn.blocked.iter().map(|at| at.row).eq(0..size as u32);
    if reader.is_for_check && reader.queen_sign.is_none() && drawn.queens.is_empty() && is_one_a_row
    {
        let sign = all().nth(drawn.blocked[0].column as usize).unwrap_or('X').to_string();
        let problem = format!("there is no queen, but one '{sign}' in each row, which may be one");
        return Err(source.error(rows[0].at, problem).advise(
            "if so, pass {}",
            "queen_sign",
            &[&sign],
        ));
    }
    Ok(drawn)
}
