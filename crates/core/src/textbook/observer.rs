//! Watching a textbook search.

use std::ops::ControlFlow;

use crate::board::Event;
use crate::runtime::{Cancel, Result};

/// Sees every step of a search, and may pause it by breaking. The searches are compiled once for
/// each observer, so the steps cost nothing to one that ignores them.
pub(super) trait Observer {
    /// A step other than a solution. Calls and returns have no column, and pass 0.
    fn step(&mut self, _event: Event, _row: usize, _column: usize) {}

    /// The column of each row.
    fn solution(&mut self, columns: &[u32]) -> ControlFlow<()>;

    /// Asked before the search enters a row.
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
