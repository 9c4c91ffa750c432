//! The one place that chooses what computes the units of the classical empty board.

mod engine;
mod mixed;
mod routes;
mod sampling;
#[cfg(test)]
mod tests;
mod worker;

pub use engine::Engine;

use crate::runtime::Device;
use crate::runtime::vector::VectorPath;
use crate::units::Backend;

/// Names the back end that a count with these options gets, wherever its tasks run.
pub(super) fn name(engine: Engine, device: Device) -> &'static str {
    match (device, engine) {
        (Device::Gpu | Device::Adapter(_), _) => Device::GPU_ENGINE,
        (Device::Cpu, Engine::Auto) => "colour-split",
        (Device::Cpu, Engine::Joins) => "joins",
        (Device::Cpu, Engine::Strips) => "strips",
    }
}

/// The fastest back end for a board of a size that the scheme takes.
pub(super) fn choose(size: u32, path: VectorPath) -> Box<dyn Backend> {
    of_engine(Engine::Auto, size, path)
}

/// The fastest back end that keeps to one engine.
pub(super) fn of_engine(engine: Engine, size: u32, path: VectorPath) -> Box<dyn Backend> {
    Box::new(mixed::Mixed::new(engine, size, path))
}
