//! A search that its observer stopped can go on from the same place, without a thread.
//!
//! The two methods know nothing of this. The stack method needs no help, since its stack is all
//! that is left to do. The recursion loses its calls when it stops, but its queens stay on the
//! board, and each shows how far one call had come. A search makes the same steps however often it
//! pauses.

use std::ops::ControlFlow;

use super::constraints::Constraints;
use super::observer::Observer;
use super::recursive::Recursive;
use super::stack::Stack;
use crate::board::{Event, Method};

#[derive(Clone)]
pub(super) enum Resumable {
    Recursive(Recursive),
    Stack {
        stack: Box<Stack>,
        has_started: bool,
    },
    /// The board without rows has one solution, which takes no search.
    NoRows,
    Finished,
}

impl Resumable {
    pub fn new(constraints: &Constraints, method: Method) -> Self {
        let (size, puzzle) = (constraints.size(), constraints.allowed_squares());
        match method {
            _ if size == 0 => Self::NoRows,
            Method::Auto | Method::Recursive => Self::Recursive(Recursive::new(size, puzzle)),
            Method::Stack => {
                Self::Stack { stack: Box::new(Stack::new(size, puzzle)), has_started: false }
            }
        }
    }

    /// Searches until the end, or until the observer breaks.
    pub fn run(&mut self, observer: &mut impl Observer) -> ControlFlow<()> {
        match self {
            Self::Recursive(search) => resume_recursion(search, observer)?,
            Self::Stack { stack, has_started: true } => stack.try_nodes(observer)?,
            Self::Stack { stack, has_started } => {
                *has_started = true;
                stack.solve(observer)?;
            }
            Self::NoRows => {
                *self = Self::Finished;
                observer.solution(&[])?;
            }
            Self::Finished => {}
        }
        *self = Self::Finished;
        ControlFlow::Continue(())
    }
}

/// The recursion stopped either at a solution or as it entered the first empty row. A search that
/// has not started is the second case, with no queens.
fn resume_recursion(search: &mut Recursive, observer: &mut impl Observer) -> ControlFlow<()> {
    if search.queens.len() < search.size {
        search.solve(search.queens.len(), observer)?;
    }
    while let Some(&column) = search.queens.last() {
        finish_call(search, search.queens.len() - 1, column as usize, observer)?;
    }
    ControlFlow::Continue(())
}

/// Does what was left of [`Recursive::solve`] for `row`, whose queen stands in `queen_column`.
fn finish_call(
    search: &mut Recursive,
    row: usize,
    queen_column: usize,
    observer: &mut impl Observer,
) -> ControlFlow<()> {
    search.lift_queen(row, queen_column, observer);
    for column in queen_column + 1..search.size {
        if !search.is_safe(row, column) {
            observer.step(Event::Reject, row, column);
            continue;
        }
        search.place_queen(row, column, observer);
        if row == search.size - 1 {
            observer.solution(&search.queens)?;
        } else {
            search.solve(row + 1, observer)?;
        }
        search.lift_queen(row, column, observer);
    }
    observer.step(Event::Return, row, 0);
    ControlFlow::Continue(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Puzzle;

    /// Notes every step, and takes one in `period` of its chances to pause.
    struct Pausing {
        steps: Vec<(Event, usize, usize)>,
        chances: usize,
        period: usize,
    }

    impl Observer for Pausing {
        fn step(&mut self, event: Event, row: usize, column: usize) {
            self.steps.push((event, row, column));
        }

        fn solution(&mut self, columns: &[u32]) -> ControlFlow<()> {
            self.step(Event::Solution, columns.len(), 0);
            self.proceed()
        }

        fn proceed(&mut self) -> ControlFlow<()> {
            self.chances += 1;
            match self.chances % self.period {
                0 => ControlFlow::Break(()),
                _ => ControlFlow::Continue(()),
            }
        }
    }

    #[test]
    fn pauses_change_no_step() {
        let blocked = Puzzle::new(7).unwrap().with_blocked([(0, 1), (6, 3)]).unwrap();
        for puzzle in (0..=7).map(|size| Puzzle::new(size).unwrap()).chain([blocked]) {
            let constraints = Constraints::of(&puzzle).unwrap();
            for method in [Method::Recursive, Method::Stack] {
                let steps = |period| {
                    let mut observer = Pausing { steps: Vec::new(), chances: 0, period };
                    let mut search = Resumable::new(&constraints, method);
                    while search.run(&mut observer).is_break() {}
                    observer.steps
                };
                for period in [2, 3, 7] {
                    assert_eq!(steps(period), steps(usize::MAX), "{method:?}, {period}");
                }
            }
        }
    }
}
