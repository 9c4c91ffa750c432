//! `queenside.Solution`.

use std::ffi::c_int;
use std::io;

use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::types::{PyBool, PyIterator, PyMemoryView, PySlice, PyTuple, PyType};
use queenside::{Check, Format, Picture, Writer};

use crate::buffer::Columns;
use crate::call::Call;
use crate::errors::OrRaise;
use crate::puzzle::Puzzle;
use crate::{arguments, display};

/// N queens of which none attacks another: an immutable sequence of each row's column.
///
/// It compares and hashes as the tuple of its columns, prints as a board, and draws itself in a
/// notebook. `numpy.asarray` views it without a copy. `format` takes "board", "columns", "json",
/// "squares", "fen" and "svg".
///
/// The constructor raises ValueError unless the columns are a solution.
#[pyclass(frozen, sequence, module = "queenside")]
pub struct Solution {
    columns: Columns,
    /// Only for the picture, which marks the fixed queens and the blocked squares.
    puzzle: Option<Py<Puzzle>>,
}

impl Solution {
    /// For columns that the core vouches for.
    pub fn found(columns: Box<[u32]>, puzzle: Option<Py<Puzzle>>) -> Self {
        Self { columns: Columns::new(columns), puzzle }
    }

    pub fn columns(&self) -> &[u32] {
        self.columns.get()
    }

    fn tuple<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.columns())
    }

    fn picture(&self) -> queenside::Result<String> {
        let puzzle = match &self.puzzle {
            Some(puzzle) => puzzle.get().0.clone(),
            None => queenside::Puzzle::new(self.columns().len() as u32)?,
        };
        Picture::new(&puzzle).solution(self.columns()).to_svg()
    }
}

/// Python's own sequence over the columns, which copies nothing.
fn view<'py>(solution: &Bound<'py, Solution>) -> PyResult<Bound<'py, PyAny>> {
    PyMemoryView::from(solution).map(Bound::into_any)
}

#[pymethods]
impl Solution {
    #[new]
    fn new(columns: &Bound<'_, PyAny>) -> PyResult<Self> {
        let (py, columns) = (columns.py(), arguments::columns(columns)?);
        let verdict = Call::run(py, |call| Check::columns(&columns).cancel(&call.cancel).run())?;
        if !verdict.is_solution() {
            return Err(PyValueError::new_err(verdict.to_string()));
        }
        Ok(Self::found(columns.into(), None))
    }

    fn __len__(&self) -> usize {
        self.columns().len()
    }

    /// `if find(n):` must hold for N = 0 too, whose solution has no columns.
    fn __bool__(&self) -> bool {
        true
    }

    fn __getitem__<'py>(
        this: &Bound<'py, Self>,
        rows: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, columns) = (this.py(), this.get().columns());
        if rows.is_instance_of::<PySlice>() {
            return py.get_type::<PyTuple>().call1((view(this)?.get_item(rows)?,));
        }
        let row = arguments::index(rows)?;
        let row = if row < 0 { row + columns.len() as i128 } else { row };
        match usize::try_from(row).ok().and_then(|row| columns.get(row)) {
            Some(column) => Ok(column.into_pyobject(py)?.into_any()),
            None => Err(PyIndexError::new_err("Solution index out of range")),
        }
    }

    fn __iter__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyIterator>> {
        view(this)?.try_iter()
    }

    fn __contains__(this: &Bound<'_, Self>, value: &Bound<'_, PyAny>) -> PyResult<bool> {
        view(this)?.contains(value)
    }

    /// The row whose queen is in this column. Raises ValueError if there is none.
    #[pyo3(signature = (value, start = 0, stop = isize::MAX, /))]
    fn index(
        this: &Bound<'_, Self>,
        value: &Bound<'_, PyAny>,
        start: isize,
        stop: isize,
    ) -> PyResult<isize> {
        let rows = PySlice::new(this.py(), start, stop, 1);
        let first = rows.indices(this.get().columns().len() as isize)?.start;
        let index_of = this.py().import("operator")?.getattr("indexOf")?;
        Ok(first + index_of.call1((view(this)?.get_item(rows)?, value))?.extract::<isize>()?)
    }

    /// 1 for a column of the board, else 0.
    #[pyo3(signature = (value, /))]
    fn count(this: &Bound<'_, Self>, value: &Bound<'_, PyAny>) -> PyResult<usize> {
        Self::__contains__(this, value).map(usize::from)
    }

    fn __richcmp__<'py>(
        &self,
        other: &Bound<'py, PyAny>,
        comparison: CompareOp,
    ) -> PyResult<Bound<'py, PyAny>> {
        let py = other.py();
        if let Ok(other) = other.cast::<Self>() {
            let holds = comparison.matches(self.columns().cmp(other.get().columns()));
            Ok(PyBool::new(py, holds).to_owned().into_any())
        } else if other.is_instance_of::<PyTuple>() {
            self.tuple(py)?.rich_compare(other, comparison)
        } else {
            Ok(py.NotImplemented().into_bound(py))
        }
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.tuple(py)?.hash()
    }

    fn __reduce__<'py>(
        this: &Bound<'py, Self>,
    ) -> PyResult<(Bound<'py, PyType>, (Bound<'py, PyAny>,))> {
        // An array pickles as its bytes, and loads on a machine of either byte order.
        let bytes = view(this)?.call_method0("tobytes")?;
        let array = this.py().import("array")?.call_method1("array", ("i", bytes))?;
        Ok((this.get_type(), (array,)))
    }

    fn __repr__(&self) -> String {
        format!("Solution({})", display::list(self.columns(), u32::to_string))
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<String> {
        self.__format__(py, "")
    }

    fn __format__(&self, py: Python<'_>, format: &str) -> PyResult<String> {
        let size = self.columns().len() as u32;
        let format = match format {
            // Printing never fails: a board too large to draw prints as its columns.
            "" if Writer::new(io::sink(), Format::Board, size).is_err() => Format::Columns,
            "" => Format::Board,
            name => name.parse().or_raise()?,
        };
        if format == Format::Svg {
            return self.to_svg();
        }
        let mut text = display::written(py, |text| {
            let mut writer = Writer::new(text, format, size)?;
            writer.write(self.columns())?;
            writer.finish().map(drop)
        })?;
        text.truncate(text.trim_end_matches('\n').len());
        Ok(text)
    }

    /// The board as an SVG document. Raises ValueError above N = 4096.
    fn to_svg(&self) -> PyResult<String> {
        self.picture().or_raise()
    }

    fn _repr_svg_(&self) -> PyResult<Option<String>> {
        display::in_notebook(self.picture())
    }

    #[allow(unsafe_code)]
    unsafe fn __getbuffer__(
        this: Bound<'_, Self>,
        view: *mut ffi::Py_buffer,
        flags: c_int,
    ) -> PyResult<()> {
        // SAFETY: CPython passes a view to fill in, and a frozen object neither moves nor changes.
        unsafe { this.get().columns.lend(&this, view, flags) }
    }
}
