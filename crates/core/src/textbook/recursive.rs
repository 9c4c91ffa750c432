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
//! The `observer` hears of every step, and so counts, lists or traces the solutions. On an ordinary
//! board it `permits` just the squares that are safe. `stack.rs` makes the same search without
//! recursion.

use super::{MAX_SIZE, Observer};
use crate::board::Event;

pub(super) struct Recursive {
    size: usize,
    /// `board[row][column]` is true where a queen stands. A row uses its first `size` entries.
    board: Vec<[bool; MAX_SIZE]>,
}

impl Recursive {
    pub fn new(size: usize) -> Self {
        Self { size, board: vec![[false; MAX_SIZE]; size] }
    }

    /// Tries every way to fill `row` and the rows below it. The search starts at row 0.
    pub fn solve(&mut self, row: usize, observer: &mut impl Observer) {
        observer.step(Event::Call, row, 0);
        for column in 0..self.size {
            if !observer.permits(row, column, || self.is_safe(row, column)) {
                observer.step(Event::Reject, row, column);
                continue;
            }
            self.board[row][column] = true;
            observer.step(Event::Place, row, column);
            if row == self.size - 1 {
                observer.step(Event::Solution, row, 0);
            } else {
                self.solve(row + 1, observer);
            }
            self.board[row][column] = false;
            observer.step(Event::Remove, row, column);
        }
        observer.step(Event::Return, row, 0);
    }

    /// Tells whether no queen attacks the square. All the queens so far are in the rows above, so
    /// an attack can come from only three directions.
    fn is_safe(&self, row: usize, column: usize) -> bool {
        // Look along the column.
        for squares in &self.board[..row] {
            if squares[column] {
                return false;
            }
        }
        // Look up and to the left, as far as the edge.
        for distance in 1..=row.min(column) {
            if self.board[row - distance][column - distance] {
                return false;
            }
        }
        // Look up and to the right.
        for distance in 1..=row.min(self.size - 1 - column) {
            if self.board[row - distance][column + distance] {
                return false;
            }
        }
        true
    }
}
