//! Boards as SVG. docs/formats.md describes the pictures.

mod board;
mod canvas;
mod heat;
mod input;
mod marks;
mod pieces;
mod regions;
mod sheet;
mod single;
mod style;

pub(crate) use heat::ShadedBoard;
pub(crate) use regions::region_colour;
pub(crate) use sheet::Listing;
pub use sheet::Sheet;
pub use single::Picture;
pub(crate) use style::QUEEN_OUTLINE;
