//! These are the two textbook methods, as described by "hank" (Sichuan University, 2009-2011). They
//! are what learners study, and the oracle for every faster engine.
//!
//! Read `recursive.rs` first and `stack.rs` second. `adaptors/` fits them into the library.

mod adaptors;
mod recursive;
mod stack;

pub use adaptors::Replay;
pub(crate) use adaptors::{Constraints, OnStep, Textbook, record};

use crate::board::Event;

/// No board may be larger than this, which keeps the recursion shallow.
const MAX_SIZE: usize = 256;

/// All that the two methods know of the rest of the library.
trait Observer {
    /// Hears of a step, which is how solutions are counted and traces are made. A call, a return
    /// and a solution have no column, and pass 0.
    fn step(&mut self, event: Event, row: usize, column: usize);

    /// Has the last word on a square, since a puzzle may block it or have other rules. On an
    /// ordinary board, the answer is that of `is_safe`.
    fn permits(&self, row: usize, column: usize, is_safe: impl Fn() -> bool) -> bool;
}
