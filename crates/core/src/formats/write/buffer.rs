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
    out: W,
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

    pub fn into_inner(self) -> W {
        self.out
    }

    pub fn board(
        &mut self,
        columns: impl Iterator<Item = u32>,
        puzzle: &Puzzle,
        after_another: bool,
    ) -> Result<()> {
        for (row, column) in (0..).zip(columns) {
            self.prepare_for(column)?;
            if row > 0 || after_another {
                self.text.push(b'\n');
            }
            let start = self.text.len();
            push_bare_row(&mut self.text, puzzle, row);
            self.text[start + column as usize] = b'Q';
        }
        Ok(())
    }

    /// Appends the columns as a list. The JSON format comes here too: serde_json takes about three
    /// times as long over the small numbers of a listing.
    // Inlining makes the punctuation a constant, which is then copied without a call.
    #[inline(always)]
    pub fn numbers(
        &mut self,
        columns: impl Iterator<Item = u32>,
        opening: &[u8],
        separator: &[u8],
        closing: &[u8],
    ) -> Result<()> {
        self.text.extend_from_slice(opening);
        for (row, column) in columns.enumerate() {
            self.prepare_for(column)?;
            if row > 0 {
                self.text.extend_from_slice(separator);
            }
            self.number(column + self.base as u32);
        }
        self.text.extend_from_slice(closing);
        Ok(())
    }

    pub fn squares(&mut self, columns: impl Iterator<Item = u32>) -> Result<()> {
        let queens = (0..).zip(columns).map(Square::from);
        if self.size > MAX_SORTED {
            return self.square_names(queens);
        }
        let mut queens: Vec<Square> = queens.collect();
        queens.sort_unstable_by_key(|queen| queen.column);
        self.square_names(queens.into_iter())
    }

    fn square_names(&mut self, queens: impl Iterator<Item = Square>) -> Result<()> {
        for (index, queen) in queens.enumerate() {
            self.prepare_for(queen.column)?;
            if index > 0 {
                self.text.push(b' ');
            }
            push_file(&mut self.text, queen.column);
            self.number(self.size - queen.row);
        }
        Ok(())
    }

    pub fn fen(&mut self, columns: impl Iterator<Item = u32>) -> Result<()> {
        for (row, column) in columns.enumerate() {
            self.prepare_for(column)?;
            if row > 0 {
                self.text.push(b'/');
            }
            self.empty_run(column);
            self.text.push(b'Q');
            self.empty_run(self.size - 1 - column);
        }
        Ok(())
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

    /// Checks the next queen's column, and makes room for it.
    #[inline]
    fn prepare_for(&mut self, column: u32) -> Result<()> {
        if column >= self.size {
            return Err(off_board(column, self.size));
        }
        if self.text.len() >= 2 * BUFFER_BYTES { self.write_out() } else { Ok(()) }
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
    if puzzle.blocked().is_empty() && puzzle.excluded().is_empty() {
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
