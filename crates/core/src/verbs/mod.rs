//! The public calls. Each picks and combines engines.

pub(crate) mod approximate;
pub(crate) mod backends;
pub(crate) mod check;
mod classes;
pub(crate) mod count;
pub(crate) mod estimate;
pub(crate) mod explain;
pub(crate) mod explore;
pub(crate) mod find;
pub(crate) mod generate;
pub(crate) mod hint;
mod hopeless;
mod lister;
pub(crate) mod merge;
pub(crate) mod pairs;
mod parts;
pub(crate) mod solutions;
mod subpuzzle;
mod symmetry;
pub(crate) mod trace;
