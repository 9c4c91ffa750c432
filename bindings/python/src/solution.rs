//! `queenside.Solution`.

use std::ffi::c_int;

use pyo3::exceptions::PyIndexError;
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::pyclass::CompareOp;
use pyo3::types::{IntoPyDict, PyBool, PyIterator, PyMemoryView, PySlice, PyTuple};
use queenside::{Format, Picture, Rules, Writer};

use crate::arguments::Maybe;
use crate::buffer::Columns;
use crate::call::Call;
use crate::display::Str;
use crate::options::Answer;
use crate::puzzle::{self, Puzzle};
use crate::receipt::Receipt;
use crate::tuples::Tuple;
use crate::{arguments, boards, display, guarded, memory, tuples};

/// N queens of which none attacks another: an immutable sequence of each row's column.
///
/// It compares and hashes as the tuple of its columns, prints as a board, and draws itself in a
/// notebook. `numpy.asarray` views it without a copy. `format` takes "board", "columns", "json",
/// "squares", "fen", "puzzle", "puzz.link" and "svg".
///
/// The constructor raises ValueError unless the columns solve `puzzle`, which is by default the
/// empty board.
#[pyclass(frozen, sequence, module = "queenside")]
pub struct Solution {
    columns: Columns,
    /// The puzzle that this was found for, or else the empty board.
    #[pyo3(get)]
    puzzle: Py<Puzzle>,
    pub receipt: Option<Receipt>,
}

impl Solution {
    /// For columns that the core vouches for.
    pub fn found(columns: Vec<u32>, puzzle: Py<Puzzle>) -> Self {
        Self { columns: Columns::new(columns), puzzle, receipt: None }
    }

    pub fn columns(&self) -> &[u32] {
        self.columns.get()
    }

    pub fn of(py: Python<'_>, solution: queenside::Solution) -> PyResult<Self> {
        let puzzle = Py::new(py, Puzzle(solution.puzzle()))?;
        Ok(Self::found(solution.into_columns(), puzzle))
    }

    pub fn board(&self) -> &queenside::Puzzle {
        &self.puzzle.get().0
    }

    /// Asks the core's own solution a question.
    fn in_core<T: Send>(
        &self,
        py: Python<'_>,
        ask: impl FnOnce(&queenside::Solution) -> T + Send,
    ) -> PyResult<T> {
        let columns = memory::copy(self.columns())?;
        Call::run(py, |_| Ok(ask(&self.board().solution(columns)?)))
    }
}

/// Python's own sequence over the columns, which copies nothing.
fn view<'py>(solution: &Bound<'py, Solution>) -> Answer<'py> {
    PyMemoryView::from(solution).map(Bound::into_any)
}

#[pymethods]
impl Solution {
    #[new]
    #[pyo3(signature = (columns, *, puzzle=None))]
    fn new(columns: &Bound<'_, PyAny>, puzzle: Maybe<'_, '_>) -> PyResult<Self> {
        let (py, columns) = (columns.py(), boards::columns(columns)?);
        let puzzle = match puzzle {
            Some(given) => puzzle::or_size(given, "puzzle")?,
            None => boards::empty(&columns)?,
        };
        Self::of(py, Call::run(py, |_| puzzle.solution(columns))?)
    }

