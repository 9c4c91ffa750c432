//! `queenside.check` and its `Verdict`.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use queenside::{Check, Picture};

use crate::arguments;
use crate::call::Call;
use crate::display::{in_notebook, pair};
use crate::errors::OrRaise;
use crate::puzzle::Puzzle;
use crate::solution::Solution;

/// What `check` found: true for a solution, and else everything that is wrong.
///
/// It prints as one line, and draws the board with its attacks in a notebook.
#[pyclass(frozen, module = "queenside")]
pub struct Verdict {
    verdict: queenside::Verdict,
    board: Board,
}

enum Board {
    Puzzle(Py<Puzzle>),
    Solution(Py<Solution>),
    Columns(Vec<u32>),
}

#[pyfunction]
pub fn check(columns: &Bound<'_, PyAny>) -> PyResult<Verdict> {
    let board = if let Some(puzzle) = Puzzle::given(columns) {
        Board::Puzzle(puzzle)
    } else if let Ok(solution) = columns.cast::<Solution>() {
        Board::Solution(solution.clone().unbind())
    } else {
        Board::Columns(arguments::columns(columns)?)
    };
    let check = match &board {
        Board::Puzzle(puzzle) => Check::new(&puzzle.get().0),
        Board::Solution(solution) => Check::columns(solution.get().columns()),
        Board::Columns(columns) => Check::columns(columns),
    };
    let verdict = Call::run(columns.py(), |call| check.cancel(&call.cancel).run())?;
    Ok(Verdict { verdict, board })
}

impl Verdict {
    fn picture(&self) -> queenside::Result<String> {
        let columns = match &self.board {
            Board::Puzzle(puzzle) => {
                return Picture::new(&puzzle.get().0).verdict(&self.verdict).to_svg();
            }
            Board::Solution(solution) => solution.get().columns(),
            Board::Columns(columns) => columns,
        };
        let empty = queenside::Puzzle::new(self.verdict.size())?;
        Picture::new(&empty).solution(columns).verdict(&self.verdict).to_svg()
    }
}

#[pymethods]
impl Verdict {
    /// The pairs of queens that attack each other, each queen as (row, column).
    ///
    /// As in chess, a queen does not attack through another.
    #[getter]
    fn attacks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.verdict.attacks().iter().map(|(one, other)| (pair(one), pair(other))))
    }

    /// The rows without a queen.
    #[getter]
    fn missing_rows<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.verdict.missing_rows())
    }

    /// The queens that stand on a blocked square or an excluded diagonal.
    #[getter]
    fn blocked_queens<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.verdict.blocked_queens().iter().map(pair))
    }

    fn __bool__(&self) -> bool {
        self.verdict.is_solution()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.verdict == other.verdict
    }

    fn __hash__(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(&self.verdict)
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, (Bound<'py, PyAny>,))> {
        let board = match &self.board {
            Board::Puzzle(puzzle) => puzzle.bind(py).clone().into_any(),
            Board::Solution(solution) => solution.bind(py).clone().into_any(),
            Board::Columns(columns) => columns.into_pyobject(py)?,
        };
        Ok((py.import("queenside")?.getattr("check")?, (board,)))
    }

    fn __repr__(&self) -> String {
        format!("<Verdict: {}>", self.verdict)
    }

    fn __str__(&self) -> String {
        self.verdict.to_string()
    }

    /// The board and its attacks as an SVG document. Raises ValueError above N = 4096.
    fn to_svg(&self) -> PyResult<String> {
        self.picture().or_raise()
    }

    fn _repr_svg_(&self) -> PyResult<Option<String>> {
        in_notebook(self.picture())
    }
}
