//! What is behind `queenside.Hint`, and `queenside.generate`.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use queenside::{Base, Generator, Hint, Hinter, Labels, Report};

use crate::call::Call;
use crate::display::{self, Str};
use crate::drawing::Drawing;
use crate::errors::OrRaise;
use crate::options::{Given, Options};
use crate::puzzle::Puzzle;
use crate::{arguments, boards, memory, tuples};

#[pyclass(frozen, module = "queenside._native")]
pub struct Findings(Hint);

#[pymethods]
impl Findings {
    #[new]
    fn new(puzzle: &Bound<'_, PyAny>, options: Options<'_>) -> PyResult<Self> {
        let (board, timeout) = (boards::puzzle(puzzle)?, options.timeout()?);
        Call::run(puzzle.py(), |call| {
            Hinter::new(board).given(timeout, Hinter::timeout).cancel(&call.cancel).run()
        })
        .map(Self)
    }

    /// The fields of a `Hint`.
    fn facts<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let facts = PyDict::new(py);
        facts.set_item("puzzle", Puzzle(self.0.puzzle().clone()))?;
        facts.set_item("solutions", self.0.solutions().to_string())?;
        facts.set_item("forced", tuples::squares(py, self.0.forced())?)?;
        facts.set_item("impossible", tuples::squares(py, self.0.impossible())?)?;
        Ok(facts)
    }

    fn to_text<'py>(
        &self,
        py: Python<'py>,
        #[pyo3(from_py_with = display::base)] base: Base,
    ) -> PyResult<Str<'py>> {
        memory::require_room(self.0.impossible().len(), 64)?;
        display::string(py, &self.0.write("text", &Labels::new(base)).or_raise()?)
    }

    fn to_svg<'py>(
        &self,
        py: Python<'py>,
        #[pyo3(from_py_with = display::base)] base: Base,
    ) -> PyResult<Str<'py>> {
        Drawing::new(self.0.puzzle().clone()).hint(&self.0).into_svg(py, base)
    }
}

#[pyfunction]
pub fn generate(n: &Bound<'_, PyAny>, options: Options<'_>) -> PyResult<Option<Puzzle>> {
    let (size, timeout) = (arguments::coordinate(n, "n")?, options.timeout()?);
    let rules = options.get("rules", arguments::choice)?;
    let seed = options.optional("seed", arguments::seed)?;
    Ok(Call::run(n.py(), |call| {
        Generator::new(size)
            .rules(rules)
            .given(seed, Generator::seed)
            .given(timeout, Generator::timeout)
            .cancel(&call.cancel)
            .run()
    })?
    .map(Puzzle))
}
