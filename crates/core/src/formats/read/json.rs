//! JSON objects, one for each board. Their squares count from 0.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::fields::Fields;
use super::source::{Source, Visit};
use super::squares::{self, Place};
use super::{Cell, data, lists};
use crate::board::{Base, Puzzle, Rules};
use crate::formats::algebraic::{coordinates, is_name};
use crate::runtime::{Result, memory};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object")]
pub(super) struct Object {
    #[serde(alias = "size", alias = "N")]
    n: Option<u32>,
    rules: Option<String>,
    base: Option<u8>,
    regions: Option<Vec<Value>>,
    #[serde(alias = "grid")]
    board: Option<Vec<Value>>,
    queens: Vec<Entry>,
    #[serde(alias = "blocked")]
    blocks: Vec<Entry>,
    diags: Option<Vec<Entry>>,
    #[serde(alias = "answer")]
    solution: Option<Vec<Entry>>,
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

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a column, a [row, column] pair, a chess square or a row")]
enum Entry {
    Column(Option<i32>),
    Pair(u32, u32),
    Name(Box<str>),
    Cells(Box<[Value]>),
}

/// Whether the text is objects, an array of them, or an array whose strings have escapes.
pub(super) fn starts(text: &str) -> bool {
    let inside = text.trim_start_matches(['[', ' ', '\t', '\r', '\n']);
    inside.strip_prefix('{').is_some_and(|key| key.trim_start().starts_with(['"', '}']))
        || text.trim_start().starts_with('[') && inside.starts_with('"') && text.contains('\\')
}

pub(super) fn read(source: &Source<'_>, visit: Visit<'_>) -> Result<()> {
    let text = source.text;
    let malformed = |error: serde_json::Error| {
        let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(text);
        let problem = error.to_string();
        source.error(source.at(line), problem.rsplit_once(" at line ").map_or(&*problem, |it| it.0))
    };
    let mut take = |at, object: Object| visit(source, at, object.puzzle(source, at)?);
    if let Some(inside) = text.trim_start().strip_prefix('[') {
        if !inside.trim_start().starts_with('{') {
            let board = serde_json::from_str(text).map_err(malformed)?;
            return take(0, Object { board, ..Object::default() });
        }
        let objects: Vec<Object> = serde_json::from_str(text).map_err(malformed)?;
        return objects.into_iter().try_for_each(|object| take(0, object));
    }
    let mut objects = serde_json::Deserializer::from_str(text).into_iter();
    loop {
        let at = source.at(text[objects.byte_offset()..].trim_start());
        let Some(object) = objects.next() else { return Ok(()) };
        source.tick(1024)?;
        take(at, object.map_err(malformed)?)?;
    }
}

impl Object {
    pub(super) fn puzzle(mut self, source: &Source<'_>, at: usize) -> Result<Puzzle> {
        let base = self.base.map(|base| base.to_string().parse()).transpose();
        let base = base.map_err(|error| source.error(at, error))?;
        let (size, rules, form_base) = (self.n, source.reader.rules, Some(Base::Zero));
        let mut fields = Fields { size, rules, base, form_base, ..Fields::default() };
        self.rules.map_or(Ok(()), |name| fields.set_rules(source, at, &name))?;
        let has_regions = fields.rules == Some(Rules::Regions);
        if let Some(regions) = self.regions.or_else(|| self.board.take_if(|_| has_regions)) {
            fields.set_rules(source, at, "regions")?;
            fields.regions = Some(data::regions(source, at, rows(regions))?);
        }
        fields.givens = self.board.map(|board| data::grid(source, at, rows(board))).transpose()?;
        fields.places = places(source, at, &self.blocks, true)?;
        fields.diags = self.diags.map(|diags| places(source, at, &diags, false)).transpose()?;
        let mut board = queens(source, at, &self.queens, &fields)?;
        if let Some(answer) = self.solution.filter(|_| source.reader.is_for_check) {
            if board.is_some() {
                fields.givens = Some(fields.puzzle(source, at, board)?);
            }
            board = queens(source, at, &answer, &fields)?;
        }
        fields.puzzle(source, at, board)
    }
}

fn queens(
    source: &Source<'_>,
    at: usize,
    all: &[Entry],
    fields: &Fields,
) -> Result<Option<Puzzle>> {
    let columns = all.iter().map_while(|entry| match *entry {
        Entry::Column(column) => Some(column.unwrap_or(-1)).filter(|&column| column >= -1),
        _ => None,
    });
    let row = |entry: &Entry| match entry {
        Entry::Cells(cells) => Some(Value::from(&**cells)),
        Entry::Name(row) if !is_name(row.as_bytes()) => Some(Value::from(&**row)),
        _ => None,
    };
    let (list, size) = (memory::collect(all.len(), columns)?, fields.known_size());
    let board = match all.iter().map(row).collect() {
        _ if all.is_empty() => return Ok(None),
        _ if list.len() == all.len() => lists::board(source, at, &list, fields),
        Some(grid) => data::grid(source, at, rows(grid)),
        None => squares::board(source, at, &places(source, at, all, false)?, size, fields),
    };
    board.map(Some)
}

fn places(source: &Source<'_>, at: usize, all: &[Entry], is_blocked: bool) -> Result<Vec<Place>> {
    let place = |entry: &Entry| {
        let (pair, is_name) = match entry {
            &Entry::Pair(row, column) => ((row, column), false),
            Entry::Name(name) if is_name(name.as_bytes()) => (coordinates(name.as_bytes()), true),
            _ => return Err(source.error(at, "a square must be [row, column] or such as \"b4\"")),
        };
        Ok(Place { at: at as u32, pair, is_name, is_blocked, base: None })
    };
    all.iter().map(place).collect()
}

fn rows(rows: Vec<Value>) -> Vec<Vec<Cell>> {
    let cell = |value| match value {
        Value::Null => Cell::Empty,
        Value::String(text) => Cell::Text(text),
        other => other
            .as_i64()
            .map_or_else(|| Cell::Text(other.to_string()), |it| Cell::Number(it.into())),
    };
    let row = |row| match row {
        Value::Array(cells) => cells.into_iter().map(cell).collect(),
        whole => vec![cell(whole)],
    };
    rows.into_iter().map(row).collect()
}
