//! The types that every engine, format and verb shares.

mod cancel;
mod error;
pub(crate) mod memory;
mod method;
mod progress;
mod puzzle;
mod remainder;
mod solution;
mod square;

pub use cancel::Cancel;
pub use error::{Error, ErrorKind, Result};
pub use method::Method;
pub use progress::Progress;
pub use puzzle::{Conflict, IntoPuzzle, Puzzle};
pub(crate) use remainder::Remainder;
pub use solution::Solution;
pub use square::{Diagonal, Square};
