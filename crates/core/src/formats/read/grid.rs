//! Boards drawn square by square. FEN and JSON rows are built here too.

use super::board::{Pieces, size_of};
use super::shape::{Form, Shape, TextLine, TextLines, is_empty_cell};
use super::span::{TextSpan, is_separator};
use crate::board::{Puzzle, Square};
use crate::formats::Star;
use crate::runtime::{Cause, Error, ErrorKind, Result, memory};

/// Reads the grid that starts with `first`.
pub(super) fn read<'a>(
    first: TextLine<'a>,
    lines: &mut TextLines<'a>,
    star: Option<Star>,
) -> Result<Puzzle> {
    let (mut grid, mut line) = (DrawnRows::new(star), first);
    loop {
        grid.cells(line.text)?;
        let width = grid.end_row(line.text)?;
        // Blank lines may part the rows of a grid, and part it from the next once it is square.
        let is_full = grid.rows.len() >= width as usize;
        let is_row = |next: &TextLine<'_>| {
            !is_full || next.shape == Shape::Board(Form::Grid) && !next.follows_blank
        };
        let Some(next) = lines.coming.filter(is_row) else { return grid.finish(first.text) };
        lines.advance()?;
        line = next;
    }
}

pub(super) struct DrawnRows<'a> {
    star: Option<Star>,
    pieces: Pieces,
    /// Where each finished row is, and its width.
    rows: Vec<(TextSpan<'a>, u32)>,
    column: u32,
}

impl<'a> DrawnRows<'a> {
    pub fn new(star: Option<Star>) -> Self {
        Self { star, pieces: Pieces::default(), rows: Vec::new(), column: 0 }
    }

    pub fn skip(&mut self, squares: u32) {
        self.column = self.column.saturating_add(squares);
    }

    /// Adds the squares that `text` draws to the current row.
    pub fn cells(&mut self, mut text: TextSpan<'a>) -> Result<()> {
        loop {
            let empty = text.take_while(is_empty_cell)?;
            self.skip(size_of(empty.bytes().len()));
            match text.first() {
                None => return Ok(()),
                Some(sign) if is_separator(sign) => {}
                Some(sign) => self.cell(sign, text)?,
            }
            text.take(1);
        }
    }

    /// Adds the square that `sign`, written `at`, draws.
    pub fn cell(&mut self, sign: u8, at: TextSpan<'a>) -> Result<()> {
        let square = Square::new(size_of(self.rows.len()), self.column);
        self.skip(1);
        match (sign, self.star) {
            (b'Q' | b'q', _) | (b'*', Some(Star::Queen)) => {
                memory::push(&mut self.pieces.queens, square)
            }
            (b'#' | b'x' | b'X', _) | (b'*', Some(Star::Blocked)) => {
                memory::push(&mut self.pieces.blocked, square)
            }
            (b'*', None) => {
                let error =
                    Error::new(ErrorKind::Parse, "'*' can mean a queen or a blocked square");
                Err(at.locate(error.because(Cause::AmbiguousStar)))
            }
            _ if is_empty_cell(sign) => Ok(()),
            _ => Err(at.error(format_args!(
                "{} is not a square; use Q for a queen, . for an empty square, # for a blocked one",
                at.quoted_sign()
            ))),
        }
    }

    /// Returns the row's width.
    pub fn end_row(&mut self, at: TextSpan<'a>) -> Result<u32> {
        let width = std::mem::take(&mut self.column);
        memory::push(&mut self.rows, (at, width))?;
        Ok(width)
    }

    pub fn finish(self, start: TextSpan<'a>) -> Result<Puzzle> {
        let (height, width) = (size_of(self.rows.len()), self.usual_width()?);
        for &(row, squares) in &self.rows {
            row.tick(1)?;
            if squares != width {
                // The quote tells the row where a line holds many, as in FEN and JSON.
                return Err(row.error(format_args!(
                    "this row has {}, the others have {width}: {}",
                    amount(squares, "square"),
                    row.quoted()
                )));
            }
        }
        if height != width {
            let last = self.rows.get(width as usize).or(self.rows.last());
            return Err(last.map_or(start, |&(row, _)| row).error(format_args!(
                "the board has {} of {}, and must be square",
                amount(height, "row"),
                amount(width, "square")
            )));
        }
        self.pieces.into_puzzle(height, start)
    }

    /// The width of most rows, so that the odd one gets the blame (Boyer and Moore's majority vote).
    fn usual_width(&self) -> Result<u32> {
        let (mut usual, mut lead) = (0, 0usize);
        for &(row, width) in &self.rows {
            row.tick(1)?;
            if lead == 0 {
                usual = width;
            }
            lead = if width == usual { lead + 1 } else { lead - 1 };
        }
        Ok(usual)
    }
}

fn amount(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
