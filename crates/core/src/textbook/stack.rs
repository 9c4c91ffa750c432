//! The stack method: no recursion, a stack of squares to try, and three arrays of taken lines.
//!
//! This is the search of `recursive.rs`, with a stack that holds what the calls hold there: each
//! row's queen, and the squares to her right that are still to be tried. A queen's node stays on
//! the stack, and comes back to the top once every way to fill the rows below her has been tried.
//!
//! ```text
//! push the first row's nodes
//! while there is a top node:
//!   if placed: lift the queen, unmark the arrays, pop
//!   else if its column or a diagonal is taken: pop
//!   else: place the queen, mark the arrays, set placed
//!     if last row: report a solution
//!     else: push the next row's nodes
//! ```
//!
//! The `observer` hears of every step, and so counts, lists or traces the solutions. On an ordinary
//! board it `permits` just the squares that are safe.

use super::Observer;
use crate::board::Event;

/// A square that waits to be tried or, once it is `placed`, holds a queen.
#[derive(Clone, Copy)]
struct Node {
    row: usize,
    column: usize,
    placed: bool,
}

pub(super) struct Stack {
    size: usize,
    nodes: Vec<Node>,
    taken_columns: Vec<bool>,
    /// The squares of a rising diagonal share row + column, which is its index here.
    taken_rising: Vec<bool>,
    /// The squares of a falling diagonal share row - column. Adding N - 1 makes that an index.
    taken_falling: Vec<bool>,
}

impl Stack {
    pub fn new(size: usize) -> Self {
        Self {
            size,
            nodes: Vec::new(),
            taken_columns: vec![false; size],
            taken_rising: vec![false; 2 * size - 1],
            taken_falling: vec![false; 2 * size - 1],
        }
    }

    /// Tries every way to fill the board.
    pub fn solve(&mut self, observer: &mut impl Observer) {
        self.push_row(0, observer);
        while let Some(&Node { row, column, placed }) = self.nodes.last() {
            if placed {
                self.mark_lines(row, column, false);
                observer.step(Event::Remove, row, column);
                self.nodes.pop();
                observer.step(Event::Pop, row, column);
            } else if !observer.permits(row, column, || self.is_safe(row, column)) {
                observer.step(Event::Reject, row, column);
                self.nodes.pop();
                observer.step(Event::Pop, row, column);
            } else {
                self.mark_lines(row, column, true);
                let top = self.nodes.len() - 1;
                self.nodes[top].placed = true;
                observer.step(Event::Place, row, column);
                if row == self.size - 1 {
                    observer.step(Event::Solution, row, 0);
                } else {
                    self.push_row(row + 1, observer);
                }
            }
        }
    }

    /// Tells whether no queen attacks the square. The arrays answer at once what the recursive
    /// method has to search its board for.
    fn is_safe(&self, row: usize, column: usize) -> bool {
        let column_is_taken = self.taken_columns[column];
        let rising_is_taken = self.taken_rising[row + column];
        let falling_is_taken = self.taken_falling[row + self.size - 1 - column];
        !column_is_taken && !rising_is_taken && !falling_is_taken
    }

    fn mark_lines(&mut self, row: usize, column: usize, taken: bool) {
        self.taken_columns[column] = taken;
        self.taken_rising[row + column] = taken;
        self.taken_falling[row + self.size - 1 - column] = taken;
    }

    /// Pushes a row's nodes from the last column to the first, so that the first is on top.
    fn push_row(&mut self, row: usize, observer: &mut impl Observer) {
        for column in (0..self.size).rev() {
            self.nodes.push(Node { row, column, placed: false });
            observer.step(Event::Push, row, column);
        }
    }
}
