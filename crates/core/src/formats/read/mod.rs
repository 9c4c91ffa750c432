//! Puzzles from text, by the grammar of docs/formats.md.
//!
//! JSON and a caller's rows are `data`. Any other text is cut into `statements`, whose rows
//! `document` hands to the parser of their form. The `fields` complete each board.

mod cells;
mod data;
mod document;
mod fields;
mod grid;
mod lists;
mod margins;
mod regions;
mod source;
mod squares;
mod statements;

use std::{io, path::Path};

use super::Star;
use crate::board::{Base, Puzzle, Rules};
use crate::runtime::{Cancel, Error, Result};
pub use data::Cell;
use source::{Source, Visit, decode, open};

/// Reads puzzles, in UTF-8 or in UTF-16 with a byte-order mark.
///
/// It knows grids, lists of columns or squares, FEN, named fields, JSON and puzz.link. A finished
/// board reads as a puzzle whose queens are all fixed. What is malformed or ambiguous fails with
/// [`ErrorKind::Parse`](crate::ErrorKind::Parse), naming the line and the cause.
///
/// ```
/// use queenside::{Reader, Square, Star};
///
/// let puzzle = Reader::new().star(Star::Blocked).parse(".Q..\n....\n..*.\n....")?;
/// assert_eq!(puzzle.queens(), [Square::new(0, 1)]);
/// assert_eq!(puzzle.blocked(), [Square::new(2, 2)]);
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Reader {
    base: Option<Base>,
    star: Option<Star>,
    queen_sign: Option<char>,
    rules: Option<Rules>,
    diagonals: Option<usize>,
    is_for_check: bool,
    played_on: Option<Puzzle>,
    cancel: Cancel,
}

impl Reader {
    /// A reader with no options set.
    pub fn new() -> Self {
        Self::default()
    }

    /// The base of numbers that have neither a 0 nor an N to show it.
    ///
    /// Without this, such numbers are an error where the base would change the answer.
    pub fn base(self, base: Base) -> Self {
        Self { base: Some(base), ..self }
    }

    /// What `*` means in a grid. Without this, a `*` is an error.
    pub fn star(self, star: Star) -> Self {
        Self { star: Some(star), ..self }
    }

    /// The sign of a queen in a grid. If the grid has one other sign, that is an empty square.
    pub fn queen_sign(self, sign: char) -> Self {
        Self { queen_sign: Some(statements::typed(sign)), ..self }
    }

