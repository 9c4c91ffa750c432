//! The one error type.

use std::{fmt, io};

/// The result of every fallible call in this crate.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, for a program to branch on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument, or a combination of arguments, makes no sense.
    Invalid,
    /// The job is past a documented limit.
    Limit,
    /// A text is malformed or ambiguous.
    Parse,
    /// The operating system refused a read, a write or a thread.
    Io,
    /// There is too little memory for the job.
    OutOfMemory,
    /// A [`Cancel`](crate::Cancel) token fired.
    Cancelled,
    /// The time allowed ran out. A solution may still exist.
    TimedOut,
    /// A checkpoint was refused, or checkpoints disagree or are incomplete.
    Checkpoint,
    /// A result failed its own consistency check, and is withheld.
    Internal,
}

/// A failure. Its `Display` form says what was wrong, where, and what to do.
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    message: String,
    io: Option<io::Error>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details { kind, message, io: None }))
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    /// The message names the limit and what to use instead.
    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    pub(crate) fn io(context: impl fmt::Display, cause: io::Error) -> Self {
        let mut error = Self::new(ErrorKind::Io, format!("{context}: {cause}"));
        error.0.io = Some(cause);
        error
    }

    /// The class of failure.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The operating system's error behind an [`ErrorKind::Io`].
    pub fn io_error(&self) -> Option<&io::Error> {
        self.0.io.as_ref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}
