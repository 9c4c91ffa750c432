//! These are the two textbook methods, as described by "hank" (Sichuan University, 2009-2011). They
//! are what learners study, and the oracle for every faster engine.
//!
//! Read `recursive.rs` first and `stack.rs` second. The other files fit them into the library.

mod bookmark;
mod constraints;
mod observer;
mod parts;
mod recorder;
mod recursive;
mod replay;
mod resumable;
mod solutions;
mod stack;

pub(crate) use constraints::Constraints;
pub(crate) use parts::Parts;
pub(crate) use recorder::record;
pub use replay::Replay;
pub(crate) use solutions::Textbook;
