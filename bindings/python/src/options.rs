//! The keyword options that the package's functions pass on.

use std::time::Duration;

use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arguments;

/// Converts a value. The name is for its errors.
type Convert<T> = fn(&Bound<'_, PyAny>, &str) -> PyResult<T>;

#[derive(FromPyObject)]
pub struct Options<'py>(Bound<'py, PyDict>);

impl<'py> Options<'py> {
    pub fn py(&self) -> Python<'py> {
        self.0.py()
    }

    /// An option for which `None` is a value of the wrong type.
    pub fn get<T>(&self, name: &str, convert: Convert<T>) -> PyResult<T> {
        let value = self.0.get_item(name)?.ok_or_else(|| PyKeyError::new_err(name.to_owned()))?;
        convert(&value, name)
    }

    /// An option that may be `None`.
    pub fn optional<T>(&self, name: &str, convert: Convert<T>) -> PyResult<Option<T>> {
        let value = self.0.get_item(name)?.filter(|value| !value.is_none());
        value.map(|value| convert(&value, name)).transpose()
    }

    pub fn threads(&self) -> PyResult<Option<usize>> {
        self.optional("threads", arguments::amount)
    }

    pub fn timeout(&self) -> PyResult<Option<Duration>> {
        self.optional("timeout", arguments::seconds)
    }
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
