//! The keys, and what their fields say of all the boards of a text.

use super::cells::{bare, core, head, number, sign};
use super::source::Source;
use super::squares::{self, Place, filled_size, is_row};
use super::statements::Row;
use crate::board::{Base, Puzzle, Rules};
use crate::formats::object;
use crate::runtime::{Error, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    Size,
    /// A label that ends in a size, as `Solutions for N =` does.
    Phrase,
    Rules,
    Base,
    Regions,
    Board,
    /// CSPLib's `init` and `blocks` fix the base of their pairs.
    Queens(Option<Base>),
    Blocked(Option<Base>),
    Diagonals,
    /// The header of a table of pairs, and whether the column comes first.
    Header(bool),
    Answer,
    Ignored,
}

impl Key {
    /// The key that a label spells, in any case and with any signs between its words.
    pub fn of(label: &str) -> Option<Self> {
        let label = head(label).to_ascii_lowercase();
        let words = label.split(|sign: char| !sign.is_alphanumeric());
        let words = Vec::from_iter(words.filter(|it| !["", "letting", "be", "const"].contains(it)));
        Some(match words.concat().as_str() {
            "n" | "size" | "boardsize" | "sizen" | "boardsizen" => Self::Size,
            "puzzle" if label.ends_with('(') => Self::Size,
            "rules" => Self::Rules,
            "base" => Self::Base,
            "regions" => Self::Regions,
            "board" | "grid" | "puzzle" | "fen" | "columns" => Self::Board,
            "rowcol" | "rowcolumn" => Self::Header(false),
            "colrow" | "columnrow" => Self::Header(true),
            "queens" | "queen" | "fixedqueens" => Self::Queens(None),
            "init" => Self::Queens(Some(Base::Zero)),
            "blocks" if !label.ends_with(':') => Self::Blocked(Some(Base::One)),
            "blocked" | "blocks" | "blockedsquares" => Self::Blocked(None),
            "diags" => Self::Diagonals,
            "solution" | "answer" => Self::Answer,
            "id" | "name" | "title" | "date" | "author" | "seed" | "level" | "difficulty"
            | "comment" | "sep" | "numdiags" => Self::Ignored,
            _ => words.last().filter(|&&last| last == "n").map(|_| Self::Phrase)?,
        })
    }
}

#[derive(Default)]
pub(super) struct Fields {
    pub size: Option<u32>,
    pub rules: Option<Rules>,
    pub base: Option<Base>,
    /// The base that JSON and Python's `repr` fix.
    pub form_base: Option<Base>,
    pub regions: Option<Puzzle>,
    /// The board that a stored answer belongs to.
    pub givens: Option<Puzzle>,
    pub places: Vec<Place>,
    pub diags: Vec<Place>,
}

/// The sides of `8`, `8 8` or `8x8`.
pub(super) fn sides(text: &str) -> Option<(u32, u32)> {
    let at = head(text).find(['x', 'X']).or(head(text).find([' ', '\t']));
    let (rows, columns) = at.map_or((text, text), |at| (&text[..at], &text[at + 1..]));
    number(rows.trim()).zip(number(columns.trim()))
}

impl Fields {
    pub fn set_size(&mut self, source: &Source, text: &str) -> Result<()> {
        let sides = sides(text).filter(|(rows, columns)| rows == columns);
        let sides = sides.ok_or_else(|| source.about(text, "is not the size of a square board"))?;
        let old = *self.size.get_or_insert(source.board(text, "", sides.0)?.size());
        source.refuse((old != sides.0).then_some(text), format!("is not the earlier size, {old}"))
    }

    pub fn set_rules(&mut self, source: &Source, at: &str, name: &str) -> Result<()> {
        let new = name.to_ascii_lowercase().parse().map_err(|error| source.error(at, error))?;
        let Some(old) = self.rules.replace(new).filter(|&old| old != new) else { return Ok(()) };
        Err(source.error(at, format!("the rules here are {new}, but were already set to {old}")))
    }

    pub fn set_regions(&mut self, source: &Source, at: &str, regions: Puzzle) -> Result<()> {
        (self.size, self.regions) = (self.size.or(Some(regions.size())), Some(regions));
        self.set_rules(source, at, "regions")
    }

    pub fn set_base(&mut self, source: &Source, at: &str, base: &str) -> Result<()> {
        let new = base.parse().map_err(|error| source.error(at, error))?;
        source.refuse((*self.base.get_or_insert(new) != new).then_some(at), "changes the base")
    }

