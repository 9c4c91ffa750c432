//! The choice of search.

use crate::runtime::names::named_enum;

named_enum! {
    /// How to search. Every method gives the same answers in the same order.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Method else "unknown method {:?}" {
        /// The fastest engine for the job.
        #[default]
        Auto = "auto",
        /// The textbook recursion over a two-dimensional board.
        Recursive = "recursive",
        /// The textbook search with an explicit stack.
        Stack = "stack",
    }
}
