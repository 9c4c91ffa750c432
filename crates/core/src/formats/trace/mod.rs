//! Writes traces as text, as JSON and as a web page. docs/textbook.md describes every form.

pub(crate) mod packed;
pub(crate) mod page;
mod prose;

use crate::runtime::names::name_variants;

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
    /// Only the last line of the text.
    Totals,
}

name_variants!(TraceFormat, "unknown trace format {:?}", {
    Text => "text",
    Jsonl => "jsonl",
    Html => "html",
    Totals => "totals",
});
