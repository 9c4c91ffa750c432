//! The choice of search.

use crate::runtime::names::name_variants;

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

name_variants!(Method, "unknown method {:?}", {
    Auto => "auto",
    Recursive => "recursive",
    Stack => "stack",
});
