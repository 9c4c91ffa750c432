//! A puzzle rules out some squares before any search starts.

use crate::board::{Puzzle, Reason, Square};
use crate::runtime::{Error, Result};

/// No board may be larger than this, which keeps the recursion shallow.
pub(super) const MAX_SIZE: usize = 256;

/// Holds, for each square that is ruled out, the reason why no queen may stand there.
///
/// A fixed queen rules out every square that she attacks, her own row included. So the searches
/// need no special case for her: hers is the only square of that row that passes.
#[derive(Clone)]
pub(crate) struct Constraints {
    size: usize,
    reasons: Vec<Option<Reason>>,
}

impl Constraints {
    pub fn of(puzzle: &Puzzle) -> Result<Self> {
        if puzzle.rules() != crate::board::Rules::Classic {
            return Err(puzzle.refusal("this method"));
        }
        let size = puzzle.size() as usize;
        if size > MAX_SIZE {
            return Err(Error::limit(format!(
                "the recursive and stack methods, and trace, take boards up to N = {MAX_SIZE}; \
                 use a smaller board, or find for one solution"
            )));
        }
        let mut constraints = Self { size, reasons: vec![None; size * size] };
        for &square in puzzle.blocked() {
            constraints.rule_out(square, Reason::Blocked);
        }
        for square in (0..puzzle.size()).flat_map(|row| squares_of(row, puzzle.size())) {
            for diagonal in square.diagonals() {
                if puzzle.excluded().binary_search(&diagonal).is_ok() {
                    constraints.rule_out(square, Reason::Excluded(diagonal));
                }
            }
        }
        for &queen in puzzle.queens() {
            constraints.fix(queen);
        }
        Ok(constraints)
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn reason(&self, row: usize, column: usize) -> Option<Reason> {
        self.reasons[row * self.size + column]
    }

    /// Rules out every square that `queen` attacks.
    pub(super) fn fix(&mut self, queen: Square) {
        let size = self.size as u32;
        let other_rows = (0..size).flat_map(|row| {
            let distance = row.abs_diff(queen.row);
            [queen.column.wrapping_sub(distance), queen.column, queen.column + distance]
                .map(|column| Square::new(row, column))
        });
        for square in squares_of(queen.row, size).chain(other_rows) {
            if square != queen && square.column < size {
                self.rule_out(square, Reason::Fixed(queen));
            }
        }
    }

    /// Drops the reasons, which only a trace needs.
    pub(super) fn allowed_squares(&self) -> AllowedSquares {
        let mut rows = vec![[true; MAX_SIZE]; self.size];
        for (index, _) in self.reasons.iter().enumerate().filter(|(_, why)| why.is_some()) {
            rows[index / self.size][index % self.size] = false;
        }
        AllowedSquares(rows)
    }

    /// A square that is ruled out twice keeps its first reason.
    fn rule_out(&mut self, square: Square, reason: Reason) {
        self.reasons[square.row as usize * self.size + square.column as usize]
            .get_or_insert(reason);
    }
}

/// This is all that the two methods know of a puzzle. Whatever it asks beyond the attacks along
/// columns and diagonals belongs behind [`allows`](Self::allows), so that they stay plain.
///
/// The rows have the full width, which spares the searches a second indirection.
pub(super) struct AllowedSquares(Vec<[bool; MAX_SIZE]>);

impl AllowedSquares {
    #[inline]
    pub fn allows(&self, row: usize, column: usize) -> bool {
        self.0[row][column]
    }
}

fn squares_of(row: u32, size: u32) -> impl Iterator<Item = Square> {
    (0..size).map(move |column| Square::new(row, column))
}
