//! Squares that are listed one by one.

use std::fmt;

use winnow::ascii::{Caseless, alpha1, digit1, space0};
use winnow::combinator::{alt, delimited, opt, peek, preceded, separated_pair};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

use super::cells::{head, number, words};
use super::fields::Fields;
use super::source::Source;
use super::statements::{Gap, Row};
use super::titles::{has_word, pair_header};
use crate::board::{Base, Puzzle, Square};
use crate::formats::algebraic::{self, is_name};
use crate::runtime::{Result, memory};

pub(super) const NAMES: &str = "chess squares";
const BETWEEN: [char; 9] = [' ', '\t', '\n', ',', ';', '.', '"', '\'', '|'];

#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub at: u32,
    /// A row and a column, or the rank and the file of a name.
    pub pair: (u32, u32),
    pub is_name: bool,
    pub is_blocked: bool,
    /// The base that its key fixes.
    pub base: Option<Base>,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, column) = self.pair;
        if self.is_name { f.pad(&algebraic::name(self.pair)) } else { write!(f, "{row},{column}") }
    }
}

/// Whether a row starts with a square, or is two numbers.
pub(super) fn is_row(row: &str) -> bool {
    let mut rest = row.trim_start_matches(BETWEEN);
    // `1,3,0,2` is a list of columns, and `1,3 0,2` is pairs.
    let is_bare = rest.starts_with(|sign: char| sign.is_ascii_digit()) && !head(row).contains(':');
    two_numbers(row).is_some()
        || item(&mut rest).is_ok() && (!is_bare || rest.starts_with([' ', ';']))
}

fn two_numbers(row: &str) -> Option<(u32, u32)> {
    let mut numbers = words(row).map(number);
    numbers.next()?.zip(numbers.next()?).filter(|_| numbers.next().is_none())
}

/// Adds the squares of a row to a `list`. They take their base and their meaning from their `key`.
pub(super) fn read(
    source: &Source<'_>,
    row: &str,
    key: Place,
    list: &mut Vec<Place>,
) -> Result<()> {
    if let Some(pair) = two_numbers(row) {
        return memory::push(list, Place { at: source.at(row) as u32, pair, ..key });
    }
    let mut rest = row.trim_start_matches(BETWEEN);
    while !rest.is_empty() {
        source.tick(1)?;
        let (at, text) = (source.at(rest) as u32, rest);
        let place = item(&mut rest).ok().filter(|_| rest.is_empty() || rest.starts_with(BETWEEN));
        let place =
            place.ok_or_else(|| source.about(text, "is not a square; write b4 or (4, 1)"))?;
        let is_blocked = place.is_blocked || key.is_blocked;
        memory::push(list, Place { at, is_blocked, base: key.base, ..place })?;
        rest = rest.trim_start_matches(BETWEEN);
    }
    Ok(())
}

/// Reads one board, and returns how many `rows` it has. When it is full, a gap that is wider than
/// any inside it ends it.
pub(super) fn read_board(
    source: &Source<'_>,
    rows: &[Row],
    fields: &Fields,
) -> Result<(Puzzle, usize)> {
    let (size, header) = (fields.known_size(), pair_header(rows[0].text));
    let (mut places, mut widest) = (Vec::new(), Gap::Inline);
    let mut taken = usize::from(header.is_some());
    for row in &rows[taken..] {
        let is_own = is_row(row.text) || header.is_some() && !has_word(row.text);
        if !is_own || row.gap > widest && places.len() > 3 && filled_size(&places, size).is_some() {
            break;
        }
        widest = if places.is_empty() { widest } else { widest.max(row.gap) };
        read(source, row.text, Place::default(), &mut places)?;
        taken += 1;
    }
    for place in places.iter_mut().filter(|_| header == Some(true)) {
        place.pair = (place.pair.1, place.pair.0);
    }
    Ok((board(source, source.at(rows[0].text), &places, size, fields)?, taken))
}

/// The number of queens, if they are as many as the `size`, or as the rows that they reach.
pub(super) fn filled_size(places: &[Place], size: Option<u32>) -> Option<u32> {
    let queens = || places.iter().filter(|place| !place.is_blocked);
    let has_zero = queens().any(|place| place.pair.0.min(place.pair.1) == 0);
    let file =
        |it: &Place| if it.is_name { algebraic::without_piece(it.pair.1) } else { it.pair.1 };
    let reach = queens().map(|place| place.pair.0.max(file(place))).max();
    let size = size.or(reach.map(|reach| reach.saturating_add(has_zero.into())));
    size.filter(|&size| queens().count() == size as usize)
}

