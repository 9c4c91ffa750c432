//! Spells each text format into a buffer, which is written out whenever it fills.

use std::io;

use crate::board::{Base, Puzzle, Square};
use crate::formats::algebraic::push_file;
use crate::runtime::{Error, Result};

/// The buffer goes out at the first end of a board past this size, so that a reader of a stopped
/// run sees whole boards. Only a board that is large by itself goes out in pieces.
const BUFFER_BYTES: usize = 1 << 16;

/// Squares are sorted by file up to this size. Above it, sorting would take the memory that
/// streaming saves, so they come as the rows do.
const MAX_SORTED: u32 = 1_000_000;

/// Holds the digits of each number below 100, padded to two, and how many of them count.
const SMALL_NUMBERS: [([u8; 2], u8); 100] = {
    let mut table = [([0; 2], 0); 100];
    let mut number = 0;
    while number < 100 {
        let (tens, ones) = (b'0' + number / 10, b'0' + number % 10);
        table[number as usize] = if number < 10 { ([ones, 0], 1) } else { ([tens, ones], 2) };
        number += 1;
    }
    table
};

#[derive(Debug)]
pub(super) struct TextBuffer<W> {
    pub out: W,
    text: Vec<u8>,
    size: u32,
    pub base: Base,
}

impl<W: io::Write> TextBuffer<W> {
    pub fn new(out: W, size: u32) -> Self {
        Self { out, text: Vec::new(), size, base: Base::Zero }
    }

    pub fn verbatim(&mut self, text: &str) {
        self.text.extend_from_slice(text.as_bytes());
    }

    /// Lets `write` put out a text of any length without holding all of it.
    pub fn bypass(
        &mut self,
        write: impl FnOnce(&mut io::BufWriter<&mut W>) -> io::Result<()>,
    ) -> Result<()> {
        self.write_out()?;
        let mut out = io::BufWriter::new(&mut self.out);
        write(&mut out).map_err(write_error)?;
        out.into_inner().map(drop).map_err(|failure| write_error(failure.into_error()))
    }

    pub fn board(
        &mut self,
        queens: impl Iterator<Item = Square>,
        puzzle: &Puzzle,
        after_another: bool,
    ) -> Result<()> {
        if after_another && self.size > 0 {
            self.text.push(b'\n');
        }
        self.join(queens, b"\n", |buffer, queen| {
            let start = buffer.text.len();
            push_bare_row(&mut buffer.text, puzzle, queen.row);
            buffer.text[start + queen.column as usize] = b'Q';
        })
    }

    /// Appends the columns as a list. The JSON format comes here too: serde_json takes about three
    /// times as long over the small numbers of a listing.
    // Inlining makes the punctuation a constant, which is then copied without a call.
    #[inline(always)]
    pub fn numbers(
        &mut self,
        queens: impl Iterator<Item = Square>,
        opening: &[u8],
        separator: &[u8],
        closing: &[u8],
    ) -> Result<()> {
        self.text.extend_from_slice(opening);
        let base = self.base as u32;
        self.join(queens, separator, |buffer, queen| buffer.number(queen.column + base))?;
        self.text.extend_from_slice(closing);
        Ok(())
    }

    pub fn squares(&mut self, queens: impl Iterator<Item = Square>) -> Result<()> {
        let name = |buffer: &mut Self, queen: Square| {
            push_file(&mut buffer.text, queen.column);
            buffer.number(buffer.size - queen.row);
        };
        if self.size > MAX_SORTED {
            return self.join(queens, b" ", name);
        }
        let mut queens = Vec::from_iter(queens);
        queens.sort_unstable_by_key(|queen| queen.column);
        self.join(queens.into_iter(), b" ", name)
    }

    pub fn fen(&mut self, queens: impl Iterator<Item = Square>) -> Result<()> {
        self.join(queens, b"/", |buffer, queen| {
            buffer.empty_run(queen.column);
            buffer.text.push(b'Q');
            buffer.empty_run(buffer.size - 1 - queen.column);
        })
    }

    fn empty_run(&mut self, squares: u32) {
        if squares > 0 {
            self.number(squares);
        }
    }

    #[inline]
    fn number(&mut self, number: u32) {
        // A processor cannot predict whether a column has one digit or two, so this does not branch
        // on it.
        if let Some(&(digits, count)) = SMALL_NUMBERS.get(number as usize) {
            let end = self.text.len() + usize::from(count);
            self.text.extend_from_slice(&digits);
            self.text.truncate(end);
        } else {
            self.text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
        }
    }

    /// Checks each queen's column, makes room, and has `spell` append her.
    #[inline(always)]
    fn join(
        &mut self,
        queens: impl Iterator<Item = Square>,
        separator: &[u8],
        spell: impl Fn(&mut Self, Square),
    ) -> Result<()> {
        for (index, queen) in queens.enumerate() {
            if queen.column >= self.size {
                return Err(off_board(queen.column, self.size));
            }
            if self.text.len() >= 2 * BUFFER_BYTES {
                self.write_out()?;
            }
            if index > 0 {
                self.text.extend_from_slice(separator);
            }
            spell(self, queen);
        }
        Ok(())
    }

    pub fn end_line(&mut self) -> Result<()> {
        self.text.push(b'\n');
        if self.text.len() >= BUFFER_BYTES { self.write_out() } else { Ok(()) }
    }

    #[cold]
    fn write_out(&mut self) -> Result<()> {
        let written = self.out.write_all(&self.text);
        self.text.clear();
        written.map_err(write_error)
    }

    pub fn flush(&mut self) -> Result<()> {
        self.write_out()?;
        self.out.flush().map_err(write_error)
    }
}

/// Appends a row of the puzzle's board without its queens.
pub(super) fn push_bare_row(text: &mut Vec<u8>, puzzle: &Puzzle, row: u32) {
    if !puzzle.has_blocks() {
        text.resize(text.len() + puzzle.size() as usize, b'-');
    } else {
        let sign = |column| if puzzle.is_blocked(Square::new(row, column)) { b'#' } else { b'-' };
        text.extend((0..puzzle.size()).map(sign));
    }
}

#[cold]
fn off_board(column: u32, size: u32) -> Error {
    Error::invalid(format!("column {column} is off the {size} x {size} board"))
}

fn write_error(cause: io::Error) -> Error {
    Error::io("cannot write the output", cause)
}
