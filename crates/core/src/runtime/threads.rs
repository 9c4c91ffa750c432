//! How many threads a call may use.

use std::num::NonZero;
use std::thread;

use super::{Error, Result};

/// A request for more than this, and more than there are cores, could only exhaust the machine.
const MOST_THREADS: usize = 1024;

/// The number of threads that the caller allows. The default is one a core.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Threads(Option<usize>);

impl Threads {
    pub fn new(threads: usize) -> Self {
        Self(Some(threads))
    }

    pub fn check(self) -> Result<()> {
        match self.0 {
            Some(0) => Err(Error::invalid("the number of threads must be at least 1")),
            _ => Ok(()),
        }
    }

    /// Asking for the cores reads several files, so small jobs avoid this.
    pub fn count(self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        match self.0 {
            Some(threads) if threads <= MOST_THREADS => threads,
            Some(threads) => threads.min(cores().max(MOST_THREADS)),
            None => cores(),
        }
    }
}
