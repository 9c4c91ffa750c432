//! Building a solution without exhausting the possibilities. Nothing here can prove that a
//! puzzle has none.

pub(crate) mod formula;
