//! The complete search for boards of regions.
//!
//! Such a board is hard where k regions crowd into k rows, and a search that only places queens
//! takes exponential time to notice. So this one deduces much at each step, and guesses seldom.

mod deduce;
mod pairing;
mod quick;
mod search;
mod sorted;

pub(crate) use quick::try_quickly;
pub(crate) use search::{RegionSearch, RegionStop};
pub(crate) use sorted::SortedRegionSearch;

/// The positions of the set bits of a word, rising.
fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}
