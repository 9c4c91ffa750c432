//! Squares that are listed one by one.

use winnow::ascii::{Caseless, alpha1, digit1, space0};
use winnow::combinator::{alt, delimited, opt, peek, preceded, separated_pair, terminated};
use winnow::token::{one_of, take_while};
use winnow::{Parser, error::EmptyError};

use super::cells::{core, head, number, words};
use super::fields::{Fields, Key};
use super::source::Source;
use super::statements::Row;
use crate::board::{Base, Puzzle, Square};
use crate::formats::algebraic::{coordinates, is_name, name, on_board, without_piece};
use crate::runtime::{Error, Result, memory};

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

impl Place {
    pub fn error(&self, source: &Source, problem: &str) -> Error {
        let (row, column) = self.pair;
        let text = if self.is_name { name(self.pair) } else { format!("{row},{column}") };
        source.error(&source.text[self.at as usize..], format!("'{text}' {problem}"))
    }
}

/// Whether a row starts with a square, or is two numbers.
pub(super) fn is_row(row: &str) -> bool {
    let mut rest = row.trim_start_matches(BETWEEN);
    // `1,3,0,2` is a list of columns, and `1,3 0,2` is pairs.
    let is_bare = rest.starts_with(|sign: char| sign.is_ascii_digit()) && !head(row).contains(':');
    let has_item = item(&mut rest).is_ok() && (!is_bare || rest.starts_with([' ', ';']));
    has_item || two_numbers(row).is_some()
}

fn two_numbers(row: &str) -> Option<(u32, u32)> {
    let mut numbers = words(row).map(number);
    numbers.next()?.zip(numbers.next()?).filter(|_| numbers.next().is_none())
}

/// Adds the squares of a row to a `list`. They take their base and their meaning from their `key`.
pub(super) fn add(source: &Source, row: &str, key: Place, list: &mut Vec<Place>) -> Result<()> {
    if let Some(pair) = two_numbers(row) {
        return memory::push(list, Place { at: source.offset(row) as u32, pair, ..key });
    }
    source.refuse(row.contains("..").then_some(row), "has a range; write each square")?;
    let mut rest = row.trim_start_matches(BETWEEN);
    while !rest.is_empty() {
        source.tick(1)?;
        let text = rest;
        let place = item(&mut rest).ok().filter(|_| rest.is_empty() || rest.starts_with(BETWEEN));
        let it = place.ok_or_else(|| source.about(text, "is not a square; write b4 or (4, 1)"))?;
        let (at, is_blocked) = (source.offset(text) as u32, it.is_blocked || key.is_blocked);
        memory::push(list, Place { at, is_blocked, base: key.base, ..it })?;
        rest = rest.trim_start_matches(BETWEEN);
    }
    Ok(())
}

/// One board, and how many `rows` it has. When it is full, a gap wider than any inside it ends it.
pub(super) fn read(source: &Source, rows: &[Row], fields: &Fields) -> Result<(Puzzle, usize)> {
    let (size, key, mut places) = (fields.size, Key::of(rows[0].text), Vec::new());
    let (mut taken, mut widest) = (usize::from(matches!(key, Some(Key::Header(_)))), 0);
    while let Some(row @ &Row { text, .. }) = rows.get(taken)
        && (places.is_empty() || is_row(text) || core(text).is_empty())
        && let gap = row.breaks.max(u8::from(!row.is_bracketed))
        && (gap <= widest || places.len() < 4 || filled_size(&places, size).is_none())
    {
        (widest, taken) = (if places.is_empty() { 0 } else { widest.max(gap) }, taken + 1);
        add(source, text, Place::default(), &mut places)?;
    }
    let turned = places.iter_mut().filter(|it| !it.is_name && key == Some(Key::Header(true)));
    turned.for_each(|place| place.pair = (place.pair.1, place.pair.0));
    Ok((board(source, rows[0].text, &places, fields)?, taken))
}

/// The number of queens, if they are as many as the `size`, or as the rows that they reach.
pub(super) fn filled_size(places: &[Place], size: Option<u32>) -> Option<u32> {
    let queens = || places.iter().filter(|place| !place.is_blocked);
    let has_zero = queens().any(|place| place.pair.0.min(place.pair.1) == 0);
    let file = |it: &Place| if it.is_name { without_piece(it.pair.1) } else { it.pair.1 };
    let reach = queens().map(|place| place.pair.0.max(file(place))).max();
    let size = size.or(reach.map(|reach| reach.saturating_add(has_zero.into())));
    size.filter(|&size| queens().count() == size as usize)
}

