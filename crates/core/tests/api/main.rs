//! The public API, used as another crate uses it.

mod listing;
