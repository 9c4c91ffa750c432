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
//! a size or a [`Puzzle`], and has a builder for its options:
//!
//! | job | plain | with options |
//! | --- | --- | --- |
//! | count the solutions | [`count`] | [`Count`] |
//! | list them | [`solutions`] | [`List`] |
//! | find one | [`find`] | [`Find`] |
//! | check a board | [`check`] | [`Check`] |
//! | follow a textbook search step by step | [`trace`] | [`Tracer`] |
//! | predict a long count | [`estimate`] | [`Estimator`] |
//! | add up checkpoints | [`merge`] | [`Merge`] |
//!
//! [`Reader`] and [`Writer`] handle files, [`Picture`] draws, and [`Cancel`] stops any long call.

// Imports run one way, from the top of this list down.

// The public verbs.
mod verbs;

// What the counting verbs share.
mod long_run;

// The engines. None imports another.
mod colour_split;
mod construct;
mod search;
mod textbook;

// Formats, in and out.
mod picture;
mod playback;
mod text;

// The words that all of the above share.
mod vocabulary;

pub use picture::{Picture, Sheet};
pub use playback::TraceFormat;
pub use text::{Base, Format, Reader, Star, Writer};
pub use verbs::check::{Check, check};
pub use verbs::count::{Count, Counted, Plan, Task, TaskResult, TaskRunner, count};
pub use verbs::estimate::{Estimate, Estimator, estimate};
pub use verbs::find::{Find, find};
pub use verbs::merge::{Merge, merge};
pub use verbs::solutions::{List, Solutions, solutions};
pub use verbs::trace::{Trace, Tracer, trace};
pub use vocabulary::{
    Cancel, Conflict, Diagonal, Error, ErrorKind, Event, IntoPuzzle, Method, Progress, Puzzle,
    Reason, Result, Solution, Square, Step, Totals, Verdict,
};

#[cfg(test)]
#[path = "../tests/api/published.rs"]
mod published;
