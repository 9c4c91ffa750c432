//! The solutions that a turn maps to themselves.
//!
//! Such a solution holds, with each queen, all of that queen's images: her *orbit*. So these searches
//! place a whole orbit at a time, and are half or a quarter as deep as a plain one.

mod count;
mod orbits;
mod walk;

pub(crate) use count::SymmetricSearch;
pub(crate) use walk::SymmetricWalk;
