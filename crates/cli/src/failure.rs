//! How a command ends early.

use std::io;

use queenside::{Error, ErrorKind};

use crate::status::Status;
use crate::{interrupt, output};

pub type CommandResult<T = Status> = Result<T, Failure>;

/// An early end, with what to say about it, if anything.
#[derive(Debug)]
pub struct Failure {
    status: Status,
    pub message: Option<String>,
}

impl Failure {
    pub fn bad_input(message: impl Into<String>) -> Self {
        Self { status: Status::BadInput, message: Some(message.into()) }
    }

    /// A closed pipe is no error: the reader of the output has all that it wants.
    pub fn closed_pipe() -> Self {
        Self { status: Status::Done, message: None }
    }

    pub fn report(self) -> Status {
        if let Some(message) = self.message {
            output::note(message);
        }
        self.status
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error.kind() {
            ErrorKind::Cancelled if interrupt::was_signalled() => {
                Self { status: Status::Interrupted, message: None }
            }
            // The command cancels only on a signal or on a closed pipe.
            ErrorKind::Cancelled => Self::closed_pipe(),
            ErrorKind::Io if error.io_error().is_some_and(is_closed_pipe) => Self::closed_pipe(),
            ErrorKind::TimedOut => Self { status: Status::GaveUp, message: Some(message(&error)) },
            _ => Self::bad_input(message(&error)),
        }
    }
}

/// Prints the words of a verdict. The exit status tells it too, whether or not anybody reads them.
pub fn print_verdict(words: &str) -> CommandResult<()> {
    output::line(words)
        .or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error.into()) })
}

/// Words an error, with its advice in terms of the command's flags.
fn message(error: &Error) -> String {
    error.message(|option, value| {
        let flag = format!("--{}", option.replace('_', "-"));
        match value {
            Some(word) if word.chars().all(char::is_alphanumeric) => format!("{flag} {word}"),
            Some(sign) => format!("{flag} '{sign}'"),
            None => flag,
        }
    })
}

/// The command itself does no input or output but writing its results.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if is_closed_pipe(&error) {
            return Self::closed_pipe();
        }
        Self::bad_input(format!("cannot write the output: {error}"))
    }
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}
