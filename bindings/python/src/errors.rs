//! The core's errors as Python's built-in exceptions.

use std::path::Path;

use pyo3::exceptions::{PyMemoryError, PyOSError, PyRuntimeError, PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use queenside::{Error, ErrorKind};

/// `file` is the file that the call was about, if there was one.
pub fn exception(error: &Error, file: Option<&Path>) -> PyErr {
    let message = error.to_string();
    match error.kind() {
        ErrorKind::Invalid | ErrorKind::Limit | ErrorKind::Parse | ErrorKind::Checkpoint => {
            PyValueError::new_err(with_keywords(message))
        }
        ErrorKind::Io => os_error(error, file),
        ErrorKind::OutOfMemory => PyMemoryError::new_err(message),
        ErrorKind::TimedOut => PyTimeoutError::new_err(message),
        _ => PyRuntimeError::new_err(message),
    }
}

/// The core's advice names the command's options.
fn with_keywords(message: String) -> String {
    const OPTIONS: [(&str, &str); 3] = [
        ("--star queen", "star=\"queen\""),
        ("--star blocked", "star=\"blocked\""),
        ("--diagonals ", "diagonals="),
    ];
    OPTIONS.iter().fold(message, |message, (option, keyword)| message.replace(option, keyword))
}

/// Given an error number, `OSError` turns itself into `FileNotFoundError` and the like.
fn os_error(error: &Error, file: Option<&Path>) -> PyErr {
    let Some(cause) = error.io_error() else { return PyOSError::new_err(error.to_string()) };
    let Some(number) = cause.raw_os_error().filter(|_| cfg!(unix)) else {
        return std::io::Error::new(cause.kind(), error.to_string()).into();
    };
    let without_number = |text: String| text.replace(&format!(" (os error {number})"), "");
    match file {
        Some(file) => PyOSError::new_err((
            number,
            without_number(cause.to_string()),
            file.as_os_str().to_owned(),
        )),
        None => PyOSError::new_err((number, without_number(error.to_string()))),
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
