//! JSON objects, one for each board. Their squares count from 0.

use std::fmt;

use serde::Deserialize;
use serde::de::{self, IgnoredAny, SeqAccess, Visitor};
use serde_json::Value;

use super::draft::{Boards, Draft, Fields, Part, Queens, Role, Visit};
use super::lists::Columns;
use super::source::Source;
use super::squares::{Place, Places};
use super::{Cell, data};
use crate::board::{Base, Rules};
use crate::formats::algebraic;
use crate::runtime::Result;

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
    queens: Option<Vec<Entry>>,
    #[serde(alias = "blocked")]
    blocks: Option<Vec<Entry>>,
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

#[derive(Clone, Copy)]
enum Entry {
    Column(Option<u32>),
    Square(Place),
}

impl<'de> Deserialize<'de> for Entry {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Entry::Column(None))
    }
}

impl<'de> Visitor<'de> for Entry {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a column, a [row, column] pair or a chess square")
    }

    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(Self::Column(None))
    }

    fn visit_u64<E>(self, column: u64) -> Result<Self, E> {
        Ok(Self::Column(Some(column.try_into().unwrap_or(u32::MAX))))
    }

    fn visit_i64<E: de::Error>(self, mark: i64) -> Result<Self, E> {
        let refusal = || E::invalid_value(de::Unexpected::Signed(mark), &self);
        (mark == -1).then_some(Self::Column(None)).ok_or_else(refusal)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Self, E> {
        let square = || Self::Square(Place::Name(algebraic::coordinates(name.as_bytes())));
        let refusal = || E::invalid_value(de::Unexpected::Str(name), &self);
        algebraic::is_name(name.as_bytes()).then(square).ok_or_else(refusal)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, pair: A) -> Result<Self, A::Error> {
        let pair = Deserialize::deserialize(de::value::SeqAccessDeserializer::new(pair))?;
        Ok(Self::Square(Place::Pair(pair, None)))
    }
}

/// Whether the text is objects, an array of them, or an array whose strings have escapes.
pub(super) fn starts(text: &str) -> bool {
    let (text, inside) = (text.trim_start(), text.trim_start_matches(['[', ' ', '\t', '\r', '\n']));
    let key = inside.strip_prefix('{').map(str::trim_start);
    key.is_some_and(|key| key.starts_with(['"', '}']))
        || text.starts_with('[') && inside.starts_with('"') && text.contains('\\')
}

pub(super) fn read(source: &Source<'_>, visit: Visit<'_>) -> Result<()> {
    let (text, mut boards) = (source.text.trim_start(), Boards::new(visit));
    let malformed = |error: serde_json::Error| {
        let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(text);
        let problem = error.to_string();
        source.error(source.at(line), problem.rsplit_once(" at line ").map_or(&*problem, |it| it.0))
    };
    if let Some(inside) = text.strip_prefix('[') {
        let objects = match inside.trim_start().starts_with('{') {
            true => serde_json::from_str(text),
            false => {
                serde_json::from_str(text).map(|board| vec![Object { board, ..Object::default() }])
            }
        };
        let (mut objects, at) = (objects.map_err(malformed)?.into_iter(), source.at(text));
        return objects.try_for_each(|object| boards.take(&object.draft(source, at)?, at));
    }
    let mut objects = serde_json::Deserializer::from_str(text).into_iter::<Object>();
    loop {
        let at = source.at(text[objects.byte_offset()..].trim_start());
        let Some(object) = objects.next() else { return Ok(()) };
        source.tick(1024)?;
        boards.take(&object.map_err(malformed)?.draft(source, at)?, at)?;
    }
}

impl Object {
    pub fn draft<'a>(self, source: &'a Source<'a>, at: usize) -> Result<Draft<'a>> {
        let base = self.base.map(|base| base.to_string().parse()).transpose();
        let (mut draft, size) = (Draft::new(source), self.n);
        let base = base.map_err(|error| source.error(at, error))?;
        draft.fields = Fields { size, base, form_base: Some(Base::Zero), ..draft.fields };
        self.rules.map_or(Ok(()), |name| draft.set_rules(at, &name))?;
        let (mut regions, mut board) = (self.regions, self.board);
        if regions.is_none() && draft.fields.rules == Some(Rules::Regions) {
            regions = board.take();
        }
        if let Some(regions) = regions {
            draft.set_rules(at, "regions")?;
            draft.fields.regions = Some(data::regions(source, rows(source, regions, at)?, at)?);
        }
        draft.fields.blocked = places(source, self.blocks.unwrap_or_default(), at)?;
        draft.fields.diags = self.diags.map(|diags| places(source, diags, at)).transpose()?;
        let board = board.map(|board| data::grid(source, rows(source, board, at)?, at));
        let part = |queens| Part { at, queens, label: None };
        draft.parts[Role::Board as usize] =
            board.transpose()?.map(|it| part(Queens::Drawn(it, "a grid")));
        for (role, entries) in [(Role::Fixed, self.queens), (Role::Answer, self.solution)] {
            let entries = entries.filter(|entries| !entries.is_empty());
            draft.parts[role as usize] =
                entries.map(|all| queens(source, all, at)).transpose()?.map(part);
        }
        Ok(draft)
    }
}

fn queens(source: &Source<'_>, entries: Vec<Entry>, at: usize) -> Result<Queens> {
    let mut list = Columns::default();
    for &entry in &entries {
        let Entry::Column(column) = entry else {
            return places(source, entries, at).map(Queens::Places);
        };
        list.push(column)?;
    }
    Ok(Queens::Columns(list))
}

fn places(source: &Source<'_>, entries: Vec<Entry>, at: usize) -> Result<Places> {
    let mut places = Places::default();
    for entry in entries {
        let Entry::Square(place) = entry else {
            return Err(
                source.error(at, "a list of squares has a lone number; write [row, column]")
            );
        };
        places.push(at, place)?;
    }
    Ok(places)
}

fn rows(source: &Source<'_>, rows: Vec<Value>, at: usize) -> Result<Vec<Vec<Cell>>> {
    let cell = |value| match value {
        Value::Null => Ok(Cell::Empty),
        Value::Bool(is_queen) => Ok(Cell::Number(is_queen.into())),
        Value::Number(number) => {
            Ok(number.as_i128().map_or_else(|| Cell::Text(number.to_string()), Cell::Number))
        }
        Value::String(text) => Ok(Cell::Text(text)),
        _ => Err(source.error(at, "a row of a grid is a string, or a list of strings or numbers")),
    };
    let row = |row| match row {
        Value::Array(cells) => cells.into_iter().map(cell).collect(),
        whole => cell(whole).map(|cell| vec![cell]),
    };
    rows.into_iter().map(row).collect()
}
