//! Boards as text, in and out. docs/formats.md describes every form.

mod algebraic;
mod hint;
mod markup;
mod object;
mod options;
pub(crate) mod picture;
mod read;
#[cfg(any(test, feature = "serde"))]
mod serde_types;
mod table;
pub(crate) mod trace;
mod write;

pub use options::{Format, Star};
pub use read::Reader;
pub use write::Writer;
