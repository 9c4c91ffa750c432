//! `queenside.check` and its `Verdict`.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use pyo3::prelude::*;
use pyo3::types::IntoPyDict;
use queenside::{Base, Check, Labels, Report, Rules};

use crate::call::Call;
use crate::display::Str;
use crate::drawing::Drawing;
use crate::errors::OrRaise;
use crate::options::Options;
use crate::puzzle::Puzzle;
use crate::solution::Solution;
use crate::tuples::{self, Tuple};
use crate::{arguments, boards, guarded};

/// What `check` found: true for a solution, and else everything that is wrong.
///
/// It prints as one line, and draws the board with its attacks in a notebook.
#[pyclass(frozen, module = "queenside")]
pub struct Verdict {
    verdict: queenside::Verdict,
    board: Board,
    /// Only for the message and the picture.
    base: Base,
}

enum Board {
    Puzzle(Py<Puzzle>),
    Solution(Py<Solution>),
    Columns(Vec<u32>),
}

impl Board {
    /// Under any rules but the classic ones, columns are checked as the queens of a puzzle.
    fn new(given: &Bound<'_, PyAny>, base: Base, rules: Option<Rules>) -> PyResult<Self> {
        let py = given.py();
        let ruled = |puzzle: queenside::Puzzle| match rules {
            Some(rules) => puzzle.with_rules(rules).or_raise(),
            None => Ok(puzzle),
        };
        let of = |puzzle| Py::new(py, Puzzle(puzzle)).map(Self::Puzzle);
        let filled = |puzzle: queenside::Puzzle, columns: &[u32]| {
            of(Call::run(py, |_| puzzle.with_queens((0..).zip(columns.iter().copied())))?)
        };
        if let Ok(puzzle) = given.cast::<Puzzle>() {
            of(ruled(puzzle.get().0.clone())?)
        } else if let Ok(solution) = given.cast::<Solution>() {
            match ruled(solution.get().puzzle()?)? {
                classic if classic.rules() == Rules::Classic => {
                    Ok(Self::Solution(solution.clone().unbind()))
                }
                puzzle => filled(puzzle, solution.get().columns()),
            }
        } else {
            let columns = boards::columns_from(given, base)?;
            match ruled(boards::empty(&columns)?)? {
                classic if classic.rules() == Rules::Classic => Ok(Self::Columns(columns)),
                puzzle => filled(puzzle, &columns),
            }
        }
    }
}

#[pyfunction]
pub fn check(columns: &Bound<'_, PyAny>, options: Options<'_>) -> PyResult<Verdict> {
    let base = options.optional("base", arguments::base)?.unwrap_or_default();
    let board = Board::new(columns, base, options.optional("rules", arguments::choice)?)?;
    let check = || match &board {
        Board::Puzzle(puzzle) => Check::new(&puzzle.get().0),
        Board::Solution(solution) => Check::columns(solution.get().columns()),
        Board::Columns(columns) => Check::columns(columns),
    };
    let verdict = Call::run(columns.py(), |call| check().cancel(&call.cancel).run())?;
    Ok(Verdict { verdict, board, base })
}

impl Verdict {
    fn drawing(&self) -> PyResult<Drawing<'_>> {
        let empty = || queenside::Puzzle::new(self.verdict.size()).or_raise().map(Drawing::new);
        let drawing = match &self.board {
            Board::Puzzle(puzzle) => Drawing::new(puzzle.get().0.clone()),
            Board::Solution(solution) => empty()?.columns(solution.get().columns()),
            Board::Columns(columns) => empty()?.columns(columns),
        };
        Ok(drawing.verdict(&self.verdict))
    }
}

#[pymethods]
impl Verdict {
    /// The pairs of queens that attack each other, each queen as (row, column).
    ///
    /// As in chess, a queen does not attack through another.
    #[getter]
    fn attacks<'py>(&self, py: Python<'py>) -> PyResult<Tuple<'py>> {
        tuples::pairs_of_squares(py, self.verdict.attacks())
    }

    /// The rows without a queen.
    #[getter]
    fn missing_rows<'py>(&self, py: Python<'py>) -> PyResult<Tuple<'py>> {
        let rows = Call::run(py, |_| self.verdict.missing_rows())?;
        tuples::integers(py, rows.iter().map(|&row| row as i32))
    }

    /// The queens that stand on a blocked square or an excluded diagonal.
    #[getter]
    fn blocked_queens<'py>(&self, py: Python<'py>) -> PyResult<Tuple<'py>> {
        tuples::squares(py, self.verdict.blocked_queens())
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
        let base = self.base as i32;
        let board = match &self.board {
            Board::Puzzle(puzzle) => puzzle.bind(py).clone().into_any(),
            Board::Solution(solution) => solution.bind(py).clone().into_any(),
            Board::Columns(columns) => {
                tuples::integers(py, columns.iter().map(|&column| column as i32 + base))?.into_any()
            }
        };
        let options = [("base", base)].into_py_dict(py)?;
        if !matches!(self.board, Board::Puzzle(_)) {
            options.set_item("rules", "classic")?;
        }
        let check = guarded::import(py, "queenside", "check")?;
        Ok((guarded::import(py, "functools", "partial")?.call((check,), Some(&options))?, (board,)))
    }

    fn __repr__(&self) -> PyResult<String> {
        Ok(format!("<Verdict: {}>", self.__str__()?))
    }

    fn __str__(&self) -> PyResult<String> {
        self.verdict.write("text", &Labels::new(self.base)).or_raise()
    }

    /// The board and its attacks as an SVG document. Raises ValueError above N = 4096.
    fn to_svg<'py>(&self, py: Python<'py>) -> PyResult<Str<'py>> {
        self.drawing()?.into_svg(py, self.base)
    }

    fn _repr_svg_<'py>(&self, py: Python<'py>) -> PyResult<Option<Str<'py>>> {
        self.drawing()?.in_notebook(py, self.base)
    }
}
