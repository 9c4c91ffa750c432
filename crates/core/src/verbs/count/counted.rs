//! The result of a count.

use std::time::Duration;

/// A finished count, and how it was done.
#[derive(Clone, Copy, Debug)]
pub struct Counted {
    pub(super) work: Work,
    pub(super) is_partial: bool,
    pub(super) elapsed: Duration,
}

/// What an engine reports.
#[derive(Clone, Copy, Debug)]
pub(super) struct Work {
    pub total: u128,
    pub engine: &'static str,
    pub vector_path: Option<&'static str>,
    pub threads: usize,
}

impl Counted {
    /// The number of solutions or classes; for a shard, its share of that number.
    pub fn total(&self) -> u128 {
        self.work.total
    }

    /// Whether the total is one shard's of several.
    pub fn is_partial(&self) -> bool {
        self.is_partial
    }

    /// `colour-split`, `joins`, `strips`, `gpu-strips`, `in-order`, `recursive` or `stack`. Later versions may add others.
    pub fn engine(&self) -> &'static str {
        self.work.engine
    }

    /// The instructions that the colour split ran on, if it ran in this process: `avx2`, `avx512`,
    /// `neon` or `portable`. Later versions may add others.
    pub fn vector_path(&self) -> Option<&'static str> {
        self.work.vector_path
    }

    /// How many threads of this process counted. On GPUs, it is their number.
    pub fn threads(&self) -> usize {
        self.work.threads
    }

    /// How long the call took.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }
}
