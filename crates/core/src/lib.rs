//! Count, list, find and trace N-Queens solutions.
//!
//! ```
//! use queenside::{List, Method, Puzzle};
//!
//! assert_eq!(queenside::count(12)?, 14_200);
//!
//! // Lazily and in order, here by the textbook's explicit stack.
//! let first = List::new(4).method(Method::Stack).run()?.next().unwrap();
//! assert_eq!(first.columns(), [1, 3, 0, 2]);
//!
//! // A large board with a queen already on it.
//! let puzzle = Puzzle::new(1000)?.with_queens([(0, 500)])?;
//! assert_eq!(queenside::find(&puzzle)?.unwrap().columns()[0], 500);
//! # Ok::<(), queenside::Error>(())
//! ```
//!
//! Row 0 is the top and column 0 the left. A [`Solution`] is the column of each row. Each job takes
//! a size or a [`Puzzle`]. It is a function for the plain case, such as [`count`], and a builder for
//! the options, such as [`Count`]. Every builder takes a [`Control`] of threads, cancelling, a
//! time-out and progress, and a result that is more than a number is a [`Report`].
//!
//! To learn the problem, read the two textbook methods, which are written as a tutorial:
//! [by recursion](../src/queenside/textbook/recursive.rs.html) and
//! [with an explicit stack](../src/queenside/textbook/stack.rs.html). [`Method`] selects them.
//!
//! [`Reader`] and [`Writer`] handle files, and [`Picture`] draws.

// Imports run one way, from the top of this list down.

mod verbs;

mod long_run;

mod textbook;

mod engines;

mod units;

mod formats;

mod board;

mod runtime;

pub use board::{
    Argument, Deduction, Difficulty, Ending, Explanation, Family, Flaw, Generated, Mark, Mistake,
    Refutation, SquareGroup,
};
pub use board::{
    AsColumns, Base, Conflict, Diagonal, Event, Hint, IntoPuzzle, Method, Multiplicity, Puzzle,
    Reason, Rules, Solution, Square, Step, Symmetry, Totals, Until, Verdict,
};
pub use formats::picture::{Picture, Sheet};
pub use formats::trace::TraceFormat;
pub use formats::{Cell, Format, Labels, Reader, Report, Star, WriteReport, Writer};
pub use long_run::{Task, TaskResult};
pub use runtime::{Adapter, Cancel, Control, Device, Error, ErrorKind, Progress, Result};
#[doc(hidden)]
pub use textbook::Replay;
pub use verbs::approximate::{Approximation, Approximator, approximate};
pub use verbs::backends::{Engine, devices};
pub use verbs::check::{Check, check};
pub use verbs::count::{Count, Counted, Plan, TaskRunner, count};
pub use verbs::estimate::{Estimate, Estimator, estimate};
pub use verbs::explain::{Explainer, explain};
pub use verbs::explore::heatmap::{Heatmap, Heatmapper, heatmap};
pub use verbs::explore::rank::{Ranker, rank};
pub use verbs::explore::sample::{Sampler, Samples, sample};
pub use verbs::find::{Find, find};
pub use verbs::generate::{Generator, generate};
pub use verbs::hint::{Hinter, hint};
pub use verbs::merge::{Merge, Merged, merge};
pub use verbs::pairs::{PairCounter, attacking_pairs};
pub use verbs::solutions::{List, Solutions, solutions};
pub use verbs::trace::{Trace, Tracer, trace};

#[cfg(test)]
#[path = "../tests/api/published.rs"]
mod published;
