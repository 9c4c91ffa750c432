//! The fast ways to count, list and find. None imports another; the verbs choose and combine them.

pub(crate) mod anneal;
mod bits;
pub(crate) mod colour_split;
pub(crate) mod construct;
#[cfg(feature = "gpu")]
pub(crate) mod gpu;
pub(crate) mod search;
pub(crate) mod strips;
