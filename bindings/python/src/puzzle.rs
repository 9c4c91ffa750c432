//! `queenside.Puzzle`.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use queenside::{Diagonal, Square};

use crate::arguments;
use crate::call::Call;
use crate::display::{self, pair};
use crate::errors::OrRaise;

type Given<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// An N x N board with fixed queens and blocked squares.
///
/// A square is a (row, column) pair counted from 0 at the top left, or a chess name such as "b4".
/// A blocked square holds no queen and stops no attack. Whole diagonals are blocked by their
/// row + column in `excluded_sums`, or by their row - column in `excluded_differences`.
///
/// A puzzle is immutable. It prints as a board that `parse` reads back, and draws itself in a
/// notebook.
#[pyclass(frozen, eq, hash, module = "queenside")]
#[derive(PartialEq, Hash)]
pub struct Puzzle(pub queenside::Puzzle);

impl Puzzle {
    /// `value`, if it is a puzzle.
    pub fn given(value: &Bound<'_, PyAny>) -> Option<Py<Self>> {
        value.cast::<Self>().ok().map(|puzzle| puzzle.clone().unbind())
    }

    /// The sums, and the differences.
    fn diagonals(&self) -> [Vec<i64>; 2] {
        let (mut sums, mut differences) = (Vec::new(), Vec::new());
        for diagonal in self.0.excluded() {
            match *diagonal {
                Diagonal::Sum(sum) => sums.push(sum.into()),
                Diagonal::Difference(difference) => differences.push(difference.into()),
            }
        }
        [sums, differences]
    }
}

#[pymethods]
impl Puzzle {
    #[new]
    #[pyo3(
        signature = (n, *, queens=None, blocked=None, excluded_sums=None, excluded_differences=None),
        text_signature = "(n, *, queens=(), blocked=(), excluded_sums=(), excluded_differences=())"
    )]
    fn new(
        n: &Bound<'_, PyAny>,
        queens: Given<'_, '_>,
        blocked: Given<'_, '_>,
        excluded_sums: Given<'_, '_>,
        excluded_differences: Given<'_, '_>,
    ) -> PyResult<Self> {
        const INTEGERS: &str = "an iterable of integers";
        let empty = queenside::Puzzle::new(arguments::coordinate(n, "n")?).or_raise()?;
        let squares = |given: Given<'_, '_>, name| {
            given.map_or(Ok(Vec::new()), |squares| arguments::squares(squares, name, empty.size()))
        };
        let (queens, blocked) = (squares(queens, "queens")?, squares(blocked, "blocked")?);
        let mut excluded = Vec::new();
        if let Some(sums) = excluded_sums {
            excluded.extend(arguments::each(sums, "excluded_sums", INTEGERS, |sum| {
                arguments::coordinate(sum, "a sum").map(Diagonal::Sum)
            })?);
        }
        if let Some(differences) = excluded_differences {
            excluded.extend(arguments::each(
                differences,
                "excluded_differences",
                INTEGERS,
                |by| arguments::signed(by, "a difference").map(Diagonal::Difference),
            )?);
        }
        Call::run(n.py(), |_| {
            empty.with_queens(queens)?.with_blocked(blocked)?.with_excluded(excluded).map(Self)
        })
    }

    /// Read a grid, a line of columns, JSON, chess squares, FEN or a CSPLib file from a string.
    ///
    /// Anything malformed or ambiguous raises ValueError with its line and cause. The options
    /// settle what is ambiguous: `base` is 0 or 1, the number of the first column; `star` is
    /// "queen" or "blocked", the meaning of `*`; `diagonals` is how many of a CSPLib file's
    /// diagonals to exclude.
    #[staticmethod]
    #[pyo3(signature = (text, *, base=None, star=None, diagonals=None))]
    fn parse(
        text: &Bound<'_, PyAny>,
        base: Given<'_, '_>,
        star: Given<'_, '_>,
        diagonals: Given<'_, '_>,
    ) -> PyResult<Self> {
        let reader = arguments::reader(base, star, diagonals)?;
        let (py, text) = (text.py(), arguments::word(text, "text")?);
        Call::run(py, |call| reader.cancel(&call.cancel).parse(&text)).map(Self)
    }

    /// Read a file as `parse` reads a string. It may be in UTF-8 or UTF-16.
    #[staticmethod]
    #[pyo3(signature = (path, *, base=None, star=None, diagonals=None))]
    fn read(
        path: &Bound<'_, PyAny>,
        base: Given<'_, '_>,
        star: Given<'_, '_>,
        diagonals: Given<'_, '_>,
    ) -> PyResult<Self> {
        let reader = arguments::reader(base, star, diagonals)?;
        let (py, path) = (path.py(), arguments::path(path, "path")?);
        Call::new(None)
            .enter(py, Some(&path), |call| reader.cancel(&call.cancel).read(&path))
            .map(Self)
    }

    /// The number of rows, and of columns.
    #[getter]
    fn n(&self) -> u32 {
        self.0.size()
    }

    /// The fixed queens, row by row.
    #[getter]
    fn queens<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.queens().iter().map(pair))
    }

    /// The squares blocked one by one, row by row.
    #[getter]
    fn blocked<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.blocked().iter().map(pair))
    }

    /// No queen stands where row + column is one of these.
    #[getter]
    fn excluded_sums<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.diagonals()[0])
    }

    /// No queen stands where row - column is one of these.
    #[getter]
    fn excluded_differences<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.diagonals()[1])
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let options = PyDict::new(py);
        options.set_item("queens", self.queens(py)?)?;
        options.set_item("blocked", self.blocked(py)?)?;
        options.set_item("excluded_sums", self.excluded_sums(py)?)?;
        options.set_item("excluded_differences", self.excluded_differences(py)?)?;
        let construct = py.import("copyreg")?.getattr("__newobj_ex__")?;
        (construct, (py.get_type::<Self>(), (self.n(),), options)).into_pyobject(py)
    }

    fn __repr__(&self) -> String {
        let [sums, differences] = self.diagonals();
        let options = [
            ("queens", display::list(self.0.queens(), Square::to_string)),
            ("blocked", display::list(self.0.blocked(), Square::to_string)),
            ("excluded_sums", display::list(&sums, i64::to_string)),
            ("excluded_differences", display::list(&differences, i64::to_string)),
        ];
        let given = options.iter().filter(|(_, list)| list != "[]");
        let given: String = given.map(|(name, list)| format!(", {name}={list}")).collect();
        format!("Puzzle({}{given})", self.n())
    }

    fn __str__(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.to_string())
    }

    /// The board as an SVG document. Raises ValueError above N = 4096.
    fn to_svg(&self) -> PyResult<String> {
        self.0.to_svg().or_raise()
    }

    fn _repr_svg_(&self) -> PyResult<Option<String>> {
        display::in_notebook(self.0.to_svg())
    }
}
