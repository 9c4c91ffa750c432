//! The types that every engine, format and verb shares.

mod attacks;
mod cancel;
mod error;
mod line_set;
pub(crate) mod memory;
mod method;
mod openings;
mod progress;
mod puzzle;
mod remainder;
mod solution;
mod square;
mod step;
mod table;
mod totals;
mod verdict;
mod watch;

pub(crate) use attacks::for_each_attack;
pub use cancel::Cancel;
pub use error::{Error, ErrorKind, Result};
pub(crate) use line_set::{Diagonals, LineSet};
pub use method::Method;
pub(crate) use openings::Openings;
pub use progress::Progress;
pub use puzzle::{Conflict, IntoPuzzle, Puzzle};
pub(crate) use remainder::Remainder;
pub use solution::Solution;
pub(crate) use solution::{board_size, queens_of};
pub use square::{Diagonal, Square};
pub use step::{Event, Reason, Step};
pub(crate) use table::Table;
pub use totals::Totals;
pub use verdict::Verdict;
pub(crate) use watch::Watch;
