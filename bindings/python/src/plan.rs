//! The two ends of a count on an executor. python/queenside/_executor.py joins them.

use std::path::PathBuf;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use queenside::{Task, TaskResult, TaskRunner};

use crate::call::{Call, report_to};
use crate::errors::{OrRaise, exception};
use crate::options::{Answer, Options};
use crate::{arguments, count, report};

/// The caller's end, for one thread. It holds the checkpoint until it is finished or closed.
#[pyclass(module = "queenside._native")]
pub struct Plan {
    plan: Option<queenside::Plan>,
    call: Call,
    checkpoint: Option<PathBuf>,
}

impl Plan {
    /// For the short steps, which may still wait for the disk.
    fn step<T: Send>(
        &mut self,
        py: Python<'_>,
        step: impl FnOnce(&mut queenside::Plan) -> queenside::Result<T> + Send,
    ) -> PyResult<T> {
        let plan = self.plan.as_mut().ok_or_else(closed)?;
        py.detach(|| step(plan)).map_err(|error| exception(&error, self.checkpoint.as_deref()))
    }
}

fn closed() -> PyErr {
    PyRuntimeError::new_err("this count is over")
}

#[pymethods]
impl Plan {
    #[new]
    fn new(options: Options<'_>) -> PyResult<Self> {
        let (call, checkpoint) =
            (Call::new(None), options.optional("checkpoint", arguments::path)?);
        Ok(Self {
            plan: Some(count::begin(&options, &call, |count| count.plan())?),
            call,
            checkpoint,
        })
    }

    fn next_batch(&mut self, py: Python<'_>, in_flight: usize) -> PyResult<Option<String>> {
        self.step(py, |plan| Ok(plan.next_task(in_flight).map(|task| task.to_string())))
    }

    fn record(&mut self, py: Python<'_>, result: &str) -> PyResult<()> {
        self.step(py, |plan| plan.record(&result.parse::<TaskResult>()?))
    }

    /// Syncs the checkpoint, and reports the progress.
    fn tick(&mut self, py: Python<'_>, report: Option<&Bound<'_, PyAny>>) -> PyResult<()> {
        let progress = self.step(py, queenside::Plan::progress)?;
        report.map_or(Ok(()), |report| report_to(report, progress))
    }

    fn finish<'py>(&mut self, py: Python<'py>) -> Answer<'py> {
        let plan = self.plan.take().ok_or_else(closed)?;
        report::facts(py, &self.call.enter(py, self.checkpoint.as_deref(), |_| plan.finish())?)
    }

    fn close(&mut self, py: Python<'_>) {
        py.detach(|| self.plan = None);
    }
}

/// A worker's end. It keeps the lists that consecutive batches share, and threads may share it.
#[pyclass(frozen, module = "queenside._native")]
pub struct Runner(TaskRunner);

#[pymethods]
impl Runner {
    #[new]
    fn new(engine: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self(TaskRunner::with_engine(arguments::choice(engine, "engine")?)))
    }

    /// Gives up if `poll` raises.
    fn run(&self, py: Python<'_>, batch: &str, poll: Py<PyAny>) -> PyResult<String> {
        let task: Task = batch.parse().or_raise()?;
        let result = Call::new(Some(poll)).enter(py, None, |call| self.0.run(&task, &call.cancel));
        Ok(result?.to_string())
    }
}
