//! The recording behind `queenside.Trace`.

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use queenside::{Diagonal, Reason, TraceFormat, Tracer};

use crate::call::Call;
use crate::display::{Str, pair, string, written};
use crate::options::Options;
use crate::puzzle::Puzzle;
use crate::solution::Solution;
use crate::{arguments, boards, memory};

/// Both methods' steps take up to 25 bytes, in strings that double and are copied twice.
const PLAYER_BYTES_A_STEP: usize = 128;

#[pyclass(frozen, module = "queenside._native")]
pub struct Recording(queenside::Trace);

#[pymethods]
impl Recording {
    #[new]
    fn new(puzzle: &Bound<'_, PyAny>, options: Options<'_>) -> PyResult<Self> {
        let (board, base) = (boards::puzzle(puzzle)?, options.get("base", arguments::base)?);
        let method = options.get("method", arguments::choice)?;
        let limit = options.optional("limit", arguments::natural)?;
        Call::run(puzzle.py(), |call| {
            Tracer::new(board).method(method).limit(limit).base(base).cancel(&call.cancel).run()
        })
        .map(Self)
    }

    /// The fields of a `Trace`.
    fn facts<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (facts, totals) = (PyDict::new(py), self.0.totals());
        facts.set_item("puzzle", Puzzle(self.0.puzzle().clone()))?;
        facts.set_item("method", self.0.method().to_string())?;
        facts.set_item("cut_short", totals.is_cut_short())?;
        facts.set_item("squares_tried", totals.squares_tried())?;
        facts.set_item("queens_placed", totals.queens_placed())?;
        facts.set_item("solutions_found", totals.solutions())?;
        facts.set_item("deepest_call", totals.deepest_call())?;
        facts.set_item("tallest_stack", totals.tallest_stack())?;
        Ok(facts)
    }

    /// The fields of a `Step`.
    fn step<'py>(&self, py: Python<'py>, number: usize) -> PyResult<Bound<'py, PyDict>> {
        let step = self.0.steps().get(number).ok_or_else(|| PyIndexError::new_err(number))?;
        let facts = PyDict::new(py);
        facts.set_item("event", step.event().name())?;
        facts.set_item("row", step.row())?;
        facts.set_item("column", step.column())?;
        facts.set_item("depth", step.depth())?;
        facts.set_item("reason", step.reason().map(Reason::name))?;
        facts.set_item("queen", step.reason().and_then(Reason::queen).as_ref().map(pair))?;
        let (sum, difference) = match step.reason() {
            Some(Reason::Excluded(Diagonal::Sum(sum))) => (Some(sum), None),
            Some(Reason::Excluded(Diagonal::Difference(difference))) => (None, Some(difference)),
            _ => (None, None),
        };
        facts.set_item("excluded_sum", sum)?;
        facts.set_item("excluded_difference", difference)?;
        let solution = step.solution().map(|columns| {
            Py::new(py, Puzzle(self.0.puzzle().clone()))
                .map(|puzzle| Solution::found(columns.into(), Some(puzzle)))
        });
        facts.set_item("solution", solution.transpose()?)?;
        Ok(facts)
    }

    fn __len__(&self) -> usize {
        self.0.steps().len()
    }

    fn summary(&self) -> String {
        self.0.totals().to_string()
    }

    fn write<'py>(&self, format: &Bound<'py, PyAny>) -> PyResult<Str<'py>> {
        let (py, format): (_, TraceFormat) = (format.py(), arguments::choice(format, "format")?);
        written(py, |text| self.0.write(format, text))
    }

    fn player<'py>(&self, py: Python<'py>) -> PyResult<Str<'py>> {
        memory::require_room(self.0.steps().len(), PLAYER_BYTES_A_STEP)?;
        string(py, &py.detach(|| self.0.to_html()))
    }
}
