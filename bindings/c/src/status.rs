//! How a call ends: statuses, their messages, and the one place that catches panics.

use std::any::Any;
use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

use queenside::{Error, ErrorKind};
use queenside_status_code::*;

use crate::numbered::{Numbered, numbered};

/// How a call ended: one of `queenside_status_code`.
pub type queenside_status = i32;

numbered! {
    /// The statuses. From 100 up they are errors.
    queenside_status_code: &'static CStr {
        QUEENSIDE_OK = 0 => c"done",
        /// There is no solution, or no further one.
        QUEENSIDE_NONE = 1 => c"no solution is left",
        /// A callback stopped the call.
        QUEENSIDE_STOPPED = 2 => c"stopped by a callback",
        /// A `queenside_cancel` fired.
        QUEENSIDE_CANCELLED = 3 => c"cancelled",
        /// The time allowed ran out. A solution may still exist.
        QUEENSIDE_TIMED_OUT = 4 => c"timed out",
        QUEENSIDE_ERROR_NULL = 100 => c"null pointer",
        /// An argument, or a combination of arguments, makes no sense.
        QUEENSIDE_ERROR_INVALID = 101 => c"invalid argument",
        /// The result does not fit in the buffer, which is left untouched.
        QUEENSIDE_ERROR_SHORT_BUFFER = 102 => c"buffer too short",
        /// The job is past a documented limit.
        QUEENSIDE_ERROR_LIMIT = 103 => c"past a limit",
        /// A text is malformed or ambiguous.
        QUEENSIDE_ERROR_PARSE = 104 => c"malformed or ambiguous text",
        /// The operating system refused a read, a write or a thread.
        QUEENSIDE_ERROR_IO = 105 => c"input or output failed",
        /// There is too little memory for the job.
        QUEENSIDE_ERROR_OUT_OF_MEMORY = 106 => c"out of memory",
        /// A checkpoint was refused, or checkpoints disagree or are incomplete.
        QUEENSIDE_ERROR_CHECKPOINT = 107 => c"checkpoint refused",
        /// A result failed its own check, or the library has a fault. Please report it.
        QUEENSIDE_ERROR_INTERNAL = 108 => c"internal error",
        /// A GPU is missing, unfit for the job or stopped working, or the library was built without.
        QUEENSIDE_ERROR_DEVICE = 109 => c"device unusable",
    }
}

/// The library's version, such as "1.2.3". The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// What a status means, in a few words. The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_status_message(status: queenside_status) -> *const c_char {
    meaning(status).as_ptr()
}

/// Why this thread's latest call that did not return QUEENSIDE_OK ended as it did: what was wrong,
/// where, and what to do. Never NULL. The text lasts until the thread's next such call.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_last_error() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

fn meaning(status: queenside_status) -> &'static CStr {
    queenside_status_code::meaning(status).unwrap_or(c"unknown status")
}

pub(crate) type Result<T = (), E = Failure> = std::result::Result<T, E>;

/// Any ending but `QUEENSIDE_OK`.
pub struct Failure {
    pub(crate) code: queenside_status_code,
    message: String,
}

impl Failure {
    pub(crate) fn new(code: queenside_status_code, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(QUEENSIDE_ERROR_INVALID, message)
    }

    fn of_panic(payload: &(dyn Any + Send)) -> Self {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let cause = formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("a panic");
        Self::new(QUEENSIDE_ERROR_INTERNAL, format!("internal error: {cause}"))
    }
}

impl From<queenside_status_code> for Failure {
    fn from(code: queenside_status_code) -> Self {
        Self::new(code, meaning(code as queenside_status).to_string_lossy())
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let code = match error.kind() {
            ErrorKind::Invalid => QUEENSIDE_ERROR_INVALID,
            ErrorKind::Limit => QUEENSIDE_ERROR_LIMIT,
            ErrorKind::Parse => QUEENSIDE_ERROR_PARSE,
            ErrorKind::Io => QUEENSIDE_ERROR_IO,
            ErrorKind::OutOfMemory => QUEENSIDE_ERROR_OUT_OF_MEMORY,
            ErrorKind::Cancelled => QUEENSIDE_CANCELLED,
            ErrorKind::TimedOut => QUEENSIDE_TIMED_OUT,
            ErrorKind::Checkpoint => QUEENSIDE_ERROR_CHECKPOINT,
            ErrorKind::Device => QUEENSIDE_ERROR_DEVICE,
            _ => QUEENSIDE_ERROR_INTERNAL,
        };
        Self::new(code, error.to_string())
    }
}

/// A message may quote a user's text, NUL bytes and all.
pub(crate) fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\\0")).unwrap_or_default()
}

/// Runs the body of an exported function.
pub(crate) fn guard(body: impl FnOnce() -> Result) -> queenside_status {
    let failure = match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => return QUEENSIDE_OK as queenside_status,
        Ok(Err(failure)) => failure,
        Err(payload) => Failure::of_panic(&*payload),
    };
    // The message's home is gone if this runs from a destructor as the thread exits.
    let _ = LAST_ERROR.try_with(|last| last.replace(c_string(&failure.message)));
    failure.code as queenside_status
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_with_its_message() {
        let row = std::hint::black_box(9);
        assert_eq!(guard(|| panic!("row {row}\0")), QUEENSIDE_ERROR_INTERNAL as queenside_status);
        LAST_ERROR.with_borrow(|last| assert_eq!(last.as_c_str(), c"internal error: row 9\\0"));
    }
}
