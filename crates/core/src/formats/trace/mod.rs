//! Writes traces as text, as JSON and as a web page. docs/textbook.md describes every form.

pub(crate) mod packed;
pub(crate) mod page;
mod prose;

use crate::runtime::names::named_enum;

named_enum! {
    /// How to write a trace.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum TraceFormat else "unknown trace format {:?}" {
        /// A step a line, indented by depth, and then the totals.
        #[default]
        Text = "text",
        /// A JSON object a line, the last with the totals.
        Jsonl = "jsonl",
        /// One self-contained web page that plays both methods side by side.
        Html = "html",
        /// Only the last line of the text.
        Totals = "totals",
    }
}
