//! The recursive method: one call for each row, and a board to check squares against.

use std::ops::ControlFlow;

use super::{Constraints, MAX_SIZE, Observer};
use crate::board::Event;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Empty,
    Queen,
    /// Ruled out by the puzzle.
    Barred,
}

pub(super) struct Recursive {
    board: Vec<[Cell; MAX_SIZE]>,
    /// The column of each queen on the board, from the top.
    queens: Vec<u32>,
}

impl Recursive {
    pub fn new(constraints: &Constraints) -> Self {
        Self { board: constraints.draw(Cell::Empty, Cell::Barred), queens: Vec::new() }
    }

    /// Tries every way to fill `row` and the rows below. A break leaves the queens standing.
    pub fn fill_row(&mut self, row: usize, observer: &mut impl Observer) -> ControlFlow<()> {
        let size = self.board.len();
        let first_column = self.enter_row(row, observer)?;
        for column in first_column..size {
            if !self.is_safe(row, column) {
                observer.step(Event::Reject, row, column);
                continue;
            }
            self.place_queen(row, column, observer);
            if row + 1 == size {
                observer.solution(&self.queens)?;
            } else {
                self.fill_row(row + 1, observer)?;
            }
            self.lift_queen(row, column, observer);
        }
        observer.step(Event::Return, row, 0);
        ControlFlow::Continue(())
    }

    /// Looks up the column and both diagonals. No queen stands in this row or below it.
    fn is_safe(&self, row: usize, column: usize) -> bool {
        let (mut left, mut right) = (column, column);
        self.board[row][column] == Cell::Empty
            && self.board[..row].iter().rev().all(|line| {
                (left, right) = (left.wrapping_sub(1), right + 1);
                let has_queen = |column| line.get(column) == Some(&Cell::Queen);
                !(has_queen(column) || has_queen(left) || has_queen(right))
            })
    }

    fn place_queen(&mut self, row: usize, column: usize, observer: &mut impl Observer) {
        self.board[row][column] = Cell::Queen;
        self.queens.push(column as u32);
        observer.step(Event::Place, row, column);
    }

    fn lift_queen(&mut self, row: usize, column: usize, observer: &mut impl Observer) {
        self.board[row][column] = Cell::Empty;
        self.queens.pop();
        observer.step(Event::Remove, row, column);
    }

    /// The first column to try: 0, unless the search is resuming. A pause unwinds the calls, and
    /// the queens left standing show the way back down to where it happened.
    fn enter_row(&mut self, row: usize, observer: &mut impl Observer) -> ControlFlow<(), usize> {
        let Some(&standing) = self.queens.get(row) else {
            observer.proceed()?;
            observer.step(Event::Call, row, 0);
            return ControlFlow::Continue(0);
        };
        if row + 1 < self.board.len() {
            self.fill_row(row + 1, observer)?;
        }
        self.lift_queen(row, standing as usize, observer);
        ControlFlow::Continue(standing as usize + 1)
    }
}
