//! Fits the two methods into the library: puzzles, pauses, threads, traces and the playground.

mod bookmark;
mod constraints;
mod parts;
mod recorder;
mod replay;
mod solutions;
mod stretch;

pub(crate) use constraints::Constraints;
pub(crate) use parts::Parts;
pub(crate) use recorder::{OnStep, record};
pub use replay::Replay;
pub(crate) use solutions::Textbook;
