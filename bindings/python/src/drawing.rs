//! The picture of one board.

use std::io;

use pyo3::prelude::*;
use queenside::{Base, ErrorKind, Format, Hint, Picture, Puzzle, Verdict, Writer};

use crate::display::{Str, string};
use crate::errors::OrRaise;
use crate::memory;

/// A mark's text is up to 130 bytes, in a string that doubles and is copied once.
const BYTES_A_MARK: usize = 400;

pub fn can_draw(size: u32) -> bool {
    Writer::new(io::sink(), Format::Board, size).is_ok()
}

/// How many squares and diagonals a puzzle names.
pub fn marks(puzzle: &Puzzle) -> usize {
    puzzle.queens().len() + puzzle.blocked().len() + puzzle.excluded().len()
}

/// Fails unless there is the memory to draw the puzzle with `more` marks on it.
pub fn require_room(puzzle: &Puzzle, more: usize) -> PyResult<()> {
    let marks = marks(puzzle) + more;
    // A board too large to draw takes no memory, and must get the error for its size.
    memory::require_room(if can_draw(puzzle.size()) { marks } else { 0 }, BYTES_A_MARK)
}

pub struct Drawing<'a> {
    puzzle: Puzzle,
    picture: Picture<'a>,
    /// How many marks there are besides the puzzle's own.
    marks: usize,
}

impl<'a> Drawing<'a> {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { picture: Picture::new(&puzzle), puzzle, marks: 0 }
    }

    pub fn columns(self, columns: &'a [u32]) -> Self {
        Self { picture: self.picture.solution(columns), marks: self.marks + columns.len(), ..self }
    }

    pub fn verdict(self, verdict: &'a Verdict) -> Self {
        let marks = self.marks + 3 * verdict.attacks().len() + verdict.blocked_queens().len();
        Self { picture: self.picture.verdict(verdict), marks, ..self }
    }

    pub fn hint(self, hint: &'a Hint) -> Self {
        let marks = self.marks + hint.forced().len() + hint.impossible().len();
        Self { picture: self.picture.hint(hint), marks, ..self }
    }

    fn draw(self, py: Python<'_>, base: Base) -> PyResult<queenside::Result<String>> {
        require_room(&self.puzzle, self.marks)?;
        Ok(py.detach(|| self.picture.base(base).to_svg()))
    }

    pub fn into_svg(self, py: Python<'_>, base: Base) -> PyResult<Str<'_>> {
        string(py, &self.draw(py, base)?.or_raise()?)
    }

    /// Given `None`, a notebook shows the `repr` of a board too large to draw.
    pub fn in_notebook(self, py: Python<'_>, base: Base) -> PyResult<Option<Str<'_>>> {
        match self.draw(py, base)? {
            Err(error) if error.kind() == ErrorKind::Limit => Ok(None),
            picture => string(py, &picture.or_raise()?).map(Some),
        }
    }
}
