//! Building a solution without exhausting the possibilities. Nothing here can prove that a
//! puzzle has none.

pub(crate) mod formula;
mod local_search;
mod scatter;
pub(crate) mod torus;

pub(crate) use local_search::LocalSearch;
pub(crate) use scatter::scatter;
