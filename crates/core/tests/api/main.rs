//! The public API, used as another crate uses it.

mod counting;
mod listing;
mod pictures;
mod published;
mod tracing;