/// The board of the `places`, which start `at` a place. Without a `size`, they must fill it.
pub(super) fn board(
    source: &Source<'_>,
    at: usize,
    places: &[Place],
    size: Option<u32>,
    fields: &Fields,
) -> Result<Puzzle> {
    let is_for_check = source.reader.is_for_check;
    // An answer that fills a board of its own keeps that size, even a wrong one.
    let is_whole = is_for_check && filled_size(places, None).is_some();
    let size = size.or(source.reader.played_on.as_ref().map(Puzzle::size).filter(|_| !is_whole));
    let full = filled_size(places, size);
    let no_size = || source.error(at, "the board's size is missing; give it as in n = 8");
    let (is_stated, size) = (size.is_some(), size.or(full).ok_or_else(no_size)?);
    let pairs = || places.iter().filter(|place| !place.is_name);
    let shows = |number| pairs().any(|place| place.pair.0 == number || place.pair.1 == number);
    let shown = shows(0).then_some(Base::Zero).or(shows(size).then_some(Base::One));
    // N queens show their base, or else repeat a row and fail in either.
    let own = fields.base.or(shown.filter(|&base| base == Base::One && full.is_some()));
    let other = fields.form_base.or(shown).or(source.reader.base).or(full.map(|_| Base::Zero));
    let (mut queens, mut blocked) = (Vec::new(), Vec::new());
    for place in places {
        source.tick(1)?;
        let error = |problem: &str| source.error(place.at as usize, format!("'{place}' {problem}"));
        let Some(base) = own.or(place.base).or(other).or(place.is_name.then_some(Base::One)) else {
            return Err(error("could count from 0 or from 1").advise(
                "pass {}",
                "base",
                Base::NAMES,
            ));
        };
        let line = |at: u32| at.checked_sub(base as u32).filter(|&at| at < size);
        let square = match place.is_name {
            true => algebraic::on_board(place.pair, size),
            false => line(place.pair.0).zip(line(place.pair.1)).map(Square::from),
        };
        let rule = || if place.is_name { String::new() } else { format!(", counted from {base}") };
        let square =
            square.ok_or_else(|| error(&format!("is off the {size} x {size} board{}", rule())));
        memory::push(if place.is_blocked { &mut blocked } else { &mut queens }, square?)?;
    }
    queens.sort_unstable();
    if !is_stated && !is_for_check && !queens.iter().map(|queen| queen.row).eq(0..size) {
        return Err(no_size());
    }
    let form = if pairs().count() < places.len() { NAMES } else { "pairs" };
    let mut board =
        source.board(at, if queens.is_empty() { "a board without queens" } else { form }, size)?;
    board.repeated = queens.windows(2).find(|two| is_for_check && two[0] == two[1]).map(|it| it[0]);
    board.with_queens(queens)?.with_blocked(blocked)
}

type Pair = (u32, u32);
type Parsed<T> = winnow::Result<T, EmptyError>;

/// `b4`, `4,1`, `(4, 1)` or `row 4, column 1`, perhaps after `queen` or `block`; or a variable.
fn item(input: &mut &str) -> Parsed<Place> {
    let name = (alpha1, digit1).take().map(str::as_bytes).verify(|word: &[u8]| is_name(word));
    let name = preceded(opt(one_of(['♕', '♛'])), name.map(algebraic::coordinates));
    let column = (take_while(1.., [' ', ',']), Caseless("col"), opt(Caseless("umn")), space0);
    let worded = preceded((Caseless("row"), space0), separated_pair(whole, column, whole));
    let pair = alt((worded, pair, delimited('(', pair, ')'))).map(|pair| (pair, false));
    let queen = || alt((Caseless("queen"), Caseless("q")));
    let role = alt((queen().value(false), Caseless("block").value(true)));
    let role = opt((role, alt((" at ", " ", peek("(")))).map(|(is_blocked, _)| is_blocked));
    let square = (role.map(|it| it == Some(true)), alt((pair, name.map(|name| (name, true)))));
    let (is_blocked, (pair, is_name)) =
        alt((square, preceded(alt((queen(), "x")), variable))).parse_next(input)?;
    Ok(Place { pair, is_name, is_blocked, ..Place::default() })
}

/// What follows the name in `q[4] = 1`, `x[4,1] = 1` or `x_4_1 1.0`, where a 0 blocks the square.
fn variable(input: &mut &str) -> Parsed<(bool, (Pair, bool))> {
    let indices = (whole, opt(preceded((one_of([',', '_']), space0), whole)));
    let value = preceded(take_while(1.., [']', ' ', '=']), take_while(1.., ('0'..='9', '.')));
    match (preceded(one_of(['[', '_']), indices), value.verify_map(number)).parse_next(input)? {
        ((row, None), column) => Ok((false, ((row, column), false))),
        ((row, Some(column)), value @ 0..=1) => Ok((value == 0, ((row, column), false))),
        _ => Err(EmptyError),
    }
}

fn pair(input: &mut &str) -> Parsed<Pair> {
    separated_pair(whole, (one_of([',', ':']), space0), whole).parse_next(input)
}

fn whole(input: &mut &str) -> Parsed<u32> {
    digit1.verify_map(number).parse_next(input)
}
