//! The two textbook methods, as described by "hank" (Sichuan University, 2009-2011). They are what
//! learners study, and the oracle for every faster engine.

mod constraints;
mod observer;
mod parts;
mod recorder;
mod recursive;
mod stack;

use std::ops::ControlFlow;

pub(crate) use constraints::Constraints;
use observer::Observer;
use observer::Polling;
pub(crate) use parts::Parts;
pub(crate) use recorder::record;
use recursive::Recursive;
use stack::Stack;

use crate::board::Method;
use crate::runtime::{Cancel, Result};

/// The largest board, which keeps the recursion shallow.
const MAX_SIZE: usize = 256;

/// A search by either method. It can pause and go on.
pub(crate) struct Textbook {
    state: State,
    /// Kept between pauses, so that a stream of quick solutions still polls.
    rows_entered: u32,
}

enum State {
    Recursive(Recursive),
    Stack(Stack),
    /// The board without rows, whose one solution takes no search.
    NoRows,
    Finished,
}

impl Textbook {
    /// [`Method::Auto`] stands for the recursive method here.
    pub fn new(constraints: &Constraints, method: Method) -> Self {
        let state = match method {
            _ if constraints.size() == 0 => State::NoRows,
            Method::Auto | Method::Recursive => State::Recursive(Recursive::new(constraints)),
            Method::Stack => State::Stack(Stack::new(constraints)),
        };
        Self { state, rows_entered: 0 }
    }

    /// Searches until the end, or until the observer breaks.
    fn run(&mut self, observer: &mut impl Observer) -> ControlFlow<()> {
        match &mut self.state {
            State::Recursive(search) => search.fill_row(0, observer)?,
            State::Stack(search) => search.run(observer)?,
            State::NoRows => {
                self.state = State::Finished;
                observer.solution(&[])?;
            }
            State::Finished => {}
        }
        self.state = State::Finished;
        ControlFlow::Continue(())
    }

    /// Writes the next solution into `columns`, or returns false if there is none.
    pub fn advance(&mut self, columns: &mut [u32], cancel: &Cancel) -> Result<bool> {
        let flow = self.run_polling(cancel, |solution| {
            columns.copy_from_slice(solution);
            ControlFlow::Break(())
        })?;
        Ok(flow.is_break())
    }

    /// The number of solutions still to come.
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
        let flow = self.run(&mut observer);
        self.rows_entered = observer.rows_entered;
        observer.outcome.map(|()| flow)
    }
}