    /// The eight images: itself and three clockwise turns, then the mirror image of each.
    ///
    /// They solve the empty board under the same rules, with any regions turned too.
    fn images<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let images = self.in_core(py, queenside::Solution::images)?.map(|one| Self::of(py, one));
        PyTuple::new(py, images.into_iter().collect::<PyResult<Vec<_>>>()?)
    }

    /// The smallest of the images, which stands for them all in a unique listing.
    fn canonical(&self, py: Python<'_>) -> PyResult<Self> {
        Self::of(py, self.in_core(py, queenside::Solution::canonical)?)
    }

    /// "quarter-turn" or "half-turn", the least turn that leaves this unchanged, or else "none".
    fn symmetry(&self, py: Python<'_>) -> PyResult<String> {
        self.in_core(py, |solution| solution.symmetry().to_string())
    }

    fn __len__(&self) -> usize {
        self.columns().len()
    }

    /// `if find(n):` must hold for N = 0 too, whose solution has no columns.
    fn __bool__(&self) -> bool {
        true
    }

    fn __getitem__<'py>(this: &Bound<'py, Self>, rows: &Bound<'py, PyAny>) -> Answer<'py> {
        let (py, columns) = (this.py(), this.get().columns());
        if rows.is_instance_of::<PySlice>() {
            return tuples::of(&view(this)?.get_item(rows)?).map(Bound::into_any);
        }
        let row = arguments::integer(rows, "an index", "an integer or a slice")?;
        let row = if row < 0 { row + columns.len() as i128 } else { row };
        match usize::try_from(row).ok().and_then(|row| columns.get(row)) {
            Some(column) => Ok(column.into_pyobject(py)?.into_any()),
            None => Err(PyIndexError::new_err("Solution index out of range")),
        }
    }

    fn __iter__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyIterator>> {
        view(this)?.try_iter()
    }

    /// The row whose queen is in this column. Raises ValueError if there is none.
    #[pyo3(signature = (*arguments), text_signature = "($self, value, start=0, stop=..., /)")]
    fn index<'py>(this: &Bound<'py, Self>, arguments: Tuple<'py>) -> Answer<'py> {
        guarded::call(&tuples::of(&view(this)?)?.getattr("index")?, arguments)
    }

    /// 1 for a column of the board, else 0.
    #[pyo3(signature = (value, /))]
    fn count<'py>(this: &Bound<'py, Self>, value: &Bound<'py, PyAny>) -> Answer<'py> {
        guarded::call(&guarded::import(this.py(), "operator", "countOf")?, (view(this)?, value))
    }

    fn __richcmp__<'py>(
        this: &Bound<'py, Self>,
        other: &Bound<'py, PyAny>,
        comparison: CompareOp,
    ) -> Answer<'py> {
        let py = other.py();
        if let Ok(other) = other.cast::<Self>() {
            let holds = comparison.matches(this.get().columns().cmp(other.get().columns()));
            Ok(PyBool::new(py, holds).to_owned().into_any())
        } else if other.is_instance_of::<PyTuple>() {
            tuples::of(&view(this)?)?.rich_compare(other, comparison)
        } else {
            Ok(py.NotImplemented().into_bound(py))
        }
    }

    fn __hash__(this: &Bound<'_, Self>) -> PyResult<isize> {
        tuples::of(&view(this)?)?.hash()
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        let py = this.py();
        // An array pickles as its bytes, and loads on a machine of either byte order.
        let bytes = view(this)?.call_method0("tobytes")?;
        let array = guarded::import(py, "array", "array")?.call1(("i", bytes))?;
        let construct = guarded::import(py, "copyreg", "__newobj_ex__")?;
        let options = [("puzzle", &this.get().puzzle)].into_py_dict(py)?;
        (construct, (this.get_type(), (array,), options)).into_pyobject(py)
    }

    fn __repr__(&self) -> String {
        let columns = display::list(self.columns(), u32::to_string);
        // Only a solution of regions may be no solution of the classic board, and so need its puzzle.
        match self.board().rules() {
            Rules::Regions => {
                format!("Solution({columns}, puzzle={})", self.puzzle.get().__repr__())
            }
            _ => format!("Solution({columns})"),
        }
    }

    fn __str__<'py>(&self, py: Python<'py>) -> PyResult<Str<'py>> {
        self.to_text(py, None, None)
    }

    fn __format__<'py>(&self, format: &Bound<'py, PyAny>) -> PyResult<Str<'py>> {
        self.to_text(format.py(), Some(format), None)
    }

    /// The solution in a format, as `format` gives it, but with the columns counted from `base`.
    #[pyo3(signature = (format=None, *, base=None))]
    #[pyo3(text_signature = "($self, format=None, *, base=0)")]
    fn to_text<'py>(
        &self,
        py: Python<'py>,
        format: Maybe<'_, '_>,
        base: Maybe<'_, '_>,
    ) -> PyResult<Str<'py>> {
        let usual =
            if display::can_draw(self.board().size()) { Format::Board } else { Format::Columns };
        let format = arguments::format(format)?.unwrap_or(usual);
        let under = match format {
            Format::Svg => return self.to_svg(py, base),
            // Only these texts are meant to hold the puzzle too.
            Format::Puzzle | Format::PuzzLink => self.board().clone(),
            _ => boards::empty(self.columns())?,
        };
        let base = arguments::output_base(base)?;
        display::written(py, |text| {
            let mut writer = Writer::new(&mut *text, format, &under)?.base(base);
            writer.write(self.columns())?;
            writer.finish().map(display::Text::end_without_line_break)
        })
    }

    /// The board as an SVG document, labelled from `base`. Raises ValueError above N = 4096.
    #[pyo3(signature = (*, base=None), text_signature = "($self, *, base=0)")]
    fn to_svg<'py>(&self, py: Python<'py>, base: Maybe<'_, '_>) -> PyResult<Str<'py>> {
        let base = arguments::output_base(base)?;
        display::svg(py, Picture::new(self.board()).solution(self.columns()).base(base))
    }

    fn _repr_svg_<'py>(&self, py: Python<'py>) -> PyResult<Option<Str<'py>>> {
        display::can_draw(self.columns().len() as u32).then(|| self.to_svg(py, None)).transpose()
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
