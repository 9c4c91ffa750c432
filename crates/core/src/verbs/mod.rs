//! The public calls. Each picks and combines engines.

pub(crate) mod check;
mod classes;
pub(crate) mod find;
pub(crate) mod solutions;
