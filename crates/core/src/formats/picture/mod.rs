//! Boards as SVG. docs/trace.md describes the pictures.

mod board;
mod canvas;
mod input;
mod pieces;
mod sheet;
mod single;
mod style;

pub use sheet::Sheet;
pub use single::Picture;
pub(crate) use style::QUEEN_OUTLINE;
