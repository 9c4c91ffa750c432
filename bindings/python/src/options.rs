//! The arguments that the package's functions pass on by name, and the `Control` that they ask for.

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyKeyError, PyRuntimeWarning};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use queenside::Control;

use crate::call::{Call, report_to};
use crate::{arguments, guarded};

/// How far up the Python stack the user's call is, for a warning to point at.
const USER_FRAME: usize = 3;

pub type Answer<'py> = PyResult<Bound<'py, PyAny>>;

/// What `_native.run` can do, by name.
pub type Verbs = &'static [(&'static str, for<'py> fn(&Options<'py>) -> Answer<'py>)];

/// Converts a value. The name is for its errors.
type Convert<T> = fn(&Bound<'_, PyAny>, &str) -> PyResult<T>;

#[derive(FromPyObject)]
pub struct Options<'py>(pub Bound<'py, PyDict>);

impl<'py> Options<'py> {
    pub fn py(&self) -> Python<'py> {
        self.0.py()
    }

    pub fn value(&self, name: &str) -> Answer<'py> {
        self.0.get_item(name)?.ok_or_else(|| PyKeyError::new_err(name.to_owned()))
    }

    /// An option for which `None` is a value of the wrong type.
    pub fn get<T>(&self, name: &str, convert: Convert<T>) -> PyResult<T> {
        convert(&self.value(name)?, name)
    }

    /// An option that may be `None`, or left out.
    pub fn optional<T>(&self, name: &str, convert: Convert<T>) -> PyResult<Option<T>> {
        let value = self.0.get_item(name)?.filter(|value| !value.is_none());
        value.map(|value| convert(&value, name)).transpose()
    }

    pub fn answer(&self, value: impl IntoPyObject<'py>) -> Answer<'py> {
        value.into_bound_py_any(self.py())
    }

    /// Runs `job` without the GIL, under these options' threads, time-out and progress.
    pub fn run<T: Send>(
        &self,
        job: impl FnOnce(Control<'_>) -> queenside::Result<T> + Send,
    ) -> PyResult<T> {
        self.run_in(&Call::new(None), job)
    }

    /// The same for a job that goes on afterwards, and so has to keep its call.
    pub fn run_in<T: Send>(
        &self,
        call: &Call,
        job: impl FnOnce(Control<'_>) -> queenside::Result<T> + Send,
    ) -> PyResult<T> {
        let threads = self.optional("threads", arguments::natural)?;
        let timeout = self.optional("timeout", arguments::seconds)?;
        let report = self.optional("progress", |report, _| Ok(report.clone().unbind()))?;
        let file = self.optional("checkpoint", arguments::path)?;
        call.enter(self.py(), file.as_deref(), |call| {
            let report = report
                .as_ref()
                .map(|report| move |now| call.call_back(|py| report_to(report.bind(py), now)));
            job(Control::new()
                .given(threads, Control::threads)
                .given(timeout, Control::timeout)
                .given(report, Control::progress)
                .on_warning(|message| call.call_back(|py| warn(py, message)))
                .cancel(&call.cancel))
        })
    }
}

fn warn(py: Python<'_>, message: &str) -> PyResult<()> {
    let warning = (message, py.get_type::<PyRuntimeWarning>(), USER_FRAME);
    guarded::call(&guarded::import(py, "warnings", "warn")?, warning).map(drop)
}

/// Lets a builder's chain go on through the options that were left out.
pub trait Given: Sized {
    fn given<T>(self, option: Option<T>, set: impl FnOnce(Self, T) -> Self) -> Self {
        match option {
            Some(value) => set(self, value),
            None => self,
        }
    }
}

impl<Builder> Given for Builder {}
