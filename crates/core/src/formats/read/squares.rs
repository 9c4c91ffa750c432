//! Squares that are listed one by one. They wait for the board's size and base.

use winnow::ascii::{Caseless, alpha1, digit1, space0};
use winnow::combinator::{alt, delimited, opt, preceded, separated_pair};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

use super::cells::{number, words};
use super::source::Source;
use super::statements::Gap;
use crate::board::{Base, Square};
use crate::formats::algebraic;
use crate::runtime::{Result, memory};

const BETWEEN: [char; 9] = [' ', '\t', '\n', ',', ';', '.', '"', '\'', '|'];

#[derive(Clone, Copy)]
pub(super) enum Place {
    /// A rank and a file.
    Name([u32; 2]),
    /// A row and a column, and the base that their key fixes.
    Pair([u32; 2], Option<Base>),
}

#[derive(Default)]
pub(super) struct Places {
    pub all: Vec<(u32, Place)>,
    /// The widest gap between two of them.
    pub widest: Gap,
    pub has_zero: bool,
    pub largest: u32,
    largest_name: u32,
}

impl Places {
    pub fn push(&mut self, at: usize, place: Place) -> Result<()> {
        match place {
            Place::Name([rank, file]) => {
                self.largest_name = self.largest_name.max(rank).max(algebraic::without_piece(file));
            }
            Place::Pair([row, column], _) => {
                self.largest = self.largest.max(row).max(column);
                self.has_zero |= row == 0 || column == 0;
            }
        }
        memory::push(&mut self.all, (at as u32, place))
    }

    /// Whether they are as many as the board has rows. Without a `size`, they must reach its edge.
    pub fn fill(&self, size: Option<u32>) -> bool {
        let reach = self.largest.saturating_add(self.has_zero.into()).max(self.largest_name);
        self.all.len() == size.unwrap_or(reach) as usize
    }

    /// The squares. A base that is `stated` beats that of a key, which beats the `last_resort`.
    pub fn squares(
        &self,
        source: &Source<'_>,
        size: u32,
        [stated, last_resort]: [Option<Base>; 2],
    ) -> Result<Vec<Square>> {
        let mut squares = memory::collect(self.all.len(), std::iter::empty())?;
        for &(at, place) in &self.all {
            source.tick(1)?;
            let off_board = |name: String, rule: String| {
                let problem = format!("'{name}' is off the {size} x {size} board{rule}");
                source.error(at as usize, problem)
            };
            squares.push(match place {
                Place::Name(name) => algebraic::on_board(name, size)
                    .ok_or_else(|| off_board(algebraic::name(name), String::new()))?,
                Place::Pair([row, column], fixed) => {
                    let Some(base) = stated.or(fixed).or(last_resort) else {
                        let problem = format!("'{row},{column}' could count from 0 or from 1");
                        let error = source.error(at as usize, problem);
                        return Err(error.advise("pass {}", "base", Base::NAMES));
                    };
                    let line = |at: u32| at.checked_sub(base as u32).filter(|&at| at < size);
                    line(row).zip(line(column)).map(Square::from).ok_or_else(|| {
                        let rule = format!(", whose rows and columns count from {base} here");
                        off_board(format!("{row},{column}"), rule)
                    })?
                }
            });
        }
        Ok(squares)
    }
}

/// Whether `text` starts with a square that two bare numbers could not be taken for.
pub(super) fn starts(text: &str) -> bool {
    let mut rest = text.trim_start_matches(BETWEEN);
    let is_bare = rest.starts_with(|sign: char| sign.is_ascii_digit());
    // `Week3` and `CS101` are words, unless another square follows.
    let letters = rest.trim_start_matches(['Q', 'q']).bytes().take_while(u8::is_ascii_alphabetic);
    let is_long = letters.count() > 1;
    match item(&mut rest) {
        Ok((Place::Name(_), _)) if is_long => item(&mut rest.trim_start_matches(BETWEEN)).is_ok(),
        Ok(_) if is_bare => rest.starts_with([' ', ';']) || text.contains(':'),
        found => found.is_ok(),
    }
}

