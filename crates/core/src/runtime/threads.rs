//! How many threads a call may use.

use std::num::NonZero;
use std::thread;

/// More threads than this add no speed. They only take memory, and crowd out the thread that looks
/// for a cancellation.
const MOST_THREADS_PER_CORE: usize = 2;

/// The number of threads that the caller allows. The default is one a core.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Threads(pub Option<usize>);

impl Threads {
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
