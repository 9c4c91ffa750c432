//! Puzzles from the files that people have.
//!
//! Every form goes through the same steps:
//!
//! 1. `decode` makes plain text, and `lexer` makes `tokens` of its `lexemes` and `words`.
//! 2. `fields` parts labels from values, and `document` reads the settings and the squares.
//! 3. `rows` sorts the numbers and signs that are left into a `table` or lists of `columns`.
//! 4. `draft` and `places` put the board together, and fail if one of the `notes` may belong to it.

mod columns;
mod decode;
mod document;
mod draft;
mod fen;
mod fields;
mod lexemes;
mod lexer;
mod notes;
mod places;
mod regions;
mod rows;
mod settings;
mod signs;
mod source;
mod table;
mod tokens;
mod variables;
mod words;

use std::cell::RefCell;
use std::fmt::Display;
use std::fs::File;
use std::io;
use std::path::Path;

use super::Star;
use crate::board::{Base, Puzzle, Rules};
use crate::runtime::{Cancel, Error, Result, Watch};
use document::Document;
use source::{ReadOptions, Source};

/// Reads puzzles, and works out their encoding and their form by itself.
///
/// It knows tables of cells, lists of columns or pairs, chess squares, FEN and named fields. A
/// finished board reads as a puzzle whose queens are all fixed. What is malformed or ambiguous fails
/// with [`ErrorKind::Parse`](crate::ErrorKind::Parse), naming the line and the cause.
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
    options: ReadOptions,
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
    pub fn base(mut self, base: Base) -> Self {
        self.options.base = Some(base);
        self
    }

    /// What `*` means in a grid. Without this, a `*` is an error.
    pub fn star(mut self, star: Star) -> Self {
        self.options.star = Some(star);
        self
    }

    /// The sign of a queen in a grid. If the grid has one other sign, that is an empty square.
    pub fn queen_sign(mut self, sign: char) -> Self {
        self.options.queen_sign = Some(decode::typed(sign));
        self
    }

    /// The rules of the boards. A text that names other rules is an error.
    ///
    /// Under [`Rules::Regions`], the text has a grid that names the region of each square, and may
    /// go on with queens in any form.
    pub fn rules(mut self, rules: Rules) -> Self {
        self.options.rules = Some(rules);
        self
    }

    /// Says that the boards are meant as solutions. Then ones among zeros are queens, one `X` in
    /// each row of a board without queens is an error, and a board that lists a square twice fails
    /// its [`Check`](crate::Check).
    pub fn for_check(mut self) -> Self {
        self.options.is_for_check = true;
        self
    }

    /// Excludes only the first `count` diagonals of a CSPLib file, not all of them.
    pub fn diagonals(mut self, count: usize) -> Self {
        self.options.diagonals = Some(count);
        self
    }

    /// Lets `cancel` stop the reading.
    pub fn cancel(self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }

    /// Reads the one board in `text`.
    pub fn parse(&self, text: &str) -> Result<Puzzle> {
        self.only_board(&self.load(text.as_bytes(), None)?)
    }

    /// Reads a board that is held as rows of cells, such as a matrix of 0 and 1.
    ///
    /// A cell is whatever prints as it would stand in a file, and a row may be one string. Rows of
    /// two numbers are the row and the column of a queen.
    ///
    /// ```
    /// let reader = queenside::Reader::new().for_check();
    /// let matrix = reader.parse_rows([[0, 1, 0], [0, 0, 0], [1, 0, 0]])?;
    /// assert_eq!(matrix, reader.parse_rows([[".Q."], ["..."], ["Q.."]])?);
    /// # Ok::<(), queenside::Error>(())
    /// ```
    pub fn parse_rows(
        &self,
        rows: impl IntoIterator<Item: IntoIterator<Item: Display>>,
    ) -> Result<Puzzle> {
        let cell = |cell: String| format!("\"{}\"", cell.replace(['"', '\n', '\r'], " "));
        let rows = rows.into_iter().map(|row| {
            row.into_iter().map(|one| cell(one.to_string())).collect::<Vec<_>>().join(",")
        });
        let text = format!("[[{}]]", rows.collect::<Vec<_>>().join("],\n["));
        self.only_board(&Source { place: "row ".into(), ..self.load(text.as_bytes(), None)? })
    }

    /// The board with these columns, under the reader's rules and counted from its base or from 0.
    pub fn parse_columns(&self, columns: &[u32]) -> Result<Puzzle> {
        let (size, first) = (
            u32::try_from(columns.len()).unwrap_or(u32::MAX),
            self.options.base.unwrap_or_default() as u32,
        );
        let board = Puzzle::new(size)?.with_rules(self.options.rules.unwrap_or_default())?;
        match columns.iter().find(|&&column| column.wrapping_sub(first) >= size) {
            Some(column) => Err(Error::invalid(format!(
                "column {column} is off the {size} x {size} board, whose columns count from {first}"
            ))),
            None => board.with_queens((0..).zip(columns.iter().map(|column| column - first))),
        }
    }

    /// Reads the one board in a file.
    pub fn read(&self, path: impl AsRef<Path>) -> Result<Puzzle> {
        self.only_board(&self.open(path.as_ref())?)
    }

    /// Reads the one board in `input`, which errors call `name`.
    pub fn read_from(&self, input: impl io::Read, name: &str) -> Result<Puzzle> {
        self.only_board(&self.load(input, Some(name))?)
    }

    /// Hands each board of a file to `visit`. All must have the same form and size.
    pub fn read_each(
        &self,
        path: impl AsRef<Path>,
        mut visit: impl FnMut(Puzzle) -> Result<()>,
    ) -> Result<()> {
        Document::read(&self.open(path.as_ref())?, &mut |_, puzzle| visit(puzzle))
    }

    /// [`read_each`](Self::read_each) for any `input`, which errors call `name`.
    pub fn read_each_from(
        &self,
        input: impl io::Read,
        name: &str,
        mut visit: impl FnMut(Puzzle) -> Result<()>,
    ) -> Result<()> {
        Document::read(&self.load(input, Some(name))?, &mut |_, puzzle| visit(puzzle))
    }

    fn open(&self, path: &Path) -> Result<Source<'_>> {
        let name = path.display().to_string();
        let file = File::open(path).map_err(|cause| decode::unreadable(&name, cause))?;
        if let Ok(metadata) = file.metadata() {
            decode::check_length(metadata.len(), &name)?;
        }
        self.load(file, Some(&name))
    }

    fn load(&self, input: impl io::Read, name: Option<&str>) -> Result<Source<'_>> {
        let text = decode::plain_text(input, name.unwrap_or("the text"), &self.cancel)?;
        let place = name.map_or("line ".into(), |name| format!("{name}:"));
        let watch = RefCell::new(Watch::start(&self.cancel)?);
        Ok(Source { text, options: &self.options, place, watch })
    }

    fn only_board(&self, source: &Source<'_>) -> Result<Puzzle> {
        let mut only = None;
        Document::read(source, &mut |at, puzzle| match only.replace(puzzle) {
            None => Ok(()),
            Some(_) => {
                Err(source.error(at, "a second board starts here, and a puzzle is one board"))
            }
        })?;
        Ok(only.expect("a text without a board is an error"))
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
