//! Searching a torus, where every row, column and wrapped diagonal holds exactly one queen.
//!
//! `search` branches on the tightest line of any of those four kinds. An empty torus also has a large
//! group of symmetries, by which `triples` shortens its count a thousandfold.

mod search;
mod shapes;
#[cfg(test)]
mod tests;
mod triples;

pub(crate) use search::TorusSearch;
pub(crate) use triples::TripleOrbits;
