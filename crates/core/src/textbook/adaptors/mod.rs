//! Fits the two methods into the library: puzzles, pauses, traces and the playground.

mod bookmark;
mod constraints;
mod recorder;
mod replay;
mod solutions;
mod stretch;

pub(crate) use constraints::Constraints;
pub(crate) use recorder::{OnStep, record};
pub use replay::Replay;
pub(crate) use solutions::Textbook;
