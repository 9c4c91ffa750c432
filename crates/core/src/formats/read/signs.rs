//! What the signs of a square table mean.

use std::collections::BTreeMap;

use super::source::{Source, quoted};
use crate::board::{Puzzle, Square};
use crate::formats::Star;
use crate::runtime::{Error, Result, memory};

/// The signs of a row. An empty cell is a space.
pub(super) struct DrawnRow {
    pub at: u32,
    pub cells: Vec<char>,
    pub is_ornament: bool,
}

impl DrawnRow {
    /// The cells that are not empty, with their columns.
    pub fn marks(&self) -> impl Iterator<Item = (usize, char)> {
        self.cells.iter().copied().enumerate().filter(|&(_, sign)| sign != ' ')
    }
}

pub(super) fn is_empty(sign: char) -> bool {
    matches!(sign, '.' | '-' | '_' | ' ' | '□' | '▢' | '◻' | '☐' | '⬜' | '⭘')
}

/// The puzzle that `rows`, which make a square, draw.
pub(super) fn puzzle(source: &Source<'_>, rows: &[DrawnRow]) -> Result<Puzzle> {
    let (size, options, mut counts) = (rows.len(), source.options, BTreeMap::<char, usize>::new());
    for run in rows.iter().flat_map(|row| row.cells.chunk_by(|one, next| one == next)) {
        *counts.entry(run[0]).or_default() += run.len();
    }
    let count = |sign| counts.get(&sign).copied().unwrap_or(0);
    let letters = count('Q') + count('q');
    let has_ones =
        options.is_for_check && letters == 0 && (1..=size * size / 2).contains(&count('1'));
    let queen = options.queen_sign.or(has_ones.then_some('1'));
    let queen_count = queen.map_or(letters, count);
    let is_only_other = counts.keys().filter(|&&sign| Some(sign) != queen).count() == 1;
    // Beside queens, a sign that fills the board or shades a full one can only be an empty square.
    let is_filler = |sign| {
        2 * count(sign) > size * size && (queen_count > 0 || sign == '0')
            || count(sign) >= size && queen_count == size && !char::is_alphanumeric(sign)
    };
    let skipped = counts.keys().copied().rfind(|&sign| is_empty(sign) && Some(sign) != queen);
    let (mut queens, mut blocked) = (Vec::new(), Vec::new());
    for (row, line) in (0..).zip(rows) {
        source.tick(size)?;
        for (column, &sign) in (0..).zip(&line.cells).filter(|&(_, &sign)| Some(sign) != skipped) {
            let pieces = match (sign, options.star) {
                _ if Some(sign) == queen => &mut queens,
                _ if is_empty(sign) => continue,
                ('Q' | 'q', _) if queen.is_none_or(|queen| "Qq".contains(queen)) => &mut queens,
                ('*', Some(Star::Queen)) => &mut queens,
                ('*', Some(Star::Blocked)) => &mut blocked,
                _ if options.queen_sign.is_some() && is_only_other && !"Qq".contains(sign) => {
                    continue;
                }
                ('#' | 'x' | 'X', _) => &mut blocked,
                ('*', None) => {
                    let problem = "'*' can mean a queen or a blocked square";
                    return Err(source.error(line.at, problem).advise(
                        "pass {}",
                        "star",
                        Star::NAMES,
                    ));
                }
                _ if sign != '1' && is_filler(sign) => continue,
                _ => {
                    let others =
                        counts.keys().copied().filter(|&sign| !is_empty(sign) && sign != '0');
                    let rarest = others
                        .min_by_key(|&sign| count(sign))
                        .filter(|_| queen_count == 0 && queen.is_none());
                    return Err(not_a_square(source, line.at, sign, rarest));
                }
            };
            memory::push(pieces, Square::new(row, column))?;
        }
    }
    let is_one_a_row = blocked.iter().map(|square| square.row).eq(0..size as u32);
    if options.is_for_check && queens.is_empty() && is_one_a_row && size > 1 && queen.is_none() {
        let sign = rows[0].cells[blocked[0].column as usize];
        let problem = format!("there is no queen, but one '{sign}' in each row, which may be one");
        return Err(source.error(rows[0].at, problem).advise(
            "if so, pass {}",
            "queen_sign",
            &[&sign.to_string()],
        ));
    }
    source.empty_board(rows[0].at, size as u32)?.with_queens(queens)?.with_blocked(blocked)
}

/// `suspect` is the sign that is most likely a queen, on a board that has none.
fn not_a_square(source: &Source<'_>, at: u32, sign: char, suspect: Option<char>) -> Error {
    let problem = format!("{} is not a square", quoted(&sign.to_string()));
    match suspect.filter(|&sign| !sign.is_control() && sign != char::REPLACEMENT_CHARACTER) {
        Some(sign) => source.error(at, format!("{problem}, and '{sign}' may be a queen")).advise(
            "if so, pass {}",
            "queen_sign",
            &[&sign.to_string()],
        ),
        None => source
            .error(at, problem + "; use Q for a queen, . for an empty square, # for a blocked one"),
    }
}
