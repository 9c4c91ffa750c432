//! Runs either method a stretch at a time, without a thread, though neither knows how to pause.
//!
//! Each stretch is a whole search from the empty board, which its observer steers. At first it
//! permits only the squares where the queens stood when the last stretch ended, and that leads the
//! search straight back there. Then it lets the search be, and passes its steps on. At the end it
//! permits nothing, so the search runs out. The way in and the way out try at most N * N squares.

use super::constraints::Constraints;
use crate::board::{Event, Method, Square};
use crate::textbook::Observer;
use crate::textbook::recursive::Recursive;
use crate::textbook::stack::Stack;

/// A stretch that places this many queens takes some 15 ms on the largest board.
pub(super) const QUEENS_BETWEEN_POLLS: usize = 512;

/// How far a search has come. It is the same for both methods, and by default is the start.
#[derive(Clone, Default)]
pub(super) struct Position {
    /// The column of each queen on the board, from the top. The last has just been placed.
    pub queens: Vec<u32>,
    pub is_end: bool,
}

impl Position {
    /// Searches on until it has placed `length` more queens. `on_step` gets each step, and the
    /// queens as they stand after it. [`Method::Auto`] stands for the recursive method.
    pub fn advance(
        &mut self,
        constraints: &Constraints,
        method: Method,
        length: usize,
        mut on_step: impl FnMut(Event, Square, &[u32]),
    ) {
        if std::mem::replace(&mut self.is_end, true) {
            return;
        }
        let size = constraints.size;
        if size == 0 {
            // The board without rows has one solution, which takes no search.
            return on_step(Event::Solution, Square::new(0, 0), &[]);
        }
        let queens = std::mem::take(&mut self.queens);
        let phase = if queens.is_empty() { Phase::Within } else { Phase::Before };
        let mut stretch = Stretch { constraints, phase, queens, queens_left: length, on_step };
        match method {
            Method::Auto | Method::Recursive => Recursive::new(size).solve(0, &mut stretch),
            Method::Stack => Stack::new(size).solve(&mut stretch),
        }
        *self = Self { queens: stretch.queens, is_end: stretch.phase != Phase::After };
    }
}

#[derive(PartialEq)]
enum Phase {
    Before,
    Within,
    After,
}

struct Stretch<'a, F> {
    constraints: &'a Constraints,
    phase: Phase,
    /// These follow the search only within the stretch.
    queens: Vec<u32>,
    queens_left: usize,
    on_step: F,
}

// Once these are inlined, the steps that `on_step` ignores cost nothing.
impl<F: FnMut(Event, Square, &[u32])> Observer for Stretch<'_, F> {
    #[inline(always)]
    fn step(&mut self, event: Event, row: usize, column: usize) {
        if self.phase == Phase::Within {
            if event == Event::Place {
                self.queens.push(column as u32);
                self.queens_left -= 1;
                if self.queens_left == 0 {
                    self.phase = Phase::After;
                }
            } else if event == Event::Remove {
                self.queens.pop();
            }
            (self.on_step)(event, Square::new(row as u32, column as u32), &self.queens);
        } else if event == Event::Place && row + 1 == self.queens.len() {
            self.phase = Phase::Within;
        }
    }

    #[inline(always)]
    fn permits(&self, row: usize, column: usize, is_safe: impl Fn() -> bool) -> bool {
        match self.phase {
            Phase::Before => self.queens[row] as usize == column,
            Phase::Within => self.constraints.permits(row, column, &self.queens, is_safe),
            Phase::After => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Puzzle, Rules};

    #[test]
    fn pauses_change_no_step() {
        let blocked = Puzzle::new(7).unwrap().with_blocked([(0, 1), (6, 3)]).unwrap();
        let torus = Puzzle::new(7).unwrap().with_rules(Rules::Toroidal).unwrap();
        let regions = Puzzle::new(5).unwrap().with_regions((0..25).map(|at| at / 5)).unwrap();
        let empty = (0..=7).map(|size| Puzzle::new(size).unwrap());
        for puzzle in empty.chain([blocked, torus, regions]) {
            let constraints = Constraints::of(&puzzle).unwrap();
            for method in [Method::Recursive, Method::Stack] {
                let steps = |length| {
                    let (mut position, mut steps) = (Position::default(), Vec::new());
                    while !position.is_end {
                        position.advance(&constraints, method, length, |event, square, queens| {
                            steps.push(constraints.step(event, square, queens));
                        });
                    }
                    steps
                };
                for length in [1, 2, 7] {
                    assert_eq!(steps(length), steps(usize::MAX), "{method}, {length}");
                }
            }
        }
    }
}
