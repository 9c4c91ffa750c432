//! A textbook count is cut into parts, so that threads can share it and report progress.

use super::constraints::Constraints;
use super::solutions::Textbook;
use crate::board::{Method, Puzzle, Square};
use crate::runtime::{Cancel, Result};

/// There is one part for each way to put queens on the first two open rows.
pub(crate) struct Parts {
    constraints: Constraints,
    method: Method,
    openings: Vec<Vec<Square>>,
}

impl Parts {
    pub fn new(puzzle: &Puzzle, method: Method) -> Result<Self> {
        let constraints = Constraints::of(puzzle)?;
        let mut openings = if puzzle.conflict()?.is_none() { vec![Vec::new()] } else { Vec::new() };
        let is_open = |&row: &u32| puzzle.queens().iter().all(|queen| queen.row != row);
        for row in (0..puzzle.size()).filter(is_open).take(2) {
            let squares = (0..puzzle.size())
                .filter(|&column| constraints.reason(row as usize, column as usize).is_none())
                .map(|column| Square::new(row, column));
            openings = (openings.iter())
                .flat_map(|queens| squares.clone().map(|next| [&queens[..], &[next]].concat()))
                .collect();
        }
        Ok(Self { constraints, method, openings })
    }

    /// Returns the number of parts. Their counts add up to the puzzle's.
    pub fn part_count(&self) -> u64 {
        self.openings.len() as u64
    }

    /// Counts the solutions in one part.
    pub fn count(&self, part: u64, cancel: &Cancel) -> Result<u128> {
        cancel.poll()?;
        let mut constraints = self.constraints.clone();
        for &queen in &self.openings[part as usize] {
            constraints.fix(queen);
        }
        let (mut columns, mut total) = (vec![0; constraints.size()], 0);
        let mut search = Textbook::new(constraints, self.method);
        while search.advance(&mut columns, cancel)? {
            total += 1;
        }
        Ok(total)
    }
}
