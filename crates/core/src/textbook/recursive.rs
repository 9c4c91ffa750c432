//! The recursive method: one call for each row, and a board to check squares against.
//!
//! A solution has one queen in every row, so the search fills the rows from the top. When a row has
//! no safe square left, its call returns, and the caller moves its own queen on. That is all there
//! is to backtracking.
//!
//! ```text
//! solve(row):
//!   for each column, from the left:
//!     if the square is unsafe: skip it
//!     place a queen
//!     if last row: report a solution
//!     else: solve(row + 1)
//!     lift the queen
//! ```
//!
//! The `observer` is told of every step, which is how solutions are counted and traces are made.
//! Where it is followed by `?`, it may also stop the search. `stack.rs` makes the same search
//! without recursion.

use std::iter::zip;
use std::ops::ControlFlow;

use super::constraints::{AllowedSquares, MAX_SIZE};
use super::observer::Observer;
use crate::board::Event;

#[derive(Clone)]
pub(super) struct Recursive {
    pub size: usize,
    /// `board[row][column]` is true where a queen stands. A row uses its first `size` entries.
    board: Vec<[bool; MAX_SIZE]>,
    /// The column of each queen on the board, from the top. A solution is reported in this form.
    pub queens: Vec<u32>,
    /// The puzzle may forbid some squares. An empty board allows them all.
    puzzle: AllowedSquares,
}

impl Recursive {
    pub fn new(size: usize, puzzle: AllowedSquares) -> Self {
        Self { size, board: vec![[false; MAX_SIZE]; size], queens: Vec::new(), puzzle }
    }

    /// Tries every way to fill `row` and the rows below it. The search starts with `solve(0)`.
    pub fn solve(&mut self, row: usize, observer: &mut impl Observer) -> ControlFlow<()> {
        observer.proceed()?;
        observer.step(Event::Call, row, 0);
        for column in 0..self.size {
            if !self.is_safe(row, column) {
                observer.step(Event::Reject, row, column);
                continue;
            }
            self.place_queen(row, column, observer);
            if row == self.size - 1 {
                observer.solution(&self.queens)?;
            } else {
                self.solve(row + 1, observer)?;
            }
            self.lift_queen(row, column, observer);
        }
        observer.step(Event::Return, row, 0);
        ControlFlow::Continue(())
    }

    /// Tells whether a queen may stand on the square. All the queens so far are in the rows above,
    /// so an attack can come from only three directions. The loops do not stop at the first queen,
    /// because reading on is quicker than a branch at every square.
    #[inline(always)]
    pub fn is_safe(&self, row: usize, column: usize) -> bool {
        if self.puzzle.has_other_rules() {
            return self.puzzle.is_safe_below(&self.queens, column);
        }
        if !self.puzzle.allows(row, column) {
            return false;
        }
        let rows_above = &self.board[..row];
        let mut is_attacked = false;
        // Look along the column. Most unsafe squares fail here, and need no more looking.
        for squares in rows_above {
            is_attacked |= squares[column];
        }
        if is_attacked {
            return false;
        }
        // Look up and to the left, one row and one column at a time, as far as the edge.
        for (squares, left) in zip(rows_above.iter().rev(), (0..column).rev()) {
            is_attacked |= squares[left];
        }
        // Look up and to the right in the same way.
        for (squares, right) in zip(rows_above.iter().rev(), column + 1..self.size) {
            is_attacked |= squares[right];
        }
        !is_attacked
    }

    pub fn place_queen(&mut self, row: usize, column: usize, observer: &mut impl Observer) {
        self.board[row][column] = true;
        self.queens.push(column as u32);
        observer.step(Event::Place, row, column);
    }

    pub fn lift_queen(&mut self, row: usize, column: usize, observer: &mut impl Observer) {
        self.board[row][column] = false;
        self.queens.pop();
        observer.step(Event::Remove, row, column);
    }
}
