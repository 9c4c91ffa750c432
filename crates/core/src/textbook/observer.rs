//! A search tells an observer what it does, and leaves all counting and recording to it.

use std::ops::ControlFlow;

use crate::board::Event;
use crate::runtime::{Cancel, Result};

/// Sees every step of a search, and may pause it by breaking. The searches are compiled once for
/// each observer, so the steps cost nothing to one that ignores them.
pub(super) trait Observer {
    /// Sees any step but a solution. Calls and returns have no column, and pass 0.
    fn step(&mut self, _event: Event, _row: usize, _column: usize) {}

    /// Sees a solution, as the column of each row.
    fn solution(&mut self, columns: &[u32]) -> ControlFlow<()>;

    /// Decides whether the search goes on. It is asked once for each row that the search enters.
    fn proceed(&mut self) -> ControlFlow<()>;
}

/// Hands solutions to a closure, and pauses the search on a cancellation.
pub(super) struct Polling<'a, F> {
    pub on_solution: F,
    pub cancel: &'a Cancel,
    pub rows_entered: u32,
    pub outcome: Result<()>,
}

/// A row of the largest board takes some 30 microseconds.
const ROWS_BETWEEN_POLLS: u32 = 512;

impl<F: FnMut(&[u32]) -> ControlFlow<()>> Observer for Polling<'_, F> {
    fn solution(&mut self, columns: &[u32]) -> ControlFlow<()> {
        (self.on_solution)(columns)
    }

    fn proceed(&mut self) -> ControlFlow<()> {
        self.rows_entered = self.rows_entered.wrapping_add(1);
        if self.rows_entered.is_multiple_of(ROWS_BETWEEN_POLLS) {
            self.outcome = self.cancel.poll();
            if self.outcome.is_err() {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }
}
