//! Puzzles from the files that people have.
//!
//! `decode` turns any encoding into plain text, `shape` tells what each line looks like, `document`
//! steps over titles and size lines, and one module for each form reads the boards.

mod board;
mod brackets;
mod columns;
mod decode;
mod document;
mod fen;
mod grid;
mod json;
mod parameters;
mod settings;
mod shape;
mod span;
mod squares;

use std::fs::File;
use std::io;
use std::path::Path;

use super::Star;
use crate::board::{Base, Puzzle, Rules};
use crate::runtime::{Cancel, Error, Result};
use document::Document;
use settings::Settings;
use span::Source;

/// Reads puzzles, and works out their encoding and their form by itself.
///
/// It knows grids, lines of columns, JSON, chess squares, FEN and CSPLib parameter files. A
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
    settings: Settings,
    cancel: Cancel,
}

impl Reader {
    /// A reader with no options set.
    pub fn new() -> Self {
        Self::default()
    }

    /// The base of a list of N columns that has neither a 0 nor an N to show it. The default is 0.
    pub fn base(self, base: Base) -> Self {
        Self { settings: Settings { base, ..self.settings }, ..self }
    }

    /// What `*` means in a grid. Without this, a `*` is an error.
    pub fn star(self, star: Star) -> Self {
        Self { settings: Settings { star: Some(star), ..self.settings }, ..self }
    }

    /// The rules of the boards that are read.
    pub fn rules(self, rules: Rules) -> Self {
        Self { settings: Settings { rules, ..self.settings }, ..self }
    }

    /// Excludes only the first `count` diagonals of a CSPLib file, not all of them.
    pub fn diagonals(self, count: usize) -> Self {
        Self { settings: Settings { diagonals: Some(count), ..self.settings }, ..self }
    }

    /// Lets `cancel` stop the reading.
    pub fn cancel(self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }

    /// Reads the one board in `text`.
    pub fn parse(&self, text: &str) -> Result<Puzzle> {
        self.only_board(&self.load(text.as_bytes(), None)?)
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
        visit: impl FnMut(Puzzle) -> Result<()>,
    ) -> Result<()> {
        self.each_board(&self.open(path.as_ref())?, visit)
    }

    /// [`read_each`](Self::read_each) for any `input`, which errors call `name`.
    pub fn read_each_from(
        &self,
        input: impl io::Read,
        name: &str,
        visit: impl FnMut(Puzzle) -> Result<()>,
    ) -> Result<()> {
        self.each_board(&self.load(input, Some(name))?, visit)
    }

    fn open(&self, path: &Path) -> Result<Source> {
        let name = path.display().to_string();
        let file = File::open(path).map_err(|cause| decode::unreadable(&name, cause))?;
        if let Ok(metadata) = file.metadata() {
            decode::check_length(metadata.len(), &name)?;
        }
        self.load(file, Some(&name))
    }

    fn load(&self, input: impl io::Read, name: Option<&str>) -> Result<Source> {
        let text = decode::plain_text(input, name.unwrap_or("the text"), &self.cancel)?;
        Source::new(text, name, &self.cancel)
    }

    fn only_board(&self, source: &Source) -> Result<Puzzle> {
        let mut only = None;
        Document::read(source, &self.settings, &mut |start, puzzle| match only.replace(puzzle) {
            None => Ok(()),
            Some(_) => Err(start.error("a second board starts here, and a puzzle is one board")),
        })?;
        only.ok_or_else(|| blank(source))
    }

    fn each_board(
        &self,
        source: &Source,
        mut visit: impl FnMut(Puzzle) -> Result<()>,
    ) -> Result<()> {
        let mut is_blank = true;
        Document::read(source, &self.settings, &mut |_, puzzle| {
            is_blank = false;
            visit(puzzle)
        })?;
        if is_blank { Err(blank(source)) } else { Ok(()) }
    }
}

/// Blank text is what a failed step of a pipeline leaves, so it must not pass for the empty board.
fn blank(source: &Source) -> Error {
    source.whole().error("there is no board here (the board of size 0 is written [] or n = 0)")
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
