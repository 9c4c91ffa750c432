//! What the classes share in showing themselves.

use std::io;

use pyo3::prelude::*;
use queenside::{Cancel, ErrorKind, Square};

use crate::call::Call;
use crate::errors::OrRaise;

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

/// A square as Python sees it.
pub fn pair(square: &Square) -> (u32, u32) {
    (square.row, square.column)
}

/// Given `None`, a notebook shows the `repr` of a board too large to draw.
pub fn in_notebook(picture: queenside::Result<String>) -> PyResult<Option<String>> {
    match picture {
        Err(error) if error.kind() == ErrorKind::Limit => Ok(None),
        picture => picture.map(Some).or_raise(),
    }
}

/// Collects what one of the core's writers writes, which may be gigabytes.
pub fn written(
    py: Python<'_>,
    write: impl FnOnce(&mut Text<'_>) -> queenside::Result<()> + Send,
) -> PyResult<String> {
    let bytes = Call::run(py, |call| {
        let mut text = Text { bytes: Vec::new(), cancel: &call.cancel };
        write(&mut text).map(|()| text.bytes)
    })?;
    Ok(String::from_utf8(bytes)?)
}

pub struct Text<'a> {
    bytes: Vec<u8>,
    cancel: &'a Cancel,
}

impl io::Write for Text<'_> {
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
