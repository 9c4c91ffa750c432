//! Count, list, find and trace N-Queens solutions.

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
