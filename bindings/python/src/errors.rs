//! The core's errors as Python's built-in exceptions.

use std::io;
use std::path::Path;

use pyo3::exceptions::{PyMemoryError, PyOSError, PyRuntimeError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use queenside::{Error, ErrorKind};

use crate::guarded;

/// `file` is the file that the call was about, if there was one.
pub fn exception(error: &Error, file: Option<&Path>) -> PyErr {
    let message = error.message(keyword);
    match error.kind() {
        _ if error.io_error().is_some_and(|cause| cause.kind() == io::ErrorKind::OutOfMemory) => {
            PyMemoryError::new_err(message)
        }
        ErrorKind::Invalid | ErrorKind::Limit | ErrorKind::Parse | ErrorKind::Checkpoint => {
            PyValueError::new_err(message)
        }
        ErrorKind::Io => os_error(error, file),
        ErrorKind::OutOfMemory => PyMemoryError::new_err(message),
        ErrorKind::TimedOut => PyTimeoutError::new_err(message),
        _ => PyRuntimeError::new_err(message),
    }
}

/// An option as it is written in a call.
fn keyword(option: &str, value: Option<&str>) -> String {
    match value {
        Some(number) if option == "base" => format!("{option}={number}"),
        Some(word) => format!("{option}={word:?}"),
        None => format!("{option}="),
    }
}

/// Given an error number, `OSError` turns itself into `FileNotFoundError` and the like.
fn os_error(error: &Error, file: Option<&Path>) -> PyErr {
    let Some(cause) = error.io_error() else { return PyOSError::new_err(error.to_string()) };
    let Some(number) = cause.raw_os_error().filter(|_| cfg!(unix)) else {
        return io::Error::new(cause.kind(), error.to_string()).into();
    };
    // Python shows the number by itself, and Rust's words for the error would repeat it.
    let strerror = |py: Python<'_>| -> PyResult<String> {
        guarded::import(py, "os", "strerror")?.call1((number,))?.extract()
    };
    match (Python::attach(strerror), file) {
        (Err(failure), _) => failure,
        (Ok(words), Some(file)) => PyOSError::new_err((number, words, file.as_os_str().to_owned())),
        (Ok(words), None) => PyOSError::new_err((number, format!("{}: {words}", error.problem()))),
    }
}

/// `?` for the core's results.
pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for queenside::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| exception(&error, None))
    }
}
