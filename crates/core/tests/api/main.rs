//! The public API, used as another crate uses it.

mod approximating;
mod arrays;
mod checking;
mod checkpoints;
mod controlling;
mod counting;
mod estimating;
mod explaining;
mod exploring;
mod finding;
mod hopeless;
mod listing;
mod marking;
mod merging;
mod other_rules;
mod pictures;
mod plans;
mod published;
mod puzzle_making;
mod reading;
mod refusing;
mod symmetries;
mod tracing;
mod writing;
