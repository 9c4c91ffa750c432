//! The one place that chooses what computes the units of the classical empty board.

mod engine;
mod mixed;
mod routes;
mod sampling;
#[cfg(test)]
mod tests;
mod worker;

pub use engine::Engine;

use crate::runtime::vector::VectorPath;
use crate::units::Backend;

/// Every back end splits the board by colour, so this also names a count whose tasks ran elsewhere.
pub(super) const COLOUR_SPLIT: &str = "colour-split";

/// The fastest back end for a board of a size that the scheme takes.
pub(super) fn choose(size: u32, path: VectorPath) -> Box<dyn Backend> {
    of_engine(Engine::Auto, size, path)
}

/// The fastest back end that keeps to one engine.
pub(super) fn of_engine(engine: Engine, size: u32, path: VectorPath) -> Box<dyn Backend> {
    Box::new(mixed::Mixed::new(engine, size, path))
}
