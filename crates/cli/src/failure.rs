//! How a command ends early.

use std::io;

use queenside::{Cause, Error, ErrorKind};

use crate::status::Status;
use crate::{interrupt, output};

pub type CommandResult<T = Status> = Result<T, Failure>;

/// An early end, with what to say about it, if anything.
#[derive(Debug)]
pub struct Failure {
    status: Status,
    message: Option<String>,
}

impl Failure {
    pub fn bad_input(message: impl Into<String>) -> Self {
        Self { status: Status::BadInput, message: Some(message.into()) }
    }

    /// A closed pipe is no error: the reader of the output has all that it wants.
    pub fn closed_pipe() -> Self {
        Self { status: Status::Done, message: None }
    }

    pub fn is_closed_pipe(&self) -> bool {
        self.status == Status::Done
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

/// Words an error, with its advice in terms of the command's flags.
fn message(error: &Error) -> String {
    match error.known_cause() {
        Some(Cause::AmbiguousStar) => {
            format!("{}; pass --star queen or --star blocked", error.problem())
        }
        Some(Cause::AmbiguousSign { sign, .. }) => {
            let quote = if sign.is_alphanumeric() { "" } else { "'" };
            format!("{}; if so, pass --queen-sign {quote}{sign}{quote}", error.problem())
        }
        Some(Cause::AmbiguousBase) => format!("{}; pass --base 0 or --base 1", error.problem()),
        Some(Cause::AmbiguousRules) => format!("{}; name the rules with --rules", error.problem()),
        Some(Cause::NoDiagonals) => {
            error.restate("--diagonals D needs a list named diags, and there is none")
        }
        Some(Cause::TooFewDiagonals { wanted, listed, .. }) => error.restate(format_args!(
            "--diagonals {wanted} asks for more than the {listed} listed here"
        )),
        Some(Cause::UnusableDevice) => format!(
            "{}; leave out --device to count on the CPU, or see `queenside devices`",
            error.problem()
        ),
        Some(Cause::CpuOnly) => format!("{}; leave out --device", error.problem()),
        Some(Cause::Miscount) => format!("{}; count again with another --device", error.problem()),
        _ => error.to_string(),
    }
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
