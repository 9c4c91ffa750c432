//! The public API, used as another crate uses it.

mod checking;
mod counting;
mod finding;
mod finding_limits;
mod listing;
mod pictures;
mod published;
mod reading;
mod tracing;
mod writing;
