//! The keys, and what their fields say of all the boards of a text.

use super::cells::{bare, core, head, number};
use super::source::Source;
use super::squares::{self, Place};
use super::statements::{Gap, Row};
use crate::board::{Base, Diagonal, Puzzle, Rules};
use crate::formats::object;
use crate::runtime::{Error, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    Size,
    Rules,
    Base,
    Regions,
    Board,
    /// CSPLib's `init` and `blocks` fix the base of their pairs.
    Queens(Option<Base>),
    Blocked(Option<Base>),
    Diagonals,
    DiagonalCount,
    Answer,
    Ignored,
}

impl Key {
    /// The key that a label spells, in any case and with any signs between its words.
    pub fn of(label: &str) -> Option<Self> {
        let label = head(label).to_ascii_lowercase();
        let words = label.split(|sign: char| !sign.is_alphanumeric());
        let words = Vec::from_iter(words.filter(|word| !["", "letting", "be"].contains(word)));
        Some(match words.concat().as_str() {
            "size" | "boardsize" => Self::Size,
            "rules" => Self::Rules,
            "base" => Self::Base,
            "regions" => Self::Regions,
            "board" | "grid" | "puzzle" | "fen" | "columns" => Self::Board,
            "queens" | "queen" | "fixedqueens" => Self::Queens(None),
            "init" => Self::Queens(Some(Base::Zero)),
            "blocks" if !label.ends_with(':') => Self::Blocked(Some(Base::One)),
            "blocked" | "blocks" | "blockedsquares" => Self::Blocked(None),
            "diags" => Self::Diagonals,
            "numdiags" => Self::DiagonalCount,
            "solution" | "answer" => Self::Answer,
            "id" | "name" | "title" | "date" | "author" | "seed" | "level" | "difficulty"
            | "comment" | "sep" => Self::Ignored,
            // As in `#const n=8` and `Solutions for N = 8`.
            _ => words.last().filter(|&&last| last == "n").map(|_| Self::Size)?,
        })
    }
}

/// Whether a size's label is a phrase, such as `Solutions for N =`, and no mere declaration.
pub(super) fn is_worded_size(label: &str) -> bool {
    let is_known = |word: &str| {
        ["", "n", "size", "board", "boardsize", "const", "letting", "be"].contains(&word)
    };
    !head(label).to_ascii_lowercase().split(|sign: char| !sign.is_alphanumeric()).all(is_known)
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
    pub diags: Option<Vec<Place>>,
    pub diag_count: Option<u32>,
}

/// The sides of `8`, `8 8` or `8x8`.
pub(super) fn sides(text: &str) -> Option<(u32, u32)> {
    let sides =
        text.split_once(['x', 'X']).or(text.split_once([' ', '\t'])).unwrap_or((text, text));
    number(sides.0.trim()).zip(number(sides.1.trim()))
}

impl Fields {
    pub fn known_size(&self) -> Option<u32> {
        self.size.or(self.regions.as_ref().or(self.givens.as_ref()).map(Puzzle::size))
    }

    pub fn set_size(&mut self, source: &Source<'_>, text: &str) -> Result<()> {
        let Some((size, _)) = sides(text).filter(|(rows, columns)| rows == columns) else {
            return Err(source.about(text, "is not the size of a square board"));
        };
        Puzzle::new(size).map_err(|error| source.locate(source.at(text), error))?;
        let Some(old) = self.size.replace(size).filter(|&old| old != size) else { return Ok(()) };
        Err(source.about(text, format!("is a size, and an earlier one is {old}")))
    }

    pub fn set_rules(&mut self, source: &Source<'_>, at: usize, name: &str) -> Result<()> {
        let new = name.to_ascii_lowercase().parse().map_err(|error| source.error(at, error))?;
        let Some(old) = self.rules.replace(new).filter(|&old| old != new) else { return Ok(()) };
        Err(source.error(at, format!("the rules here are {new}, but were already set to {old}")))
    }

