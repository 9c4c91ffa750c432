//! The public calls. Each picks and combines engines.

pub(crate) mod check;
pub(crate) mod find;
