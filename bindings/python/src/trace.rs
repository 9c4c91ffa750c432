//! The recording behind `queenside.Trace`.

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use queenside::{Diagonal, Reason, TraceFormat, Tracer};

use crate::arguments;
use crate::call::Call;
use crate::display::{pair, written};
use crate::errors::OrRaise;
use crate::puzzle::Puzzle;
use crate::solution::Solution;

#[pyclass(frozen, module = "queenside._native")]
pub struct Recording(queenside::Trace);

#[pymethods]
impl Recording {
    #[new]
    fn new(
        puzzle: &Bound<'_, PyAny>,
        method: &Bound<'_, PyAny>,
        limit: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let tracer = Tracer::new(arguments::puzzle(puzzle)?)
            .method(arguments::method(method)?)
            .limit(limit.map(|limit| arguments::natural(limit, "limit")).transpose()?);
        Call::run(puzzle.py(), |call| tracer.cancel(&call.cancel).run()).map(Self)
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
        let columns = step.solution().map(|columns| Solution::found(columns.into(), None));
        facts.set_item("solution", columns)?;
        Ok(facts)
    }

    fn __len__(&self) -> usize {
        self.0.steps().len()
    }

    fn summary(&self) -> String {
        self.0.totals().to_string()
    }

    fn write(&self, py: Python<'_>, format: &str) -> PyResult<String> {
        let format: TraceFormat = format.parse().or_raise()?;
        written(py, |text| self.0.write(format, text))
    }

    fn player(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.to_html())
    }
}
