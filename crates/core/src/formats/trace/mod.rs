//! Writes traces as text, as JSON and as a web page. docs/trace.md describes every form.

pub(crate) mod jsonl;
pub(crate) mod page;
pub(crate) mod prose;

use std::fmt;
use std::str::FromStr;

use crate::runtime::{Error, Result};

/// How to write a trace.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TraceFormat {
    /// A step a line, indented by depth, and then the totals.
    #[default]
    Text,
    /// A JSON object a line, the last with the totals.
    Jsonl,
    /// One self-contained web page that plays both methods side by side.
    Html,
}

impl FromStr for TraceFormat {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "text" => Ok(Self::Text),
            "jsonl" => Ok(Self::Jsonl),
            "html" => Ok(Self::Html),
            _ => Err(Error::invalid(format!(
                "unknown trace format {name:?}; use text, jsonl or html"
            ))),
        }
    }
}

impl fmt::Display for TraceFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Text => "text",
            Self::Jsonl => "jsonl",
            Self::Html => "html",
        })
    }
}
