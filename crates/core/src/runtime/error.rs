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
    /// A GPU is missing, unfit for the job, or stopped working.
    Device,
}

/// A failure. Its `Display` form says what was wrong, where, and what to do.
#[derive(Debug)]
pub struct Error(Box<ErrorDetails>);

#[derive(Debug)]
struct ErrorDetails {
    kind: ErrorKind,
    /// This starts with the place, if there is one, and never names an option.
    problem: String,
    advice: Option<Advice>,
    io: Option<io::Error>,
}

/// What to do about a failure that one of the caller's options cures or brought about.
#[derive(Debug)]
struct Advice {
    /// The option goes in the place of `{}`, once with each of its choices.
    words: &'static str,
    option: &'static str,
    choices: Vec<String>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, problem: impl Into<String>) -> Self {
        let problem = harmless(&problem.into());
        Self(Box::new(ErrorDetails { kind, problem, advice: None, io: None }))
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    /// The message names the limit and what to use instead.
    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    /// Refuses a board larger than `most`. `job` has its verb, as in `hint takes`.
    pub(crate) fn if_larger(size: u32, most: u32, job: &str, instead: &str) -> Result<()> {
        let refusal = || Self::limit(format!("{job} boards up to N = {most}; {instead}"));
        if size > most { Err(refusal()) } else { Ok(()) }
    }

    pub(crate) fn checkpoint(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Checkpoint, message)
    }

    pub(crate) fn io(context: impl fmt::Display, cause: io::Error) -> Self {
        let mut error = Self::new(ErrorKind::Io, context.to_string());
        error.0.io = Some(cause);
        error
    }

    /// Adds advice, such as `"pass {}"`, about an option and the values of it that would do.
    pub(crate) fn advise(
        mut self,
        words: &'static str,
        option: &'static str,
        choices: &[&str],
    ) -> Self {
        let choices = choices.iter().map(|choice| harmless(choice)).collect();
        self.0.advice = Some(Advice { words, option, choices });
        self
    }

    /// Puts a place, such as `board.txt:3`, before the message.
    pub(crate) fn at(mut self, place: impl fmt::Display) -> Self {
        self.0.problem.insert_str(0, &harmless(&format!("{place}: ")));
        self
    }

    /// The class of failure.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What was wrong and where. This is the `Display` form without its advice about an
    /// [`option`](Self::option), and without the words of an [`io_error`](Self::io_error).
    pub fn problem(&self) -> &str {
        &self.0.problem
    }

    /// The name of the option that cures this failure or brought it about, such as `queen_sign`.
    pub fn option(&self) -> Option<&'static str> {
        self.0.advice.as_ref().map(|advice| advice.option)
    }

    /// The `Display` form, for a program that spells its options in its own way. `spell` gets an
    /// option's name, and a value if the advice has one.
    ///
    /// ```
    /// let error = queenside::Puzzle::parse("*.\n..").unwrap_err();
    /// let message = error.message(|name, value| format!("--{name} {}", value.unwrap_or("")));
    /// assert!(message.ends_with("; pass --star queen or --star blocked"));
    /// ```
    pub fn message(&self, spell: impl Fn(&str, Option<&str>) -> String) -> String {
        let mut message = self.0.problem.clone();
        if let Some(refusal) = &self.0.io {
            message += &format!(": {refusal}");
        }
        if let Some(Advice { words, option, choices }) = &self.0.advice {
            let settings = choices.iter().map(|choice| spell(option, Some(choice)));
            let settings = settings.reduce(|all, next| format!("{all} or {next}"));
            message += "; ";
            message += &words.replace("{}", &settings.unwrap_or_else(|| spell(option, None)));
        }
        message
    }

    /// The operating system's error behind an [`ErrorKind::Io`].
    pub fn io_error(&self) -> Option<&io::Error> {
        self.0.io.as_ref()
    }
}

/// Messages quote files and their names, whose control characters a terminal would obey.
pub(super) fn harmless(text: &str) -> String {
    let escaped = |sign: char| {
        if sign.is_control() { sign.escape_default().to_string() } else { sign.to_string() }
    };
    text.chars().map(escaped).collect()
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(|option, value| match value {
            Some(value) => format!("{option} = {value}"),
            None => format!("the option {option}"),
        }))
    }
}

impl std::error::Error for Error {}