    /// The rules of the boards. A text that names other rules is an error.
    ///
    /// Under [`Rules::Regions`], the text has a grid that names the region of each square, and may
    /// go on with queens in any form.
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules: Some(rules), ..self }
    }

    /// Says that the boards are meant as solutions. Then a stored `solution` is added to the
    /// queens, a 1 in a grid is a queen, and a board that lists a square twice fails its check.
    pub fn for_check(self) -> Self {
        Self { is_for_check: true, ..self }
    }

    /// Says that the boards are answers or moves for `puzzle`. Then they may repeat its regions
    /// without naming the rules, and some squares need no size. They take nothing else from it.
    pub fn played_on(self, puzzle: &Puzzle) -> Self {
        Self { played_on: Some(puzzle.clone()), ..self }
    }

    /// Excludes only the first `count` diagonals of a CSPLib file, not all of them.
    pub fn diagonals(self, count: usize) -> Self {
        Self { diagonals: Some(count), ..self }
    }

    /// Lets `cancel` stop the reading.
    pub fn cancel(self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }

    /// Reads the one board in `text`.
    pub fn parse(&self, text: &str) -> Result<Puzzle> {
        self.only_board(text.trim_start_matches('\u{FEFF}'), "line ")
    }

    /// The board that is held as N rows of N cells, or as a string for each row. Under
    /// [`Rules::Regions`], the cells name the regions.
    ///
    /// ```
    /// let reader = queenside::Reader::new().for_check();
    /// let matrix = reader.parse_rows([[0, 1, 0], [0, 0, 0], [1, 0, 0]])?;
    /// assert_eq!(matrix, reader.parse_rows([[".Q."], ["..."], ["Q.."]])?);
    /// # Ok::<(), queenside::Error>(())
    /// ```
    pub fn parse_rows(
        &self,
        rows: impl IntoIterator<Item: IntoIterator<Item: Into<Cell>>>,
    ) -> Result<Puzzle> {
        let rows = rows.into_iter().map(|row| row.into_iter().map(Into::into).collect());
        let (rows, rules) = (Vec::from_iter(rows), self.rules.unwrap_or_default());
        // Messages count lines, so each row has one.
        let lines = "\n".repeat(rows.len());
        let rows = (0..).zip(rows).map(|(index, row)| (&lines[index..], row)).collect();
        data::board(&Source::new(&lines, self, "row ")?, rows, rules)?.with_rules(rules)
    }

    /// Reads the one board in a file.
    pub fn read(&self, path: impl AsRef<Path>) -> Result<Puzzle> {
        let (file, name) = open(path.as_ref())?;
        self.read_from(file, &name)
    }

    /// Reads the one board in `input`, which errors call `name`.
    pub fn read_from(&self, input: impl io::Read, name: &str) -> Result<Puzzle> {
        self.only_board(&decode(input, name, &self.cancel)?, &format!("{name}:"))
    }

    /// Hands each board of a file to `visit`. All must have the same form and size.
    pub fn read_each(
        &self,
        path: impl AsRef<Path>,
        visit: impl FnMut(Puzzle) -> Result<()>,
    ) -> Result<()> {
        let (file, name) = open(path.as_ref())?;
        self.read_each_from(file, &name, visit)
    }

    /// [`read_each`](Self::read_each) for any `input`, which errors call `name`.
    pub fn read_each_from(
        &self,
        input: impl io::Read,
        name: &str,
        mut visit: impl FnMut(Puzzle) -> Result<()>,
    ) -> Result<()> {
        let (text, mut first) = (decode(input, name, &self.cancel)?, None);
        self.boards(&text, &format!("{name}:"), &mut |source, at, board| {
            let shape = (board.form().unwrap_or_default(), board.size());
            let (form, size) = *first.get_or_insert(shape);
            let problem = format_args!("is another kind of board than {form} for N = {size}");
            source.refuse((shape != (form, size)).then_some(at), problem)?;
            visit(board)
        })
    }

    fn only_board(&self, text: &str, name: &str) -> Result<Puzzle> {
        let mut only = None;
        self.boards(text, name, &mut |source, at, board| {
            let second = only.replace(board).map(|_| at);
            source.refuse(second, "starts a second board, and a puzzle is one board")
        })?;
        Ok(only.expect("a text without a board is an error"))
    }

    fn boards(&self, text: &str, name: &str, visit: Visit) -> Result<()> {
        let unfenced = text.trim_end().trim_start_matches("```json").trim_matches('`');
        if data::is_json(unfenced) {
            return data::read_json(&Source::new(unfenced, self, name)?, visit);
        }
        document::read(&Source::new(&statements::plain(text, self)?, self, name)?, visit)
    }
}

/// The object that [`Format::Json`](crate::Format::Json) writes for a puzzle.
#[cfg(any(test, feature = "serde"))]
impl<'de> serde::Deserialize<'de> for Puzzle {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (object, reader) = (data::Object::deserialize(deserializer)?, Reader::new());
        let puzzle = Source::new("", &reader, "").and_then(|it| object.puzzle(&it, it.text));
        puzzle.map_err(serde::de::Error::custom)
    }
}

impl std::str::FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text)
    }
}

impl Puzzle {
    /// Reads the one board in `text`. [`Reader`] has the forms and the options.
    pub fn parse(text: &str) -> Result<Self> {
        Reader::new().parse(text)
    }

    /// Reads the one board in a file. [`Reader`] has the forms and the options.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        Reader::new().read(path)
    }
}
