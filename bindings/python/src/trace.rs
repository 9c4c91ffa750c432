//! The recording behind `queenside.Trace`.

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use queenside::{TraceFormat, Tracer};

use crate::display::{Str, string, written};
use crate::options::{Answer, Options, Verbs};
use crate::{arguments, puzzle, report};

pub const VERBS: Verbs = &[("trace", trace), ("trace_totals", totals)];

fn run<T: Send>(options: &Options<'_>, job: fn(Tracer<'_>) -> queenside::Result<T>) -> PyResult<T> {
    let puzzle = options.get("puzzle", puzzle::or_size)?;
    let method = options.get("method", arguments::choice)?;
    let until = options.get("until", arguments::choice)?;
    let limit = options.optional("limit", arguments::natural)?;
    let base = options.get("base", arguments::base)?;
    options.run(|control| {
        job(Tracer::new(puzzle)
            .method(method)
            .until(until)
            .limit(limit)
            .base(base)
            .control(control))
    })
}

fn totals<'py>(options: &Options<'py>) -> Answer<'py> {
    report::facts(options.py(), &run(options, |tracer| tracer.totals())?)
}

/// The recording, its method and its totals.
fn trace<'py>(options: &Options<'py>) -> Answer<'py> {
    let trace = run(options, |tracer| tracer.run())?;
    let (method, totals) =
        (trace.method().to_string(), report::facts(options.py(), &trace.totals())?);
    options.answer((Recording(trace), method, totals))
}

#[pyclass(frozen, module = "queenside._native")]
pub struct Recording(queenside::Trace);

#[pymethods]
impl Recording {
    /// A step's facts, and its depth.
    fn step<'py>(&self, py: Python<'py>, number: usize) -> Answer<'py> {
        let step = self.0.steps().get(number).ok_or_else(|| PyIndexError::new_err(number))?;
        report::facts(py, &(step, step.depth()))
    }

    fn summary(&self) -> String {
        self.0.totals().to_string()
    }

    fn write<'py>(&self, format: &Bound<'py, PyAny>) -> PyResult<Str<'py>> {
        let (py, format): (_, TraceFormat) = (format.py(), arguments::choice(format, "format")?);
        written(py, |text| self.0.write(format, text))
    }

    fn player<'py>(&self, py: Python<'py>) -> PyResult<Str<'py>> {
        string(py, &py.detach(|| self.0.to_html()))
    }
}
