//! Text on its way to C.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use queenside::{Control, Labels, Report};

use crate::prelude::*;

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

/// A write callback, as the core's writers want it. It refuses more once the call's token has fired.
pub(crate) struct Sink<'a> {
    function: unsafe extern "C" fn(*const c_char, usize, *mut c_void) -> c_int,
    user_data: *mut c_void,
    call: &'a Call<'a>,
}

/// Runs a call that writes. If the token closes the sink, the ending says why it fired.
pub(crate) fn stream<'a, T>(
    call: &'a Call,
    write: queenside_write_fn,
    user_data: *mut c_void,
    work: impl FnOnce(Sink<'a>, Control<'a>) -> Result<T>,
) -> Result<T> {
    let sink = Sink { function: required(write, "write")?, user_data, call };
    call.run(|control| {
        work(sink, control).map_err(|failure| call.cancel.poll().err().map_or(failure, Into::into))
    })
}

/// Has the core write a report in the format of this name.
pub(crate) fn write_report(
    report: &impl Report,
    format: &str,
    options: Option<&queenside_options>,
    write: queenside_write_fn,
    user_data: *mut c_void,
) -> Result {
    let call = Call::new(options);
    let labels = Labels::new(call.option("base").unwrap_or_default());
    stream(&call, write, user_data, |sink, _| sink.lines(report.write(format, &labels)?))
}

impl Sink<'_> {
    /// Writes text with a line break after it.
    pub(crate) fn lines(self, lines: impl Display) -> Result {
        let mut out = BufWriter::new(self);
        Ok(writeln!(out, "{lines}").and_then(|()| out.flush()).map_err(|_| QUEENSIDE_ERROR_IO)?)
    }
}

impl Write for Sink<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // SAFETY: C gave this function with this user data, and `bytes` outlives the call.
        let send =
            || unsafe { (self.function)(bytes.as_ptr().cast(), bytes.len(), self.user_data) };
        if self.call.cancel.is_cancelled() || self.call.ask(send).is_err() {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
