//! The complete search for boards of regions.
//!
//! Such a board is hard where k regions crowd into k rows, and a search that only places queens
//! takes exponential time to notice. So this one deduces much at each step, and guesses seldom.

mod deduce;
mod pairing;
mod search;

pub(super) use pairing::Pairing;
pub(crate) use search::RegionSearch;
