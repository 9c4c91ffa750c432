//! What the classes share in showing themselves.

use std::fmt::Display;
use std::io::{self, Write};

use pyo3::prelude::*;
use pyo3::types::PyString;
use queenside::{Cancel, Format, Picture, Writer};

use crate::call::Call;
use crate::memory;

pub type Str<'py> = Bound<'py, PyString>;

/// A `repr` of up to this many items can be evaluated. A longer one would flood the terminal.
const WHOLE: usize = 1000;
const EDGE: usize = 3;

/// A list as Python would write it.
pub fn list<T>(items: &[T], show: impl Fn(&T) -> String) -> String {
    let join = |items: &[T]| items.iter().map(&show).collect::<Vec<_>>().join(", ");
    if items.len() <= WHOLE {
        return format!("[{}]", join(items));
    }
    format!("[{}, ..., {}]", join(&items[..EDGE]), join(&items[items.len() - EDGE..]))
}

pub fn can_draw(size: u32) -> bool {
    Writer::new(io::sink(), Format::Board, size).is_ok()
}

pub fn svg<'py>(py: Python<'py>, picture: Picture<'_>) -> PyResult<Str<'py>> {
    string(py, &Call::run(py, |_| picture.to_svg())?)
}

/// Unlike pyo3's conversion of a `String`, this raises `MemoryError`.
pub fn string<'py>(py: Python<'py>, text: &str) -> PyResult<Str<'py>> {
    PyString::from_bytes(py, text.as_bytes())
}

/// Collects what one of the core's writers writes, which may be gigabytes.
pub fn written(
    py: Python<'_>,
    write: impl FnOnce(&mut Text<'_>) -> queenside::Result<()> + Send,
) -> PyResult<Str<'_>> {
    let bytes = Call::run(py, |call| {
        let mut text = Text { bytes: Vec::new(), cancel: &call.cancel };
        write(&mut text).map(|()| text.bytes)
    })?;
    PyString::from_bytes(py, &bytes)
}

/// `value.to_string()`, which may be gigabytes.
pub fn displayed(py: Python<'_>, value: impl Display + Send) -> PyResult<Str<'_>> {
    let mut outcome = Ok(());
    let text = written(py, |text| {
        outcome = write!(text, "{}", { value });
        Ok(())
    })?;
    outcome.map(|()| text).map_err(memory::exhausted)
}

pub struct Text<'a> {
    bytes: Vec<u8>,
    cancel: &'a Cancel,
}

impl Text<'_> {
    pub fn end_without_line_break(&mut self) {
        while self.bytes.pop_if(|last| *last == b'\n').is_some() {}
    }
}

impl Write for Text<'_> {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        if self.cancel.is_cancelled() {
            return Err(io::Error::other("cancelled"));
        }
        self.bytes.try_reserve(more.len())?;
        self.bytes.write(more)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
