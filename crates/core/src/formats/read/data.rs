//! Boards that come as data: a caller's rows of cells, and JSON, whose squares count from 0.

use serde::{Deserialize, de::IgnoredAny};
use serde_json::{Value, from_str};

use super::cells::sign;
use super::fields::Fields;
use super::source::{Source, Visit};
use super::squares::{self, Place};
use super::{grid, lists, regions};
use crate::board::{Base, Puzzle, Rules};
use crate::formats::algebraic::{coordinates, is_name};
use crate::runtime::{Result, memory};

/// One square of the rows that [`Reader::parse_rows`](super::Reader::parse_rows) takes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// An empty square.
    Empty,
    /// 0 for an empty square and 1 for a queen, or the name of a region.
    Number(i128),
    /// A sign or the name of a region. Alone in its row, it is the whole row.
    Text(String),
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        if text.is_empty() { Self::Empty } else { Self::Text(text.into()) }
    }
}

impl From<i32> for Cell {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

/// The board whose `rows`, each with its place, have signs or the regions that the `rules` need.
pub(super) fn board(source: &Source, rows: Vec<(&str, Vec<Cell>)>, rules: Rules) -> Result<Puzzle> {
    let has_several = rows.len() > 1;
    let rows = rows.into_iter().map(|(at, row)| match &row[..] {
        [Cell::Text(text)] if has_several => (at, regions::names(text)),
        _ => (at, row),
    });
    if rules == Rules::Regions {
        return regions::board(source, rows.collect());
    }
    let sign = |cell: &Cell| match cell {
        Cell::Empty => Some(' '),
        Cell::Number(number) => char::from_digit((*number).try_into().ok()?, 10),
        Cell::Text(text) => sign(text),
    };
    let mut lines = Vec::new();
    for (at, row) in rows {
        source.tick(row.len())?;
        let signs: Option<String> = row.iter().map(sign).collect();
        lines.push((at, signs.ok_or_else(|| source.error(at, "a cell here is not one sign"))?));
    }
    grid::side(source, lines.iter().map(|(at, signs)| (*at, signs.chars().count())).collect())?;
    grid::board(source, &Vec::from_iter(lines.iter().map(|(at, signs)| (*at, &**signs))))
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object")]
pub(super) struct Object {
    #[serde(alias = "size", alias = "N")]
    n: Option<u32>,
    rules: Option<String>,
    base: Option<u8>,
    regions: Option<Vec<Value>>,
    #[serde(alias = "grid", alias = "columns")]
    board: Option<Vec<Value>>,
    queens: Option<Vec<Value>>,
    #[serde(alias = "blocked")]
    blocks: Option<Vec<Value>>,
    diags: Vec<Value>,
    #[serde(alias = "answer")]
    solution: Option<Vec<Value>>,
    id: IgnoredAny,
    name: IgnoredAny,
    title: IgnoredAny,
    date: IgnoredAny,
    author: IgnoredAny,
    seed: IgnoredAny,
    level: IgnoredAny,
    difficulty: IgnoredAny,
    comment: IgnoredAny,
}

/// Whether the text is objects, an array of them, or an array whose strings have escapes.
pub(super) fn is_json(text: &str) -> bool {
    let inside = text.trim_start_matches(['[', ' ', '\t', '\r', '\n']);
    inside.strip_prefix('{').is_some_and(|key| key.trim_start().starts_with(['"', '}']))
        || text.trim_start().starts_with('[') && inside.starts_with('"') && text.contains('\\')
}

pub(super) fn read_json(source: &Source, visit: Visit) -> Result<()> {
    let text = source.text;
    let malformed = |error: serde_json::Error| {
        let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(text);
        source.error(line, error.to_string().split(" at line ").next().unwrap_or_default())
    };
    let mut take = |at, object: Object| visit(source, at, object.puzzle(source, at)?);
    if let Some(inside) = text.trim_start().strip_prefix('[') {
        let objects = match inside.trim_start().starts_with('{') {
            true => from_str(text),
            false => from_str(text).map(|board| vec![Object { board, ..Object::default() }]),
        };
        return objects.map_err(malformed)?.into_iter().try_for_each(|object| take(text, object));
    }
    let mut objects = serde_json::Deserializer::from_str(text).into_iter();
    while let (at, Some(object)) = (text[objects.byte_offset()..].trim_start(), objects.next()) {
        source.tick(1024).and_then(|()| take(at, object.map_err(malformed)?))?;
    }
    Ok(())
}

impl Object {
    pub(super) fn puzzle(mut self, source: &Source, at: &str) -> Result<Puzzle> {
        let (size, rules, form_base) = (self.n, source.reader.rules, Some(Base::Zero));
        let mut fields = Fields { size, rules, form_base, ..Fields::default() };
        self.base.map_or(Ok(()), |base| fields.set_base(source, at, &base.to_string()))?;
        self.rules.map_or(Ok(()), |name| fields.set_rules(source, at, &name))?;
        let rows = |all: &[Value]| all.iter().map(|it| (at, row(it))).collect();
        let has_regions = fields.rules == Some(Rules::Regions);
        if let Some(regions) = self.regions.or_else(|| self.board.take_if(|_| has_regions)) {
            fields.set_regions(source, at, board(source, rows(&regions), Rules::Regions)?)?;
        }
        let model = Place { at: source.offset(at) as u32, ..Place::default() };
        let refusal = || source.error(at, "a square must be [row, column] or such as \"b4\"");
        let places = |all: &[Value], is_blocked| -> Result<Vec<_>> {
            let model = Place { is_blocked, ..model };
            all.iter().map(|entry| place(entry, model).ok_or_else(refusal)).collect()
        };
        fields.places = places(&self.blocks.unwrap_or_default(), true)?;
        fields.diags = places(&self.diags, false)?;
        // Each of these is added to those before it.
        let answer = self.solution.filter(|_| source.reader.is_for_check);
        for all in [self.board, self.queens, answer].into_iter().flatten() {
            let list = all.iter().map_while(|it| Option::deserialize(it).ok()?.or(Some(-1)));
            let list = memory::collect(all.len(), list.filter(|&column| column >= -1))?;
            let found = match all.first() {
                None => continue,
                _ if list.len() == all.len() => lists::board(source, at, &list, &fields),
                Some(it) if place(it, model).is_none() => board(source, rows(&all), Rules::Classic),
                _ => squares::board(source, at, &places(&all, false)?, &fields),
            };
            fields.givens = Some(fields.puzzle(source, at, Some(found?))?);
        }
        fields.givens.take().map_or_else(|| fields.puzzle(source, at, None), Ok)
    }
}

fn place(entry: &Value, model: Place) -> Option<Place> {
    let name = entry.as_str().map(str::as_bytes).filter(|name| is_name(name));
    let pair = name.map(coordinates).or_else(|| Deserialize::deserialize(entry).ok())?;
    Some(Place { pair, is_name: name.is_some(), ..model })
}

fn row(row: &Value) -> Vec<Cell> {
    let cell = |value: &Value| match value {
        Value::Null => Cell::Empty,
        Value::String(text) => Cell::Text(text.clone()),
        _ => Cell::Text(value.to_string()),
    };
    row.as_array().map_or(std::slice::from_ref(row), |cells| cells).iter().map(cell).collect()
}
