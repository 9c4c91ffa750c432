//! The memory behind `queenside.Boards`: many solutions of one puzzle, one after another.

use std::ffi::c_int;
use std::sync::Arc;

use pyo3::exceptions::PyIndexError;
use pyo3::ffi;
use pyo3::prelude::*;
use queenside::{Format, Writer};

use crate::buffer::Columns;
use crate::call::check_signals_at;
use crate::display::{self, Str};
use crate::errors::OrRaise;
use crate::options::{Answer, Given, Options, Verbs};
use crate::puzzle::{self, Puzzle};
use crate::solution::Solution;
use crate::{arguments, boards, memory};

pub const VERBS: Verbs = &[("tabulate", tabulate)];

#[pyclass(frozen, subclass, module = "queenside._native")]
pub struct Table {
    columns: Arc<Columns>,
    length: usize,
    /// The puzzle that the boards solve.
    #[pyo3(get)]
    puzzle: Py<Puzzle>,
}

impl Table {
    /// For columns that the core vouches for.
    pub fn found(
        py: Python<'_>,
        puzzle: queenside::Puzzle,
        length: usize,
        columns: Vec<u32>,
    ) -> PyResult<Self> {
        let columns = Arc::new(Columns::table(columns, length, puzzle.size() as usize));
        Ok(Self { columns, length, puzzle: Py::new(py, Puzzle(puzzle))? })
    }

    fn board(&self, number: usize) -> PyResult<&[u32]> {
        if number >= self.length {
            return Err(PyIndexError::new_err("Boards index out of range"));
        }
        let size = self.puzzle.get().0.size() as usize;
        Ok(&self.columns.get()[number * size..][..size])
    }
}

/// Checks that each board solves the puzzle.
fn tabulate<'py>(options: &Options<'py>) -> Answer<'py> {
    let (given, puzzle) = (options.value("solutions")?, options.get("puzzle", puzzle::or_size)?);
    let mut all = Vec::new();
    let added = arguments::each(&given, "solutions", "an iterable of boards", |board| {
        memory::extend(&mut all, puzzle.solution(boards::columns(board)?).or_raise()?.columns())
    })?;
    options.answer(Table::found(options.py(), puzzle, added.len(), all)?)
}

#[pymethods]
impl Table {
    /// Shares another table's memory, so that a subclass can take it over.
    #[new]
    fn new(py: Python<'_>, table: &Self) -> Self {
        let Self { columns, length, puzzle } = table;
        Self { columns: columns.clone(), length: *length, puzzle: puzzle.clone_ref(py) }
    }

    fn __len__(&self) -> usize {
        self.length
    }

    fn _solution(&self, py: Python<'_>, number: usize) -> PyResult<Solution> {
        Ok(Solution::found(memory::copy(self.board(number)?)?, self.puzzle.clone_ref(py)))
    }

    fn _slice(&self, py: Python<'_>, start: isize, step: isize, length: usize) -> PyResult<Self> {
        let puzzle = self.puzzle.get().0.clone();
        let mut columns = Vec::new();
        columns
            .try_reserve(length.saturating_mul(puzzle.size() as usize))
            .map_err(memory::exhausted)?;
        for taken in 0..length {
            check_signals_at(py, taken)?;
            columns.extend_from_slice(self.board((start + taken as isize * step) as usize)?);
        }
        Self::found(py, puzzle, length, columns)
    }

    fn _can_draw(&self) -> bool {
        display::can_draw(self.puzzle.get().0.size())
    }

    fn _list<'py>(&self, options: Options<'py>) -> PyResult<Str<'py>> {
        let (py, puzzle) = (options.py(), &self.puzzle.get().0);
        let format = arguments::format(Some(&options.value("format")?))?;
        let format = format.unwrap_or(Format::default_for(puzzle.size()));
        let base = options.get("base", arguments::base)?;
        let skipped = options.optional("skip", arguments::natural)?;
        let unique = options.optional("unique", arguments::flag)?;
        let symmetry = options.optional("symmetry", arguments::choice)?;
        let boards = (0..self.length).filter_map(|number| self.board(number).ok());
        display::written(py, |text| {
            let mut writer = Writer::new(&mut *text, format, puzzle)?
                .base(base)
                .given(skipped, Writer::skipped)
                .given(unique, Writer::unique)
                .given(symmetry, Writer::symmetry);
            for board in boards {
                writer.write(board)?;
                if writer.is_full() {
                    break;
                }
            }
            writer.finish().map(display::Text::end_without_line_break)
        })
    }

    #[allow(unsafe_code)]
    unsafe fn __getbuffer__(
        this: Bound<'_, Self>,
        view: *mut ffi::Py_buffer,
        flags: c_int,
    ) -> PyResult<()> {
        // SAFETY: CPython passes a view to fill in, and the table keeps its columns unchanged.
        unsafe { this.get().columns.lend(&this, view, flags) }
    }
}
