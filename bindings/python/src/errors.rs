//! The core's errors as Python's built-in exceptions.

use std::io;
use std::path::Path;

use pyo3::exceptions::{PyMemoryError, PyOSError, PyRuntimeError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use queenside::{Cause, Error, ErrorKind};

use crate::guarded;

/// `file` is the file that the call was about, if there was one.
pub fn exception(error: &Error, file: Option<&Path>) -> PyErr {
    let message = message(error);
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

/// Words an error, with its advice in terms of keyword arguments.
fn message(error: &Error) -> String {
    let advise = |advice: &str| format!("{}; {advice}", error.problem());
    match error.known_cause() {
        Some(Cause::AmbiguousStar) => advise(r#"pass star="queen" or star="blocked""#),
        Some(Cause::NoDiagonals) => {
            error.restate("diagonals=D needs a list named diags, and there is none")
        }
        Some(Cause::TooFewDiagonals { wanted, listed, .. }) => error.restate(format_args!(
            "diagonals={wanted} asks for more than the {listed} listed here"
        )),
        Some(Cause::AmbiguousSign { sign, .. }) => {
            advise(&format!("if so, pass queen_sign={:?}", sign.to_string()))
        }
        Some(Cause::AmbiguousBase) => advise("pass base=0 or base=1"),
        Some(Cause::AmbiguousRules) => advise("name the rules with rules="),
        Some(Cause::UnusableDevice) => advise(r#"pass device="cpu", or one that devices() lists"#),
        Some(Cause::CpuOnly) => advise(r#"pass device="cpu""#),
        Some(Cause::Miscount) => advise("count again with another device="),
        _ => error.to_string(),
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
