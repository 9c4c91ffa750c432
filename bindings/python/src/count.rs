//! `queenside.count` on this process's threads, and `queenside.estimate`.

use std::path::PathBuf;

use pyo3::exceptions::PyRuntimeWarning;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use queenside::{Count, Estimator, Method, Progress, Puzzle};

use crate::arguments;
use crate::call::Call;

/// What to count, whoever does the counting.
pub struct Job {
    puzzle: Puzzle,
    method: Method,
    unique: bool,
    pub checkpoint: Option<PathBuf>,
}

impl Job {
    pub fn new(
        puzzle: &Bound<'_, PyAny>,
        method: &Bound<'_, PyAny>,
        unique: &Bound<'_, PyAny>,
        checkpoint: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        Ok(Self {
            puzzle: arguments::puzzle(puzzle)?,
            method: arguments::method(method)?,
            unique: arguments::flag(unique, "unique")?,
            checkpoint: checkpoint.map(|file| arguments::path(file, "checkpoint")).transpose()?,
        })
    }

    /// `frames` is how far up the Python stack the user's call is, for a warning to point at.
    pub fn count<'a>(&self, call: &'a Call, frames: usize) -> Count<'a> {
        let count = Count::new(&self.puzzle)
            .method(self.method)
            .unique(self.unique)
            .cancel(&call.cancel)
            .on_warning(move |message| call.call_back(|py| warn(py, message, frames)));
        match &self.checkpoint {
            Some(file) => count.checkpoint(file),
            None => count,
        }
    }
}

fn warn(py: Python<'_>, message: &str, frames: usize) -> PyResult<()> {
    let category = py.get_type::<PyRuntimeWarning>();
    py.import("warnings")?.call_method1("warn", (message, category, frames)).map(drop)
}

pub fn report_to(report: &Bound<'_, PyAny>, progress: Progress) -> PyResult<()> {
    let remaining = progress.remaining().map(|remaining| remaining.as_secs_f64());
    report.call1((progress.fraction(), progress.elapsed().as_secs_f64(), remaining)).map(drop)
}

fn threads(value: Option<&Bound<'_, PyAny>>) -> PyResult<Option<usize>> {
    value.map(|threads| arguments::amount(threads, "threads")).transpose()
}

#[pyfunction]
pub fn count(
    puzzle: &Bound<'_, PyAny>,
    method: &Bound<'_, PyAny>,
    unique: &Bound<'_, PyAny>,
    threads: Option<&Bound<'_, PyAny>>,
    checkpoint: Option<&Bound<'_, PyAny>>,
    report: Option<Py<PyAny>>,
) -> PyResult<u128> {
    let job = Job::new(puzzle, method, unique, checkpoint)?;
    let threads = self::threads(threads)?;
    Call::new(None).enter(puzzle.py(), job.checkpoint.as_deref(), |call| {
        let mut count = job.count(call, 2);
        if let Some(threads) = threads {
            count = count.threads(threads);
        }
        if let Some(report) = &report {
            count = count.progress(|now| call.call_back(|py| report_to(report.bind(py), now)));
        }
        Ok(count.run()?.total())
    })
}

/// The fields of an `Estimate`.
#[pyfunction]
pub fn estimate<'py>(
    n: &Bound<'py, PyAny>,
    seconds: &Bound<'py, PyAny>,
    threads: Option<&Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyDict>> {
    let mut estimator = Estimator::new(arguments::coordinate(n, "n")?)
        .duration(arguments::seconds(seconds, "seconds")?);
    if let Some(threads) = self::threads(threads)? {
        estimator = estimator.threads(threads);
    }
    let estimate = Call::run(n.py(), |call| estimator.cancel(&call.cancel).run())?;
    let facts = PyDict::new(n.py());
    facts.set_item("n", estimate.size())?;
    facts.set_item("count", estimate.count())?;
    facts.set_item("interval", estimate.interval())?;
    facts.set_item("exact", estimate.exact())?;
    facts.set_item("seconds", estimate.seconds())?;
    facts.set_item("core_seconds", estimate.core_seconds())?;
    facts.set_item("threads", estimate.threads())?;
    facts.set_item("memory_bytes", estimate.memory_bytes())?;
    facts.set_item("_report", estimate.to_string())?;
    Ok(facts)
}
