//! What any long computation needs, and which knows nothing of queens.

mod cancel;
mod error;
pub(crate) mod memory;
pub(crate) mod names;
mod pace;
mod progress;
mod random;
mod scatter;
mod threads;
pub(crate) mod vector;
mod watch;
mod workers;

pub use cancel::Cancel;
pub use error::{Cause, Error, ErrorKind, Result};
pub(crate) use pace::{Pace, Reporter};
pub use progress::Progress;
pub(crate) use random::Random;
pub(crate) use scatter::{Scatter, dice};
pub(crate) use threads::Threads;
pub(crate) use watch::Watch;
pub(crate) use workers::{Workers, unless_later_than};
