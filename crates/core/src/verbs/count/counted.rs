//! The result of a count.

use std::fmt;
use std::time::Duration;

use serde::Serialize;

use crate::board::{Method, Symmetry};
use crate::formats::Report;
use crate::runtime::getters;
use crate::units::Shard;

/// A finished count, and how it was done. It prints as its total.
#[derive(Clone, Debug, Serialize)]
pub struct Counted {
    #[serde(rename = "n")]
    pub(super) size: u32,
    #[serde(rename = "count")]
    pub(super) total: u128,
    pub(super) unique: bool,
    pub(super) partial: bool,
    pub(super) shard: Option<Shard>,
    pub(super) method: Method,
    pub(super) engine: String,
    pub(super) vector_path: Option<&'static str>,
    pub(super) threads: usize,
    pub(super) seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) symmetry: Option<Symmetry>,
    pub(super) resumed_batches: u64,
    /// The total again, for readers of JSON that round a number past 2^53.
    pub(super) digits: String,
}

impl Counted {
    getters! {
        /// The number of solutions or classes; for a shard, its share of that number.
        total: u128,
        /// How many batches were taken from the checkpoint, and not computed.
        resumed_batches: u64,
        /// The instructions that the colour split ran on, if it ran in this process: `avx2`, `avx512`,
        /// `neon` or `portable`. Later versions may add others.
        vector_path: Option<&'static str>,
        /// How many threads of this process counted. On GPUs, it is their number.
        threads: usize,
        /// What did the work, such as `colour-split`, `joins`, `strips`, `gpu-strips` or `stack`.
        ///
        /// This takes in what was resumed from a checkpoint, so it may be several names joined by `+`.
        /// Records of format version 1 are by `unknown`, and a shard without batches is by `none`.
        engine: &str,
    }

    /// Whether the total is one shard's of several.
    pub fn is_partial(&self) -> bool {
        self.partial
    }

    /// How long the call took.
    pub fn elapsed(&self) -> Duration {
        Duration::from_secs_f64(self.seconds)
    }
}

impl Report for Counted {}

impl fmt::Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.shard.filter(|_| self.partial) {
            Some(shard) => write!(f, "{} (partial: shard {shard})", self.total),
            None => self.total.fmt(f),
        }
    }
}
