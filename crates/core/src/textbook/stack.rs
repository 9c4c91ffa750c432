//! The stack method: no recursion, a stack of squares to try, and three arrays of taken lines.

use std::ops::ControlFlow;

use super::{Constraints, MAX_SIZE, Observer};
use crate::board::Event;

#[derive(Clone, Copy)]
struct Node {
    row: u8,
    column: u8,
    placed: bool,
}

pub(super) struct Stack {
    size: usize,
    nodes: Vec<Node>,
    taken_columns: Vec<bool>,
    /// By row + column.
    taken_rising: Vec<bool>,
    /// By row - column + N - 1.
    taken_falling: Vec<bool>,
    /// The squares that the puzzle rules out.
    barred: Vec<[bool; MAX_SIZE]>,
    /// The column of each placed node, from the bottom of the stack.
    queens: Vec<u32>,
}

impl Stack {
    pub fn new(constraints: &Constraints) -> Self {
        let size = constraints.size();
        Self {
            size,
            nodes: Vec::new(),
            taken_columns: vec![false; size],
            taken_rising: vec![false; 2 * size - 1],
            taken_falling: vec![false; 2 * size - 1],
            barred: constraints.draw(false, true),
            queens: Vec::new(),
        }
    }

    /// Searches until the stack is empty. After a break, the stack holds all that is left to do.
    pub fn run(&mut self, observer: &mut impl Observer) -> ControlFlow<()> {
        if self.nodes.is_empty() {
            self.push_row(0, observer);
        }
        while let Some(&Node { row, column, placed }) = self.nodes.last() {
            let (row, column) = (usize::from(row), usize::from(column));
            if placed {
                // Everything under this queen has been tried.
                self.mark(row, column, false);
                self.queens.pop();
                observer.step(Event::Remove, row, column);
            } else if self.is_taken(row, column) {
                observer.step(Event::Reject, row, column);
            } else {
                self.mark(row, column, true);
                self.queens.push(column as u32);
                let top = self.nodes.len() - 1;
                self.nodes[top].placed = true;
                observer.step(Event::Place, row, column);
                if row + 1 == self.size {
                    observer.solution(&self.queens)?;
                } else {
                    self.push_row(row + 1, observer);
                    observer.proceed()?;
                }
                continue;
            }
            self.nodes.pop();
            observer.step(Event::Pop, row, column);
        }
        ControlFlow::Continue(())
    }

    /// From the last column to the first, so that the first is on top.
    fn push_row(&mut self, row: usize, observer: &mut impl Observer) {
        self.nodes.extend((0..self.size).rev().map(|column| {
            observer.step(Event::Push, row, column);
            Node { row: row as u8, column: column as u8, placed: false }
        }));
    }

    /// `|` and not `||`: four reads cost less than the branches that would skip some of them.
    fn is_taken(&self, row: usize, column: usize) -> bool {
        self.taken_columns[column]
            | self.taken_rising[row + column]
            | self.taken_falling[row + self.size - 1 - column]
            | self.barred[row][column]
    }

    fn mark(&mut self, row: usize, column: usize, taken: bool) {
        self.taken_columns[column] = taken;
        self.taken_rising[row + column] = taken;
        self.taken_falling[row + self.size - 1 - column] = taken;
    }
}
