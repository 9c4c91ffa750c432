//! Solutions and puzzles as text.

mod buffer;
mod display;
mod puzzle;

use std::io;

use super::Format;
use super::object::PuzzleObject;
use super::picture::Sheet;
use crate::board::{Base, IntoPuzzle, Puzzle, Square, Symmetry};
use crate::runtime::{Error, Result};
use buffer::TextBuffer;
use display::MAX_DRAWN;

/// Writes the solutions of one puzzle, one after another, through a buffer of its own.
///
/// Call [`finish`](Self::finish) at the end: dropping the writer discards what it still holds.
///
/// ```
/// use queenside::{Base, Format, Writer};
///
/// let mut writer = Writer::new(Vec::new(), Format::Columns, 4)?.base(Base::One);
/// writer.write(&[1, 3, 0, 2])?;
/// writer.write(&[2, 0, 3, 1])?;
/// assert_eq!(writer.finish()?, b"2 4 1 3\n3 1 4 2\n");
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Writer<W> {
    buffer: TextBuffer<W>,
    format: Format,
    puzzle: Puzzle,
    /// A picture must see all its boards before it can lay them out.
    sheet: Sheet,
    has_written: bool,
}

impl<W: io::Write> Writer<W> {
    /// Fails at once if the puzzle is too large for the format.
    ///
    /// Boards and pictures show the puzzle's blocked squares under each solution.
    pub fn new(out: W, format: Format, puzzle: impl IntoPuzzle) -> Result<Self> {
        let puzzle = puzzle.into_puzzle()?;
        match format {
            Format::Board | Format::Fen | Format::Svg => {
                let job = format!("the {format} format takes");
                Error::if_larger(puzzle.size(), MAX_DRAWN, &job, "use columns, json or squares")?;
            }
            Format::Squares => puzzle.allow_names("the squares format")?,
            Format::PuzzLink => drop(puzzle.to_text(format)?),
            _ => {}
        }
        let buffer = TextBuffer::new(out, puzzle.size());
        let sheet = Sheet::of_any_size(puzzle.clone());
        Ok(Self { buffer, format, puzzle, sheet, has_written: false })
    }

    /// The number of the first column, in the formats that number them. The default is 0.
    pub fn base(mut self, base: Base) -> Self {
        self.buffer.base = base;
        Self { sheet: self.sheet.base(base), ..self }
    }

    /// A heading for [`Format::Svg`], such as a file name.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { sheet: self.sheet.title(title), ..self }
    }

    /// For [`Format::Svg`], this is [`Sheet::skipped`](crate::Sheet::skipped).
    pub fn skipped(self, skipped: u128) -> Self {
        Self { sheet: self.sheet.skipped(skipped), ..self }
    }

    /// For [`Format::Svg`], this is [`Sheet::unique`](crate::Sheet::unique).
    pub fn unique(self, unique: bool) -> Self {
        Self { sheet: self.sheet.unique(unique), ..self }
    }

    /// For [`Format::Svg`], this is [`Sheet::symmetry`](crate::Sheet::symmetry).
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { sheet: self.sheet.symmetry(symmetry), ..self }
    }

    /// Whether further boards would change nothing. [`Format::PuzzLink`] is full after one. So is
    /// [`Format::Svg`] after more than a [`Sheet`](crate::Sheet) takes: it shows the first and says so.
    pub fn is_full(&self) -> bool {
        self.sheet.has_overflowed || self.format == Format::PuzzLink && self.has_written
    }

    /// Writes one board, given as the column of each row.
    pub fn write(&mut self, columns: &[u32]) -> Result<()> {
        self.stream(columns.iter().copied())
    }

    /// Writes one board as its columns arrive, so that no size needs more than a few megabytes.
    pub fn stream(&mut self, columns: impl ExactSizeIterator<Item = u32>) -> Result<()> {
        let size = self.puzzle.size();
        if columns.len() != size as usize {
            let rows = columns.len();
            return Err(Error::invalid(format!("this board has {rows} rows, the puzzle {size}")));
        }
        let queens = (0..).zip(columns).map(Square::from);
        match self.format {
            Format::Board => self.buffer.board(queens, &self.puzzle, self.has_written)?,
            Format::Columns => self.buffer.numbers(queens, b"", b" ", b"")?,
            Format::Json => self.buffer.numbers(queens, b"[", b", ", b"]")?,
            Format::Squares => self.buffer.squares(queens)?,
            Format::Fen => self.buffer.fen(queens)?,
            Format::Svg => {
                return self.sheet.add(&Vec::from_iter(queens.map(|at| at.column))).map(drop);
            }
            Format::PuzzLink if self.has_written => return Ok(()),
            Format::PuzzLink => self.buffer.verbatim(&self.puzzle.to_text(self.format)?),
            Format::Puzzle => {
                let solved = self.puzzle.clone().with_queens(queens)?;
                let object = PuzzleObject::new(&solved)?;
                self.buffer.bypass(|out| object.write(out))?;
            }
        }
        self.has_written = true;
        self.buffer.end_line()
    }

    /// Passes on the boards written so far. A picture waits for [`finish`](Self::finish).
    pub fn flush(&mut self) -> Result<()> {
        self.buffer.flush()
    }

    /// Writes whatever is left, and returns the destination.
    pub fn finish(mut self) -> Result<W> {
        if self.format == Format::Svg {
            self.buffer.verbatim(self.sheet.drawn_at_its_best()?.trim_end());
            self.buffer.end_line()?;
        }
        self.buffer.flush()?;
        Ok(self.buffer.out)
    }
}
