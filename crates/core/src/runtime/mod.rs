//! What any long computation needs, and which knows nothing of queens.

mod call;
mod cancel;
mod clock;
mod device;
mod error;
pub(crate) mod memory;
pub(crate) mod names;
mod pace;
mod progress;
mod random;
mod threads;
pub(crate) mod vector;
mod watch;
mod workers;

pub(crate) use call::{Call, CallOptions, OnProgress, call_setters};
pub use cancel::Cancel;
pub(crate) use clock::Instant;
pub use device::{Adapter, Device};
pub(crate) use error::Warn;
pub use error::{Cause, Error, ErrorKind, Result};
pub(crate) use pace::{Pace, Reporter};
pub use progress::Progress;
pub(crate) use random::{Random, Scatter};
pub(crate) use threads::Threads;
pub(crate) use watch::Watch;
pub(crate) use workers::Workers;
