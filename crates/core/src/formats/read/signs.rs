//! What the signs of a drawn board mean.

use std::collections::BTreeMap;

use super::cells::{DrawnRow, is_empty};
use super::source::{Source, quoted};
use crate::board::{Puzzle, Square};
use crate::formats::Star;
use crate::runtime::{Cause, Result, memory};

/// No board has more different signs than this, so the count of them stays small.
const MOST_SIGNS: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum SignMeaning {
    Queen,
    Blocked,
    Empty,
}

/// The puzzle that `rows`, which make a square, draw.
pub(super) fn puzzle(source: &Source<'_>, cells: &[char], rows: &[DrawnRow]) -> Result<Puzzle> {
    let (size, options) = (rows.len(), source.options);
    let runs = || rows.iter().flat_map(|row| cells[row.cells.clone()].chunk_by(|a, b| a == b));
    let mut counts = BTreeMap::<char, usize>::new();
    for run in runs() {
        if counts.len() < MOST_SIGNS || counts.contains_key(&run[0]) {
            *counts.entry(run[0]).or_default() += run.len();
        }
    }
    let count = |sign| counts.get(&sign).copied().unwrap_or(0);
    let commonest = counts.keys().copied().max_by_key(|&sign| (count(sign), sign == '0'));
    let has_letter = count('Q') + count('q') > 0;
    let has_ones =
        options.is_for_check && !has_letter && (1..=size * size / 2).contains(&count('1'));
    let queen = options.queen_sign.or(has_ones.then_some('1'));
    let has_queen = queen.map_or(has_letter, |queen| count(queen) > 0);
    let others = counts.keys().filter(|&&sign| Some(sign) != queen).count();
    let draws_empty = counts.keys().any(|&sign| is_empty(sign));
    let piece = |sign: char| match (sign, options.star) {
        _ if Some(sign) == queen => Some(SignMeaning::Queen),
        ('Q' | 'q', _) => {
            queen.is_none_or(|queen| "Qq".contains(queen)).then_some(SignMeaning::Queen)
        }
        ('*', Some(Star::Queen)) => Some(SignMeaning::Queen),
        ('*', Some(Star::Blocked)) => Some(SignMeaning::Blocked),
        _ if is_empty(sign) || options.queen_sign.is_some() && others == 1 => {
            Some(SignMeaning::Empty)
        }
        ('#' | 'x' | 'X', _) => Some(SignMeaning::Blocked),
        ('*' | '1', _) => None,
        // Beside queens, the sign that fills the board can only be the empty square.
        _ => (Some(sign) == commonest && !draws_empty && (has_queen || sign == '0'))
            .then_some(SignMeaning::Empty),
    };
    let (mut queens, mut blocked, mut has_rows_marked) = (Vec::new(), Vec::new(), true);
    for (row, line) in (0..).zip(rows) {
        source.tick(size)?;
        let (mut column, before) = (0, blocked.len());
        for run in cells[line.cells.clone()].chunk_by(|a, b| a == b) {
            let mut squares =
                (column..column + run.len() as u32).map(|column| Square::new(row, column));
            column += run.len() as u32;
            match piece(run[0]) {
                Some(SignMeaning::Queen) => {
                    squares.try_for_each(|at| memory::push(&mut queens, at))?
                }
                Some(SignMeaning::Blocked) => {
                    squares.try_for_each(|at| memory::push(&mut blocked, at))?
                }
                Some(SignMeaning::Empty) => {}
                None if run[0] == '*' => {
                    let problem = "'*' can mean a queen or a blocked square";
                    return Err(source.error(line.at, problem).because(Cause::AmbiguousStar));
                }
                None => {
                    let rarest = counts
                        .keys()
                        .copied()
                        .filter(|&sign| !is_empty(sign) && sign != '0')
                        .min_by_key(|&sign| count(sign));
                    let (sign, shown) = (rarest.unwrap_or(run[0]), quoted(&run[0].to_string()));
                    let problem = format!(
                        "{shown} is not a square; use Q for a queen, . for an empty square, # for a blocked one"
                    );
                    if has_queen
                        || queen.is_some()
                        || sign.is_control()
                        || sign == char::REPLACEMENT_CHARACTER
                    {
                        return Err(source.error(line.at, problem));
                    }
                    let problem = format!("{shown} is not a square, and '{sign}' may be a queen");
                    return Err(source
                        .error(line.at, problem)
                        .because(Cause::AmbiguousSign { sign }));
                }
            }
        }
        has_rows_marked &= blocked.len() == before + 1;
    }
    if options.is_for_check && queens.is_empty() && has_rows_marked && size > 1 && queen.is_none() {
        let sign = cells[rows[0].cells.start + blocked[0].column as usize];
        let problem = format!("there is no queen, but one '{sign}' in each row, which may be one");
        return Err(source.error(rows[0].at, problem).because(Cause::AmbiguousSign { sign }));
    }
    source.empty_board(rows[0].at, size as u32)?.with_queens(queens)?.with_blocked(blocked)
}
