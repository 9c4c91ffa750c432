//! A puzzle rules out some squares before any search starts.

use crate::board::{Attacks, Puzzle, Reason, Rules, Square, queens_of};
use crate::runtime::{Error, Result};

/// No board may be larger than this, which keeps the recursion shallow.
pub(super) const MAX_SIZE: usize = 256;

/// Holds, for each square that is ruled out, the reason why no queen may stand there.
///
/// A fixed queen rules out every square that she attacks, her own row included. So the searches
/// need no special case for her: hers is the only square of that row that passes.
#[derive(Clone)]
pub(crate) struct Constraints {
    puzzle: Puzzle,
    size: usize,
    reasons: Vec<Option<Reason>>,
}

impl Constraints {
    pub fn of(puzzle: &Puzzle) -> Result<Self> {
        let size = puzzle.size() as usize;
        if size > MAX_SIZE {
            return Err(Error::limit(format!(
                "the recursive and stack methods, and trace, take boards up to N = {MAX_SIZE}; \
                 use a smaller board, or find for one solution"
            )));
        }
        let mut constraints =
            Self { puzzle: puzzle.clone(), size, reasons: vec![None; size * size] };
        for &square in puzzle.blocked() {
            constraints.rule_out(square, Reason::Blocked);
        }
        for square in puzzle.squares() {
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

    pub fn attacks(&self) -> Attacks<'_> {
        self.puzzle.attacks()
    }

    pub fn reason(&self, row: usize, column: usize) -> Option<Reason> {
        self.reasons[row * self.size + column]
    }

    /// Rules out every square that `queen` attacks.
    pub(super) fn fix(&mut self, queen: Square) {
        for square in self.puzzle.squares() {
            if square != queen && self.attacks().between(queen, square) {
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
        AllowedSquares { rows, puzzle: self.puzzle.clone() }
    }

    /// A square that is ruled out twice keeps its first reason.
    fn rule_out(&mut self, square: Square, reason: Reason) {
        self.reasons[square.row as usize * self.size + square.column as usize]
            .get_or_insert(reason);
    }
}

/// This is all that the two methods know of a puzzle. Whatever it asks beyond the classical
/// attacks belongs here, so that they stay plain.
#[derive(Clone)]
pub(super) struct AllowedSquares {
    /// The rows have the full width, which spares the searches a second indirection.
    rows: Vec<[bool; MAX_SIZE]>,
    puzzle: Puzzle,
}

impl AllowedSquares {
    #[inline]
    pub fn allows(&self, row: usize, column: usize) -> bool {
        self.rows[row][column]
    }

    /// Whether queens attack in some other way than the classical one.
    #[inline]
    pub fn has_other_rules(&self) -> bool {
        self.puzzle.rules() != Rules::Classic
    }

    /// Whether a queen may stand in `column` of the row below `queens`, under any rules.
    #[cold]
    pub fn is_safe_below(&self, queens: &[u32], column: usize) -> bool {
        let square = Square::new(queens.len() as u32, column as u32);
        let attacks = self.puzzle.attacks();
        self.allows(queens.len(), column)
            && !queens_of(queens).any(|queen| attacks.between(queen, square))
    }
}
