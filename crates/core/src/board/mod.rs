//! Boards, and what is said about them: the types that every engine, format and verb shares.

mod attacks;
mod base;
mod hint;
mod line_set;
mod method;
mod missing_rows;
mod openings;
mod puzzle;
mod regions;
mod remainder;
mod rules;
mod solution;
mod square;
mod step;
mod threats;
mod totals;
mod verdict;

pub(crate) use attacks::for_each_attack;
pub use base::Base;
pub use hint::{Hint, Multiplicity};
pub(crate) use line_set::LineSet;
pub use method::Method;
pub(crate) use missing_rows::MissingRows;
pub(crate) use openings::Openings;
pub(crate) use puzzle::Kind;
pub use puzzle::{Conflict, IntoPuzzle, Puzzle};
pub(crate) use remainder::Remainder;
pub(crate) use rules::Attacks;
pub use rules::Rules;
pub use solution::Solution;
pub(crate) use solution::{board_size, queens_of};
pub use square::{Diagonal, Square};
pub use step::{Event, Reason, Step};
pub(crate) use threats::Threats;
pub use totals::Totals;
pub use verdict::Verdict;
