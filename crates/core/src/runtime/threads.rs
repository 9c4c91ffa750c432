//! How many threads a call may use.

use std::num::NonZero;
use std::thread;

use super::{Error, Result};

/// More threads than this add no speed. They only take memory, and crowd out the thread that looks
/// for a cancellation.
const MOST_THREADS_PER_CORE: usize = 2;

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
            Some(threads) if threads <= MOST_THREADS_PER_CORE => threads,
            Some(threads) => threads.min(MOST_THREADS_PER_CORE * cores()),
            None => cores(),
        }
    }
}
