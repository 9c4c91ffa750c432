//! The GPUs of this machine, and putting a count on them.

use crate::runtime::{Adapter, Device, Result, Warn};
use crate::units::Backend;

/// Lists the GPU adapters, in the order that [`Device::Adapter`] numbers them.
///
/// Hardware comes before software, and a card is listed once. Without a GPU or a driver the list is
/// empty. The call fails in a build without the `gpu` feature, and in a child that was forked from
/// a process that had listed or used the GPUs.
pub fn devices() -> Result<Vec<Adapter>> {
    gpus::list_adapters()
}

/// Moves the work of `cpu` to `device`. The CPU keeps what a GPU cannot do, and may recount some of
/// the rest. An estimate records nothing, and has no time to wait for that.
pub(super) fn move_to(
    device: Device,
    cpu: Box<dyn Backend>,
    has_recounts: bool,
    warn: &mut Warn,
) -> Result<Box<dyn Backend>> {
    if device == Device::Cpu { Ok(cpu) } else { gpus::open(device, cpu, has_recounts, warn) }
}

#[cfg(feature = "gpu")]
use crate::engines::gpu as gpus;

#[cfg(not(feature = "gpu"))]
mod gpus {
    use crate::runtime::{Adapter, Device, Error, ErrorKind, Result, Warn};
    use crate::units::Backend;

    pub fn list_adapters() -> Result<Vec<Adapter>> {
        Err(not_built())
    }

    pub fn open(_: Device, _: Box<dyn Backend>, _: bool, _: &mut Warn) -> Result<Box<dyn Backend>> {
        Err(not_built())
    }

    fn not_built() -> Error {
        let message = "this build of queenside has no GPU support; build it with the cargo feature \
                       gpu, or the CMake option QUEENSIDE_GPU";
        Error::new(ErrorKind::Device, message)
    }
}
