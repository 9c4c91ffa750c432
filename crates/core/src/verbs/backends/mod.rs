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

#[cfg(feature = "gpu")]
use crate::engines::gpu;
use crate::runtime::vector::VectorPath;
use crate::runtime::{Adapter, Device, Result, Warn};
use crate::units::Backend;

/// Lists the GPU adapters, in the order that [`Device::Adapter`] numbers them.
///
/// Hardware comes before software, and a card is listed once. Without a GPU or a driver the list is
/// empty. The call fails in a build without the `gpu` feature, and in a child that was forked from
/// a process that had listed or used the GPUs.
pub fn devices() -> Result<Vec<Adapter>> {
    gpu::list_adapters()
}

/// The back end for an empty board of a size that the scheme takes.
///
/// The CPU keeps what a GPU cannot do, and recounts some of the rest. An estimate records nothing,
/// and has no time to wait for that.
pub(super) fn open(
    size: u32,
    engine: Engine,
    device: Device,
    is_estimate: bool,
    warn: &mut Warn,
) -> Result<Box<dyn Backend>> {
    let mut cpu = Box::new(Cpu::new(size, engine, VectorPath::fastest()));
    cpu.may_estimate = is_estimate && device == Device::Cpu;
    if device == Device::Cpu { Ok(cpu) } else { gpu::open(device, cpu, !is_estimate, warn) }
}

#[cfg(not(feature = "gpu"))]
mod gpu {
    use super::*;

    pub fn list_adapters() -> Result<Vec<Adapter>> {
        not_built()
    }

    pub fn open(_: Device, _: Box<dyn Backend>, _: bool, _: &mut Warn) -> Result<Box<dyn Backend>> {
        not_built()
    }

    fn not_built<T>() -> Result<T> {
        let message = "this build of queenside has no GPU support; build it with the cargo feature \
                       gpu, or the CMake option QUEENSIDE_GPU";
        Err(crate::Error::new(crate::ErrorKind::Device, message))
    }
}