/// Whether a row is two numbers, or starts with any square.
pub(super) fn continues(row: &str) -> bool {
    starts(row)
        || two_numbers(row).is_some()
        || algebraic::is_name(row.trim_matches(BETWEEN).as_bytes())
}

fn two_numbers(row: &str) -> Option<[u32; 2]> {
    let mut numbers = words(row).map(number);
    Some([numbers.next()??, numbers.next()??]).filter(|_| numbers.next().is_none())
}

/// Hands `take` each square of a row, and whether it says of itself that it is blocked.
pub(super) fn each(
    source: &Source<'_>,
    row: &str,
    mut take: impl FnMut(usize, Place, bool) -> Result<()>,
) -> Result<()> {
    if let Some(pair) = two_numbers(row) {
        return take(source.at(row), Place::Pair(pair, None), false);
    }
    let mut rest = row.trim_start_matches(BETWEEN);
    while !rest.is_empty() {
        source.tick(1)?;
        let start = rest;
        let (place, is_blocked) = item(&mut rest)
            .ok()
            .filter(|_| rest.is_empty() || rest.starts_with(BETWEEN))
            .ok_or_else(|| source.about(start, "is not a square; write b4, or a pair as (4, 1)"))?;
        take(source.at(start), place, is_blocked)?;
        rest = rest.trim_start_matches(BETWEEN);
    }
    Ok(())
}

type Parsed<T> = winnow::Result<T, EmptyError>;

fn item(input: &mut &str) -> Parsed<(Place, bool)> {
    let is_any =
        |word: &str, words: &[&str]| words.iter().any(|one| one.eq_ignore_ascii_case(word));
    let name =
        (alpha1, digit1).take().map(str::as_bytes).verify(|word: &[u8]| algebraic::is_name(word));
    let name = preceded(opt(one_of(['♕', '♛'])), name).map(algebraic::coordinates);
    let row = (Caseless("row"), space0);
    let column = (take_while(1.., [' ', ',']), Caseless("col"), opt(Caseless("umn")), space0);
    let pair = alt((
        preceded(row, separated_pair(whole, column, whole)).map(Into::into),
        pair,
        delimited('(', pair, ')'),
    ));
    let place = alt((pair.map(|pair| Place::Pair(pair, None)), name.map(Place::Name)));
    let role = alpha1.verify(|word: &str| is_any(word, &["q", "queen", "block", "blocked"]));
    let role = (role, alt((" at ", " on ", " ", winnow::combinator::peek("("))));
    let square = (opt(role), place).map(|(role, place): (Option<(&str, _)>, _)| {
        (place, role.is_some_and(|(word, _)| word.starts_with(['b', 'B'])))
    });
    let array = alpha1.verify(|word: &str| is_any(word, &["q", "x", "queen", "queens"]));
    alt((square, preceded(array, variable))).parse_next(input)
}

/// What follows the name in `q[4] = 1`, `x[4,1] = 1` and `x_4_1 1.0`.
fn variable(input: &mut &str) -> Parsed<(Place, bool)> {
    let (row, column) = delimited(
        one_of(['[', '_']),
        (whole, opt(preceded((one_of([',', '_']), space0), whole))),
        opt(']'),
    )
    .parse_next(input)?;
    let value = preceded(take_while(1.., [' ', '=']), take_while(1.., ('0'..='9', '.')));
    match (column, value.verify_map(number).parse_next(input)?) {
        (None, column) => Ok((Place::Pair([row, column], None), false)),
        (Some(column), value @ 0..=1) => Ok((Place::Pair([row, column], None), value == 0)),
        _ => Err(EmptyError),
    }
}

fn pair(input: &mut &str) -> Parsed<[u32; 2]> {
    separated_pair(whole, (one_of([',', ':']), space0), whole).map(Into::into).parse_next(input)
}

fn whole(input: &mut &str) -> Parsed<u32> {
    digit1.verify_map(number).parse_next(input)
}