    /// If the label is a field's, reads that, and returns how many `rows` its value has.
    pub fn read(&mut self, source: &Source, label: &str, rows: &[Row]) -> Result<usize> {
        let key = Key::of(label);
        let value = || rows.first().ok_or_else(|| source.about(label, "has no value"));
        let word = || value().map(|row| core(bare(core(row.text))).trim_end_matches('.'));
        let beside = rows.first().filter(|row| row.breaks == 0).map(|row| core(row.text));
        let is_none = matches!(beside.and_then(|it| sign(it.trim_matches('}'))), Some(' ' | '-'));
        let has_squares = rows.first().is_some_and(|it| it.text.is_empty() || is_row(it.text));
        let is_field = has_squares || is_none && !source.reader.is_for_check;
        let (list, base, is_blocked) = match key {
            Some(Key::Size | Key::Phrase) => return self.set_size(source, word()?).map(|()| 1),
            Some(Key::Base) => return self.set_base(source, label, word()?).map(|()| 1),
            Some(Key::Rules) => return self.set_rules(source, label, word()?).map(|()| 1),
            Some(Key::Regions) => return self.set_rules(source, label, "regions").map(|()| 0),
            Some(Key::Diagonals) => (&mut self.diags, None, false),
            Some(Key::Blocked(base)) => (&mut self.places, base, true),
            Some(Key::Queens(base)) if is_field => (&mut self.places, base, false),
            _ => return Ok(usize::from(key == Some(Key::Ignored))),
        };
        // A list that starts beside its key goes on only after a comma, or inside brackets.
        let widest = value()?.breaks;
        let is_own = |row: &&Row| row.breaks == 0 || is_row(row.text) && row.breaks <= widest;
        let own = &rows[..=rows[1..].iter().take_while(is_own).count()];
        let apart = rows.get(own.len()).filter(|row| is_blocked && is_row(row.text));
        source.refuse(apart.map(|row| row.text), "may be queens or blocked squares; label it")?;
        let (known, model) = (list.len(), Place { base, is_blocked, ..Place::default() });
        own.iter()
            .skip(is_none.into())
            .try_for_each(|row| squares::add(source, row.text, model, list))?;
        // A queen for each row is a board, of which there may be several.
        if key == Some(Key::Queens(None)) && filled_size(&list[known..], self.size) > Some(3) {
            list.truncate(known);
            return Ok(0);
        }
        Ok(own.len())
    }

    /// The `board` that stands `at` a place, or the empty one, with all that the fields say.
    pub fn puzzle(&mut self, source: &Source, at: &str, board: Option<Puzzle>) -> Result<Puzzle> {
        self.size = self.size.or(board.as_ref().map(Puzzle::size));
        let listed = squares::board(source, at, &self.places, self)?;
        let (size, located) = (listed.size(), |error| source.locate(at, error));
        let mut puzzle = board.unwrap_or_else(|| listed.clone());
        for part in [&Some(listed), &self.givens, &self.regions].into_iter().flatten() {
            let other = if part.size() == size { puzzle.size() } else { part.size() };
            let problem = format_args!("starts a board of size {other}, but N is {size}");
            source.refuse((other != size).then_some(at), problem)?;
            puzzle.notation.has_rows_down |= part.notation.has_rows_down;
            puzzle = puzzle.with_queens(part.queens().iter().copied())?;
            puzzle = puzzle.with_blocked(part.blocked().iter().copied())?;
        }
        if puzzle.form() == Some(squares::NAMES) || self.places.iter().any(|place| place.is_name) {
            puzzle.allow_names("a chess name").map_err(|error| source.error(at, error))?;
        }
        let puzzle = match &self.regions {
            Some(regions) => puzzle.with_regions(regions.regions().iter().copied())?,
            None => puzzle.with_rules(self.rules.unwrap_or_default()).map_err(located)?,
        };
        let (all, wanted) = (self.diags.len(), source.reader.diagonals.unwrap_or(self.diags.len()));
        let few = || format!("{wanted} diagonals are wanted, and diags lists only {all}");
        let refusal = || located(Error::invalid(few()).advise("lower {}", "diagonals", &[]));
        let diagonals = self.diags.get(..wanted).ok_or_else(refusal)?;
        let diagonal = |place: &Place| {
            let diagonal = object::diagonal(place.pair, size).filter(|_| !place.is_name);
            let rule = "is no diagonal; write [k, 0] or [k, 1], with k from 0 to 2N - 2";
            diagonal.ok_or_else(|| place.error(source, rule))
        };
        puzzle.with_excluded(diagonals.iter().map(diagonal).collect::<Result<Vec<_>>>()?)
    }
}
