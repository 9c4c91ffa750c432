//! `queenside.check` and its `Verdict`.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyString};
use queenside::{Base, Check, Labels, Picture, Reader, Report, Rules};

use crate::call::Call;
use crate::display::{self, Str};
use crate::errors::OrRaise;
use crate::options::{Answer, Given, Options, Verbs};
use crate::puzzle::{self, Puzzle};
use crate::solution::Solution;
use crate::tuples::{self, Tuple};
use crate::{arguments, boards, guarded, memory, rows};

pub const VERBS: Verbs = &[("check", check), ("read_board", read_board)];

/// What `check` found: true for a solution, and else everything that is wrong.
///
/// It prints as one line, and draws the board with its attacks in a notebook.
#[pyclass(frozen, module = "queenside")]
pub struct Verdict {
    verdict: queenside::Verdict,
    puzzle: queenside::Puzzle,
    /// A classic board's columns. Any other board is the fixed queens of the puzzle.
    columns: Option<Vec<u32>>,
    /// The puzzle that the board is an answer to, if one was given.
    against: Option<queenside::Puzzle>,
    /// Only for the message and the picture.
    base: Base,
}

/// A board's rows, or its text of several lines, as a puzzle.
fn read_board<'py>(options: &Options<'py>) -> Answer<'py> {
    let (board, reader) = (options.value("columns")?, rows::reader(options)?.for_check());
    let puzzle = options.optional("puzzle", puzzle::or_size)?;
    let reader = reader.given(puzzle.as_ref(), Reader::played_on);
    if board.is_instance_of::<PyString>() {
        return options.answer(Puzzle(rows::parse(&board, reader)?));
    }
    options.answer(Puzzle(rows::read(&board, "the board", reader)?))
}

fn check<'py>(options: &Options<'py>) -> Answer<'py> {
    let given = options.value("columns")?;
    let base = options.optional("base", arguments::base)?.unwrap_or_default();
    let mut against = options.optional("puzzle", puzzle::or_size)?;
    let (mut puzzle, mut columns) = if let Ok(puzzle) = given.cast::<Puzzle>() {
        (puzzle.get().0.clone(), None)
    } else if let Ok(solution) = given.cast::<Solution>() {
        (solution.get().board().clone(), Some(memory::copy(solution.get().columns())?))
    } else {
        let columns = boards::columns(&given)?;
        let empty = boards::empty(&columns)?;
        // An answer that is cut short has the puzzle's columns, and its fault is its size.
        let is_cut_short = against.as_ref().is_some_and(|puzzle| puzzle.size() != empty.size())
            && columns.iter().any(|&column| column >= empty.size() + base as u32);
        (empty, (!is_cut_short).then(|| boards::counted_from(columns, base)).transpose()?)
    };
    if let Some(rules) = options.optional("rules", arguments::choice)? {
        let judging = against.as_mut().unwrap_or(&mut puzzle);
        *judging = judging.clone().with_rules(rules).or_raise()?;
    }
    if let Some(columns) = columns.take_if(|_| puzzle.rules() != Rules::Classic) {
        puzzle = Call::run(options.py(), |_| puzzle.with_queens((0..).zip(columns)))?;
    } else if let Some(columns) = &columns {
        puzzle = boards::empty(columns)?;
    }
    let verdict = options.run(|control| {
        columns
            .as_deref()
            .map_or_else(|| Check::new(&puzzle), Check::columns)
            .given(against.as_ref(), Check::against)
            .control(control)
            .run()
    })?;
    options.answer(Verdict { verdict, puzzle, columns, against, base })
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

    /// The fixed queens of the puzzle that its answer lacks.
    #[getter]
    fn missing_givens<'py>(&self, py: Python<'py>) -> PyResult<Tuple<'py>> {
        tuples::squares(py, self.verdict.missing_givens())
    }

    /// The number of pairs that attack each other, even with a queen between them.
    #[getter]
    fn attacking_pairs(&self, py: Python<'_>) -> PyResult<u64> {
        Call::run(py, |_| self.verdict.attacking_pairs())
    }

    /// The share of the rows that have no fault, or 0 for an answer of the wrong size.
    #[getter]
    fn score(&self, py: Python<'_>) -> PyResult<f64> {
        Call::run(py, |_| self.verdict.score())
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
        let options = [("base", base)].into_py_dict(py)?;
        options.set_item("puzzle", self.against.clone().map(Puzzle))?;
        let board = match &self.columns {
            Some(all) => tuples::integers(py, all.iter().map(|&at| at as i32 + base))?.into_any(),
            None => Bound::new(py, Puzzle(self.puzzle.clone()))?.into_any(),
        };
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
        let queens = (0..).zip(self.columns.iter().flatten().copied());
        let board = Call::run(py, |_| self.puzzle.clone().with_queens(queens))?;
        let picture = Picture::new(self.against.as_ref().unwrap_or(&board).answered(&board));
        display::svg(py, picture.verdict(&self.verdict).base(self.base))
    }

    fn _repr_svg_<'py>(&self, py: Python<'py>) -> PyResult<Option<Str<'py>>> {
        display::can_draw(self.puzzle.size()).then(|| self.to_svg(py)).transpose()
    }
}
