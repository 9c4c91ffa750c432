//! The choice of search.

use std::fmt;
use std::str::FromStr;

use crate::runtime::{Error, Result};

/// How to search. Every method gives the same answers in the same order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The fastest engine for the job.
    #[default]
    Auto,
    /// The textbook recursion over a two-dimensional board.
    Recursive,
    /// The textbook search with an explicit stack.
    Stack,
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "auto" => Ok(Self::Auto),
            "recursive" => Ok(Self::Recursive),
            "stack" => Ok(Self::Stack),
            _ => Err(Error::invalid(format!(
                "unknown method {name:?}; use auto, recursive or stack"
            ))),
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Auto => "auto",
            Self::Recursive => "recursive",
            Self::Stack => "stack",
        })
    }
}
