//! The fast ways to count, list and find. The verbs choose and combine them, and only the GPU's
//! imports another, to check its shaders.

pub(crate) mod anneal;
mod bits;
pub(crate) mod colour_split;
pub(crate) mod construct;
#[cfg(feature = "gpu")]
pub(crate) mod gpu;
pub(crate) mod search;
pub(crate) mod strips;

/// The settings of a property test that tries the same cases in every run.
#[cfg(test)]
pub(crate) fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    let rng_seed = RngSeed::Fixed(4);
    Config { cases, rng_seed, failure_persistence: None, max_shrink_iters: 0, ..Config::default() }
}
