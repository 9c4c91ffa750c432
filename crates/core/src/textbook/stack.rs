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
//! The `observer` is told of every step, which is how solutions are counted and traces are made.
//! Where it is followed by `?`, it may also stop the search.

use std::ops::ControlFlow;

use super::constraints::{AllowedSquares, MAX_SIZE};
use super::observer::Observer;
use crate::board::Event;

/// A square that waits to be tried or, once it is `placed`, holds a queen.
#[derive(Clone, Copy)]
struct StackNode {
    row: u8,
    column: u8,
    placed: bool,
}

#[derive(Clone)]
pub(super) struct Stack {
    size: usize,
    nodes: Vec<StackNode>,
    /// The three arrays have room for the largest board. This one uses N entries of the first, and
    /// 2N - 1 of each of the others.
    taken_columns: [bool; MAX_SIZE],
    /// The squares of a rising diagonal share row + column, which is its index here.
    taken_rising: [bool; 2 * MAX_SIZE - 1],
    /// The squares of a falling diagonal share row - column. Adding N - 1 makes that an index.
    taken_falling: [bool; 2 * MAX_SIZE - 1],
    /// The column of each queen on the board, from the top. A solution is reported in this form.
    queens: Vec<u32>,
    /// The puzzle may forbid some squares. An empty board allows them all.
    puzzle: AllowedSquares,
}

impl Stack {
    pub fn new(size: usize, puzzle: AllowedSquares) -> Self {
        Self {
            size,
            nodes: Vec::new(),
            taken_columns: [false; MAX_SIZE],
            taken_rising: [false; 2 * MAX_SIZE - 1],
            taken_falling: [false; 2 * MAX_SIZE - 1],
            queens: Vec::new(),
            puzzle,
        }
    }

    /// Tries every way to fill the board.
    pub fn solve(&mut self, observer: &mut impl Observer) -> ControlFlow<()> {
        self.push_row(0, observer);
        self.try_nodes(observer)
    }

    /// Deals with the top node, again and again, until the stack is empty.
    pub fn try_nodes(&mut self, observer: &mut impl Observer) -> ControlFlow<()> {
        while let Some(&StackNode { row, column, placed }) = self.nodes.last() {
            let (row, column) = (usize::from(row), usize::from(column));
            if placed {
                self.lift_queen(row, column, observer);
                self.pop(row, column, observer);
            } else if !self.is_safe(row, column) {
                observer.step(Event::Reject, row, column);
                self.pop(row, column, observer);
            } else {
                self.place_queen(row, column, observer);
                self.set_top_placed();
                if row == self.size - 1 {
                    observer.solution(&self.queens)?;
                } else {
                    self.push_row(row + 1, observer);
                    observer.proceed()?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Tells whether a queen may stand on the square. The arrays answer at once what the recursive
    /// method has to search its board for.
    fn is_safe(&self, row: usize, column: usize) -> bool {
        if self.puzzle.has_other_rules() {
            return self.puzzle.is_safe_below(&self.queens, column);
        }
        // `|` reads all three, which is quicker than the branches by which `||` would skip some.
        let is_taken = self.taken_columns[column]
            | self.taken_rising[row + column]
            | self.taken_falling[row + self.size - 1 - column];
        !is_taken && self.puzzle.allows(row, column)
    }

    fn place_queen(&mut self, row: usize, column: usize, observer: &mut impl Observer) {
        self.mark_lines(row, column, true);
        self.queens.push(column as u32);
        observer.step(Event::Place, row, column);
    }

    fn lift_queen(&mut self, row: usize, column: usize, observer: &mut impl Observer) {
        self.mark_lines(row, column, false);
        self.queens.pop();
        observer.step(Event::Remove, row, column);
    }

    fn mark_lines(&mut self, row: usize, column: usize, taken: bool) {
        self.taken_columns[column] = taken;
        self.taken_rising[row + column] = taken;
        self.taken_falling[row + self.size - 1 - column] = taken;
    }

    /// Pushes a row's nodes from the last column to the first, so that the first is on top.
    fn push_row(&mut self, row: usize, observer: &mut impl Observer) {
        self.nodes.extend((0..self.size).rev().map(|column| {
            observer.step(Event::Push, row, column);
            StackNode { row: row as u8, column: column as u8, placed: false }
        }));
    }

    fn set_top_placed(&mut self) {
        let top = self.nodes.len() - 1;
        self.nodes[top].placed = true;
    }

    fn pop(&mut self, row: usize, column: usize, observer: &mut impl Observer) {
        self.nodes.pop();
        observer.step(Event::Pop, row, column);
    }
}
