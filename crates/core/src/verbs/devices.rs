//! The GPUs of this machine, and putting a count on them.

use crate::runtime::{Adapter, Device, Error, Result};
use crate::units::Backend;

/// Lists the GPU adapters, in the order that [`Device::Adapter`] numbers them.
///
/// Hardware comes before software, and a card is listed once. Without a GPU or a driver the list is
/// empty. The call fails in a build without the `gpu` feature, and in a child that was forked from
/// a process that had used a GPU.
pub fn devices() -> Result<Vec<Adapter>> {
    Err(not_built())
}

/// Moves the work of `cpu` to `device`. The CPU keeps what a GPU cannot do, and checks the rest.
pub(super) fn move_to(device: Device, cpu: Box<dyn Backend>) -> Result<Box<dyn Backend>> {
    if device == Device::Cpu { Ok(cpu) } else { Err(not_built()) }
}

fn not_built() -> Error {
    let message = "this build of queenside has no GPU support; build it with the cargo feature \
                   gpu, or the CMake option QUEENSIDE_GPU";
    Error::new(crate::runtime::ErrorKind::Device, message)
}
