//! What any long computation needs, and which knows nothing of queens.

mod accessors;
mod cancel;
mod clock;
mod control;
mod device;
mod error;
pub(crate) mod memory;
pub(crate) mod names;
mod progress;
mod random;
mod threads;
pub(crate) mod vector;
mod watch;
mod workers;

pub(crate) use accessors::{getters, setters};
pub use cancel::Cancel;
pub(crate) use clock::Instant;
pub use control::Control;
pub(crate) use control::{Call, Warn, control_setters};
#[cfg(feature = "gpu")]
pub(crate) use device::host_name;
pub(crate) use device::host_tag;
pub use device::{Adapter, Device};
pub use error::{Error, ErrorKind, Result};
pub use progress::Progress;
pub(crate) use progress::{Meter, OnProgress, Pace};
pub(crate) use random::{Random, are_coprime};
pub(crate) use threads::Threads;
pub(crate) use watch::Watch;
pub(crate) use workers::Workers;