    /// Reads a field, and returns how many `rows` its value has. `None` leaves them to a board.
    pub fn read(
        &mut self,
        source: &Source<'_>,
        label: &str,
        rows: &[Row],
    ) -> Result<Option<usize>> {
        let (key, at) = (Key::of(label), source.at(label));
        let first = rows.first().map(|row| row.text);
        let value = || {
            let value = first.ok_or_else(|| source.about(label, "has no value"))?;
            Ok::<_, Error>(bare(core(value).trim_end_matches(['.', ')'])))
        };
        let (list, base, is_blocked) = match key {
            Some(Key::Size) => return self.set_size(source, value()?).map(|()| Some(1)),
            Some(Key::Rules) => return self.set_rules(source, at, value()?).map(|()| Some(1)),
            Some(Key::Regions) => return self.set_rules(source, at, "regions").map(|()| Some(0)),
            Some(Key::Base) => {
                self.base = Some(value()?.parse().map_err(|error| source.error(at, error))?);
                return Ok(Some(1));
            }
            Some(Key::DiagonalCount) => {
                let count =
                    number(value()?).ok_or_else(|| source.about(label, "needs a number"))?;
                self.diag_count = Some(count);
                return Ok(Some(1));
            }
            Some(Key::Diagonals) => (self.diags.get_or_insert_default(), None, false),
            Some(Key::Blocked(base)) => (&mut self.places, base, true),
            Some(Key::Queens(base)) if first.is_some_and(squares::is_row) || first == Some("") => {
                (&mut self.places, base, false)
            }
            _ => return Ok(None),
        };
        // A list that starts beside its key goes on only after a comma, or inside brackets.
        value()?;
        let is_own = |row: &&Row| row.gap <= rows[0].gap && squares::is_row(row.text);
        let own = 1 + rows[1..].iter().take_while(|row| row.gap < Gap::Line || is_own(row)).count();
        let known = list.len();
        for row in &rows[..own] {
            squares::read(source, row.text, Place { base, is_blocked, ..Place::default() }, list)?;
        }
        // A queen for each row is a board, of which there may be several.
        let is_full = squares::filled_size(&list[known..], self.size) > Some(3);
        if is_full && matches!(key, Some(Key::Queens(None))) {
            list.truncate(known);
            return Ok(None);
        }
        match rows.get(own).filter(|next| is_blocked && squares::is_row(next.text)) {
            Some(next) => {
                Err(source.about(next.text, "may be queens or blocked squares; label it"))
            }
            None => Ok(Some(own)),
        }
    }

    /// The `board` that stands `at` a place, or the empty one, with all that the fields say.
    pub fn puzzle(&self, source: &Source<'_>, at: usize, board: Option<Puzzle>) -> Result<Puzzle> {
        let size = self.known_size().or(board.as_ref().map(Puzzle::size));
        let listed = squares::board(source, at, &self.places, size, self)?;
        let (size, located) = (listed.size(), |error| source.locate(at, error));
        let (mut puzzle, listed) = board.map_or((listed.clone(), None), |it| (it, Some(listed)));
        let parts = || [&listed, &self.givens, &self.regions].into_iter().flatten();
        if let Some(other) = parts().map(Puzzle::size).chain([puzzle.size()]).find(|&it| it != size)
        {
            return Err(source.error(at, format!("this board has size {other}, but N is {size}")));
        }
        for part in parts() {
            puzzle.notation.has_rows_down |= part.notation.has_rows_down;
            puzzle = puzzle.with_queens(part.queens().iter().copied())?;
            puzzle = puzzle.with_blocked(part.blocked().iter().copied())?;
        }
        if puzzle.form() == Some(squares::NAMES) || self.places.iter().any(|place| place.is_name) {
            puzzle.allow_names("a chess name").map_err(|error| source.error(at, error))?;
        }
        if let Some(regions) = &self.regions {
            puzzle = puzzle.with_regions(regions.regions().iter().copied())?;
        }
        puzzle = puzzle.with_rules(self.rules.unwrap_or_default()).map_err(located)?;
        puzzle.with_excluded(self.diagonals(source, at, size)?)
    }

    /// The diagonals that the caller wants of those listed.
    fn diagonals(&self, source: &Source<'_>, at: usize, size: u32) -> Result<Vec<Diagonal>> {
        let listed = self.diags.as_deref().unwrap_or_default();
        let (count, wanted) = (listed.len(), source.reader.diagonals);
        let refusal = |problem, advice| Error::invalid(problem).advise(advice, "diagonals", &[]);
        if let Some(stated) = self.diag_count.filter(|&stated| stated as usize != count) {
            return Err(source.error(at, format!("numdiags is {stated}, but diags lists {count}")));
        } else if self.diags.is_none() && wanted.is_some() {
            let problem = "there is no list named diags".into();
            return Err(source.locate(at, refusal(problem, "leave out {}")));
        } else if let Some(wanted) = wanted.filter(|&wanted| wanted > count) {
            let problem = format!("{wanted} diagonals are wanted, and this lists only {count}");
            return Err(source.locate(at, refusal(problem, "lower {}")));
        }
        let diagonal = |place: &Place| {
            let diagonal = object::diagonal(place.pair, size).filter(|_| !place.is_name);
            let rule = "is no diagonal; write [k, 0] or [k, 1], with k from 0 to 2N - 2";
            diagonal.ok_or_else(|| source.error(place.at as usize, format!("'{place}' {rule}")))
        };
        listed.iter().take(wanted.unwrap_or(count)).map(diagonal).collect()
    }
}
