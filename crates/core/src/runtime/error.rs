//! The one error type.

use std::{fmt, io};

/// The result of every fallible call in this crate.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Hears of trouble that does not stop the call.
pub(crate) type Warn<'a> = dyn FnMut(&str) + 'a;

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
    /// A GPU is missing, unfit for the job, or stopped working.
    Device,
}

/// A failure that one of the caller's options cures or brought about.
///
/// The command, C and Python each spell their options differently, so the library names the cause
/// and leaves the advice to them. A program with options of its own can do the same:
///
/// ```
/// use queenside::{Cause, Puzzle};
///
/// let error = Puzzle::parse("*.\n..").unwrap_err();
/// let message = match error.known_cause() {
///     Some(Cause::AmbiguousStar) => format!("{}; see Settings", error.problem()),
///     _ => error.to_string(),
/// };
/// assert_eq!(message, "line 1: '*' can mean a queen or a blocked square; see Settings");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// A grid has a `*`, and [`Reader::star`](crate::Reader::star) did not say what it means.
    AmbiguousStar,
    /// [`Reader::diagonals`](crate::Reader::diagonals) was set for a text that lists no diagonals.
    NoDiagonals,
    /// [`Reader::diagonals`](crate::Reader::diagonals) asked for more than the text lists.
    #[non_exhaustive]
    TooFewDiagonals {
        /// How many diagonals were asked for.
        wanted: usize,
        /// How many diagonals the text lists.
        listed: usize,
    },
    /// The [`Device`](crate::Device) that was asked for is missing, or stopped working.
    UnusableDevice,
    /// Only the CPU can do this job, and another [`Device`](crate::Device) was asked for.
    CpuOnly,
    /// A GPU gave a wrong result, so the [`Device`](crate::Device) is not to be trusted.
    Miscount,
    /// A grid does not show which of its signs is a queen, and
    /// [`Reader::queen_sign`](crate::Reader::queen_sign) did not say.
    #[non_exhaustive]
    AmbiguousSign {
        /// The sign that is most likely a queen.
        sign: char,
    },
    /// Numbers could count from 0 or from 1, and [`Reader::base`](crate::Reader::base) did not say.
    AmbiguousBase,
    /// A text seems to be for other rules than the classic ones, and neither it nor
    /// [`Reader::rules`](crate::Reader::rules) names them.
    AmbiguousRules,
}

impl Cause {
    /// Says what to do, in terms of this crate's own options.
    fn advice(&self) -> &'static str {
        match self {
            Self::AmbiguousStar => "say which with Reader::star",
            Self::AmbiguousSign { .. } => "say which sign is a queen with Reader::queen_sign",
            Self::AmbiguousBase => "say which with Reader::base",
            Self::AmbiguousRules => "name the rules with Reader::rules",
            Self::NoDiagonals => "leave out Reader::diagonals",
            Self::TooFewDiagonals { .. } => "pass a smaller number to Reader::diagonals",
            Self::UnusableDevice => "use Device::Cpu, or an adapter that devices() lists",
            Self::CpuOnly => "use Device::Cpu",
            Self::Miscount => "count again on another Device",
        }
    }
}

/// A failure. Its `Display` form says what was wrong, where, and what to do.
#[derive(Debug)]
pub struct Error(Box<ErrorDetails>);

#[derive(Debug)]
struct ErrorDetails {
    kind: ErrorKind,
    /// This starts with the place, if there is one, and never names an option.
    problem: String,
    /// This many bytes of `problem` are the place and its colon, as in `board.txt:3: `.
    place_length: usize,
    cause: Option<Cause>,
    io: Option<io::Error>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, problem: impl Into<String>) -> Self {
        let problem = problem.into();
        Self(Box::new(ErrorDetails { kind, problem, place_length: 0, cause: None, io: None }))
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    /// The message names the limit and what to use instead.
    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    pub(crate) fn checkpoint(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Checkpoint, message)
    }

    pub(crate) fn io(context: impl fmt::Display, cause: io::Error) -> Self {
        let mut error = Self::new(ErrorKind::Io, context.to_string());
        error.0.io = Some(cause);
        error
    }

    /// Adds the cause from which each caller words its advice.
    pub(crate) fn because(mut self, cause: Cause) -> Self {
        self.0.cause = Some(cause);
        self
    }

    /// Puts a place, such as `board.txt:3`, before the message.
    pub(crate) fn at(mut self, place: impl fmt::Display) -> Self {
        let place = format!("{place}: ");
        self.0.problem.insert_str(0, &place);
        self.0.place_length += place.len();
        self
    }

    /// The class of failure.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause, if the advice for this failure depends on how the caller spells its options.
    pub fn known_cause(&self) -> Option<&Cause> {
        self.0.cause.as_ref()
    }

    /// What was wrong and where. This is the `Display` form without its advice for a
    /// [`known_cause`](Self::known_cause), and without the words of an [`io_error`](Self::io_error).
    pub fn problem(&self) -> &str {
        &self.0.problem
    }

    /// A message in the caller's own `words`, after the file and line if the failure has them.
    pub fn restate(&self, words: impl fmt::Display) -> String {
        format!("{}{words}", &self.0.problem[..self.0.place_length])
    }

    /// The operating system's error behind an [`ErrorKind::Io`].
    pub fn io_error(&self) -> Option<&io::Error> {
        self.0.io.as_ref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.problem())?;
        if let Some(refusal) = self.io_error() {
            write!(f, ": {refusal}")?;
        }
        self.known_cause().map_or(Ok(()), |cause| write!(f, "; {}", cause.advice()))
    }
}

impl std::error::Error for Error {}