/// The board of a `list` that starts `at` a place. If no size is known, it must fill it.
pub(super) fn board(source: &Source, at: &str, list: &[Place], fields: &Fields) -> Result<Puzzle> {
    let (reader, size) = (source.reader, fields.size);
    // An answer that fills a board of its own keeps that size, even a wrong one.
    let is_whole = reader.is_for_check && filled_size(list, None).is_some();
    let size = size.or(reader.played_on.as_ref().map(Puzzle::size).filter(|_| !is_whole));
    let full = filled_size(list, size);
    let no_size = || source.error(at, "the board's size is missing; give it as in n = 8");
    let size = size.or(full).ok_or_else(no_size)?;
    let pairs = || list.iter().filter(|place| !place.is_name);
    let shows = |number| pairs().any(|place| place.pair.0 == number || place.pair.1 == number);
    let shown = shows(0).then_some(Base::Zero).or(shows(size).then_some(Base::One));
    // N queens show their base, or else repeat a row and fail in either.
    let own = fields.base.or(shown.filter(|&base| base == Base::One && full.is_some()));
    let other = fields.form_base.or(shown).or(reader.base).or(full.map(|_| Base::Zero));
    let (mut queens, mut blocked) = (Vec::new(), Vec::new());
    for place in list {
        source.tick(1)?;
        let base = place.is_name.then_some(Base::One).or(own).or(place.base).or(other);
        let doubt = || place.error(source, "could count from 0 or from 1");
        let base = base.ok_or_else(|| doubt().advise("pass {}", "base", Base::NAMES))?;
        let line = |at: u32| at.checked_sub(base as u32).filter(|&at| at < size);
        let square = match place.is_name {
            true => on_board(place.pair, size),
            false => line(place.pair.0).zip(line(place.pair.1)).map(Square::from),
        };
        let off = || format!("is off the {size} x {size} board, counted from {base}");
        let square = square.ok_or_else(|| place.error(source, &off()))?;
        memory::push(if place.is_blocked { &mut blocked } else { &mut queens }, square)?;
    }
    queens.sort_unstable();
    let form = if pairs().count() < list.len() { NAMES } else { "pairs" };
    let form = if queens.is_empty() { "a board without queens" } else { form };
    let mut board = source.board(at, form, size)?;
    let twice = queens.windows(2).find(|two| two[0] == two[1]);
    board.repeated = twice.filter(|_| reader.is_for_check).map(|two| two[0]);
    board.with_queens(queens)?.with_blocked(blocked)
}

/// `b4`, `4,1`, `(4, 1)` or `row 4, column 1`, perhaps after `queen` or `block`; or a variable.
fn item(input: &mut &str) -> winnow::Result<Place, EmptyError> {
    let whole = || digit1.verify_map(number);
    let pair = || separated_pair(whole(), (one_of([',', ':']), space0), whole());
    let column = (take_while(1.., [' ', ',']), Caseless("col"), opt(Caseless("umn")), space0);
    let worded = preceded((Caseless("row"), space0), separated_pair(whole(), column, whole()));
    let place = |pair| Place { pair, ..Place::default() };
    let numbers = alt((worded, pair(), delimited('(', pair(), ')'))).map(place);
    let name = (alpha1, digit1).take().map(str::as_bytes).verify(|word: &[u8]| is_name(word));
    let name = preceded(opt(one_of(['♕', '♛'])), name.map(coordinates));
    let square = alt((numbers, name.map(|pair| Place { is_name: true, ..place(pair) })));
    let queen = || alt((Caseless("queen"), Caseless("q")));
    let role = alt((queen().value(false), Caseless("block").value(true)));
    let role = opt(terminated(role, alt((" at ", " ", peek("(")))));
    // `q[4] = 1` is a row and its column. In `x[4,1] = 1` and `x_4_1 1.0` a 0 blocks the square.
    let link = || take_while(1.., ['[', ']', '_', ',', ' ', '=']);
    let start = (alt((queen(), "x")), one_of(['[', '_']));
    let variable = preceded(start, separated_pair(whole(), link(), whole())).map(place);
    let is_zero = delimited(link(), alt(('0'.value(true), '1'.value(false))), opt(".0"));
    let mut item = alt(((role, square), (variable, opt(is_zero)).map(|(it, zero)| (zero, it))));
    item.parse_next(input).map(|(blocks, it)| Place { is_blocked: blocks == Some(true), ..it })
}
