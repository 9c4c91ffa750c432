//! Listings and counts take the solutions of a textbook search from here.

use std::ops::ControlFlow;

use super::constraints::Constraints;
use super::observer::Polling;
use super::resumable::Resumable;
use crate::board::Method;
use crate::runtime::{Cancel, Result};

/// Runs either method, and can pause it and go on.
pub(crate) struct Textbook {
    search: Resumable,
    /// This is kept between pauses, so that a stream of quick solutions still polls.
    rows_entered: u32,
}

impl Textbook {
    /// [`Method::Auto`] stands for the recursive method here.
    pub fn new(constraints: &Constraints, method: Method) -> Self {
        Self { search: Resumable::new(constraints, method), rows_entered: 0 }
    }

    /// Writes the next solution into `columns`, or returns false if there is none.
    pub fn advance(&mut self, columns: &mut [u32], cancel: &Cancel) -> Result<bool> {
        let flow = self.run_polling(cancel, |solution| {
            columns.copy_from_slice(solution);
            ControlFlow::Break(())
        })?;
        Ok(flow.is_break())
    }

    /// Counts the solutions still to come.
    pub fn count(&mut self, cancel: &Cancel) -> Result<u128> {
        let mut total = 0;
        let _ = self.run_polling(cancel, |_| {
            total += 1;
            ControlFlow::Continue(())
        })?;
        Ok(total)
    }

    fn run_polling(
        &mut self,
        cancel: &Cancel,
        on_solution: impl FnMut(&[u32]) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>> {
        let rows_entered = self.rows_entered;
        let mut observer = Polling { on_solution, cancel, rows_entered, outcome: Ok(()) };
        let flow = self.search.run(&mut observer);
        self.rows_entered = observer.rows_entered;
        observer.outcome.map(|()| flow)
    }
}
