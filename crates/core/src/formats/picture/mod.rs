//! Boards as SVG. docs/formats.md describes the pictures.

mod board;
mod canvas;
mod heat;
mod input;
mod marks;
mod page;
mod pieces;
mod regions;
mod set;
mod sheet;
mod single;
mod steps;
mod style;

pub(crate) use heat::draw_heat;
pub(crate) use regions::{region_colour, region_name};
pub(crate) use set::draw_set;
pub use sheet::Sheet;
pub use single::Picture;
pub(crate) use steps::draw_steps;
pub(crate) use style::QUEEN_OUTLINE;
