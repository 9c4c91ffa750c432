//! Text on its way to C.

use std::ffi::{c_char, c_int, c_void};
use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use queenside::Cancel;

use crate::arguments::required;
use crate::status::queenside_status_code::{
    self, QUEENSIDE_CANCELLED, QUEENSIDE_ERROR_IO, QUEENSIDE_STOPPED,
};
use crate::status::{Failure, Result};

/// Given the next `length` bytes of a text, with no NUL byte after them.
pub type queenside_write_fn = Option<
    unsafe extern "C" fn(bytes: *const c_char, length: usize, user_data: *mut c_void) -> c_int,
>;

/// Does what `queenside_write_to_stream` does, but inside the library. On Windows, a DLL may have
/// another C runtime than your program, and then cannot use your FILE: prefer that function.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_write_to_file(
    bytes: *const c_char,
    length: usize,
    file: *mut c_void,
) -> c_int {
    if file.is_null() || (bytes.is_null() && length > 0) {
        return 1;
    }
    // SAFETY: C passes an open file and an array with its length, and neither is null.
    c_int::from(
        length > 0 && unsafe { libc::fwrite(bytes.cast(), 1, length, file.cast()) } < length,
    )
}

/// A write callback, as the core's writers want it.
pub(crate) struct Sink {
    function: unsafe extern "C" fn(*const c_char, usize, *mut c_void) -> c_int,
    user_data: *mut c_void,
    cancel: Cancel,
    closed_by: Option<queenside_status_code>,
}

impl Sink {
    /// Runs `write`. If it fails because the callback or the token said stop, the result says that,
    /// not that a write failed.
    pub(crate) fn feed<T>(
        callback: queenside_write_fn,
        user_data: *mut c_void,
        cancel: &Cancel,
        write: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let function = required(callback, "write")?;
        let mut sink = Self { function, user_data, cancel: cancel.clone(), closed_by: None };
        let result = write(&mut sink);
        sink.closed_by.map_or(result, |code| Err(Failure::from(code)))
    }
}

/// Writes text with a line break after it.
pub(crate) fn write_lines(sink: &mut Sink, lines: impl Display) -> Result {
    let mut out = BufWriter::new(sink);
    Ok(writeln!(out, "{lines}").and_then(|()| out.flush()).map_err(|_| QUEENSIDE_ERROR_IO)?)
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.closed_by.is_none() && self.cancel.is_cancelled() {
            self.closed_by = Some(QUEENSIDE_CANCELLED);
        }
        if self.closed_by.is_none()
            // SAFETY: C gave this function with this user data, and `bytes` outlives the call.
            && unsafe { (self.function)(bytes.as_ptr().cast(), bytes.len(), self.user_data) } != 0
        {
            self.closed_by = Some(QUEENSIDE_STOPPED);
        }
        match self.closed_by {
            None => Ok(bytes.len()),
            Some(_) => Err(io::ErrorKind::BrokenPipe.into()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
