//! The solutions that a turn maps to themselves.
//!
//! Such a solution holds, with each queen, all of that queen's images: her *orbit*. So these searches
//! place a whole orbit at a time, and are half or a quarter as deep as a plain one.

mod families;
mod half_turns;
mod orbits;
mod tree;
mod walk;

pub(crate) use families::quarter_turns;
pub(crate) use half_turns::half_turns;
pub(crate) use walk::SymmetricWalk;

/// Whether these searches take boards of a size.
pub(crate) fn takes(size: u32) -> bool {
    (2..=orbits::Orbits::MAX_SIZE).contains(&size)
}
