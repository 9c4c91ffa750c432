//! `queenside.count` on this process's threads, and `queenside.estimate`.

use std::path::PathBuf;
use std::time::Duration;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use queenside::{Count, Counted, Device, Engine, Estimator, Method, Puzzle, Symmetry};

use crate::call::Call;
use crate::options::{Given, Options};
use crate::{arguments, boards};

/// What to count, whoever does the counting.
pub struct Job {
    puzzle: Puzzle,
    method: Method,
    unique: bool,
    symmetry: Option<Symmetry>,
    device: Device,
    engine: Option<Engine>,
    threads: Option<usize>,
    timeout: Option<Duration>,
    shard: Option<(u32, u32)>,
    pub checkpoint: Option<PathBuf>,
}

impl Job {
    pub fn new(puzzle: &Bound<'_, PyAny>, options: &Options<'_>) -> PyResult<Self> {
        Ok(Self {
            puzzle: boards::puzzle(puzzle)?,
            method: options.get("method", arguments::choice)?,
            unique: options.get("unique", arguments::flag)?,
            symmetry: options.optional("symmetry", arguments::choice)?,
            engine: options.optional("engine", arguments::choice)?,
            device: options.get("device", arguments::choice)?,
            threads: options.threads()?,
            timeout: options.timeout()?,
            shard: options.optional("shard", |shard, name| {
                arguments::pair(shard, name, "an (index, of) pair", "a shard's number")
            })?,
            checkpoint: options.optional("checkpoint", arguments::path)?,
        })
    }

    /// `frames` is how far up the Python stack the user's call is, for a warning to point at.
    pub fn count<'a>(&self, call: &'a Call, frames: usize) -> Count<'a> {
        Count::new(&self.puzzle)
            .method(self.method)
            .unique(self.unique)
            .given(self.symmetry, Count::symmetry)
            .device(self.device)
            .given(self.engine, Count::engine)
            .given(self.threads, Count::threads)
            .given(self.timeout, Count::timeout)
            .given(self.shard, |count, (index, of)| count.shard(index, of))
            .given(self.checkpoint.as_ref(), Count::checkpoint)
            .cancel(&call.cancel)
            .on_warning(call.warner(frames))
    }
}

/// The fields of a `Counted`.
pub fn facts<'py>(py: Python<'py>, counted: &Counted) -> PyResult<Bound<'py, PyDict>> {
    let facts = PyDict::new(py);
    facts.set_item("total", counted.total())?;
    facts.set_item("partial", counted.is_partial())?;
    facts.set_item("engine", counted.engine())?;
    facts.set_item("vector_path", counted.vector_path())?;
    facts.set_item("threads", counted.threads())?;
    facts.set_item("seconds", counted.elapsed().as_secs_f64())?;
    Ok(facts)
}

/// The fields of a `Counted`.
#[pyfunction]
pub fn count<'py>(
    puzzle: &Bound<'py, PyAny>,
    options: Options<'py>,
    report: Option<Py<PyAny>>,
) -> PyResult<Bound<'py, PyDict>> {
    let job = Job::new(puzzle, &options)?;
    let counted = Call::new(None).enter(puzzle.py(), job.checkpoint.as_deref(), |call| {
        job.count(call, 2).given(call.reporter(report.as_ref()), Count::progress).run()
    })?;
    facts(puzzle.py(), &counted)
}

/// The fields of an `Estimate`.
#[pyfunction]
pub fn estimate<'py>(n: &Bound<'py, PyAny>, options: Options<'py>) -> PyResult<Bound<'py, PyDict>> {
    let (size, threads) = (arguments::coordinate(n, "n")?, options.threads()?);
    let seconds = options.get("seconds", arguments::seconds)?;
    let device = options.get("device", arguments::choice)?;
    let estimate = Call::run(n.py(), |call| {
        Estimator::new(size)
            .duration(seconds)
            .device(device)
            .given(threads, Estimator::threads)
            .cancel(&call.cancel)
            .run()
    })?;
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
