//! Boards as text, in and out. docs/formats.md describes every form.

mod algebraic;
mod explanation;
mod hint;
mod markup;
mod object;
mod options;
pub(crate) mod picture;
mod puzz_link;
mod puzzle_set;
mod read;
mod report;
mod rooms;
#[cfg(any(test, feature = "serde"))]
mod serde_types;
pub(crate) mod trace;
mod verdict;
mod write;

pub use options::{Format, Star};
pub(crate) use puzzle_set::PuzzleSet;
pub use read::{Cell, Reader};
pub(crate) use report::json;
pub use report::{Labels, Report, WriteReport};
pub use write::Writer;
