//! Boards as text, in and out. docs/formats.md describes every form.

mod algebraic;
mod options;
mod read;
mod write;

pub use options::{Base, Format, Star};
pub use read::Reader;
pub use write::Writer;
