//! The one place that chooses what computes the units of a classical board.

mod cpu;
mod engine;
mod routes;
mod sampling;
mod strips;
#[cfg(test)]
mod tests;

pub(crate) use cpu::Cpu;
pub use engine::Engine;

use super::devices;
use crate::runtime::vector::VectorPath;
use crate::runtime::{Device, Result, Warn};
use crate::units::Backend;

/// The back end for an empty board of a size that the scheme takes.
pub(super) fn open(
    size: u32,
    engine: Engine,
    device: Device,
    warn: &mut Warn,
) -> Result<Box<dyn Backend>> {
    devices::move_to(device, Box::new(Cpu::new(size, engine, VectorPath::fastest())), true, warn)
}

/// The fastest back end for such a board on the CPU.
pub(crate) fn choose(size: u32, path: VectorPath) -> Box<dyn Backend> {
    Box::new(Cpu::new(size, Engine::Auto, path))
}
