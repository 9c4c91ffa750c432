//! What a puzzle asks of a search beyond the classical attacks, and why it refuses a square.

use crate::board::{Event, Puzzle, Reason, Rules, Square, Step, queens_of};
use crate::runtime::{Error, Result};
use crate::textbook::MAX_SIZE;

/// Holds, for each square that is ruled out, the reason why no queen may stand there.
///
/// A fixed queen rules out every square that she attacks, her own row included. So the searches
/// need no special case for her: hers is the only square of that row that passes.
#[derive(Clone)]
pub(crate) struct Constraints {
    pub puzzle: Puzzle,
    pub size: usize,
    reasons: Vec<Option<Reason>>,
}

impl Constraints {
    pub fn of(puzzle: &Puzzle) -> Result<Self> {
        let size = puzzle.size() as usize;
        let job = "the recursive and stack methods, and trace, take";
        let instead = "use a smaller board, or find for one solution";
        Error::if_larger(puzzle.size(), MAX_SIZE as u32, job, instead)?;
        let reason = |square: Square| {
            if puzzle.blocked().binary_search(&square).is_ok() {
                return Some(Reason::Blocked);
            }
            let is_excluded = |line: &_| puzzle.excluded().binary_search(line).is_ok();
            let excluded = square.diagonals().into_iter().find(is_excluded).map(Reason::Excluded);
            let attacks = |&queen: &_| queen != square && puzzle.attacks().between(queen, square);
            excluded.or_else(|| puzzle.queens().iter().copied().find(attacks).map(Reason::Fixed))
        };
        Ok(Self { puzzle: puzzle.clone(), size, reasons: puzzle.squares().map(reason).collect() })
    }

    pub fn is_classic(&self) -> bool {
        self.puzzle.rules() == Rules::Classic
    }

    fn reason(&self, row: usize, column: usize) -> Option<Reason> {
        self.reasons[row * self.size + column]
    }

    /// Whether a queen may stand on a square of the row below `queens`. `is_safe` is a method's own
    /// test, which knows only the classical attacks.
    #[inline(always)]
    pub(super) fn permits(
        &self,
        row: usize,
        column: usize,
        queens: &[u32],
        is_safe: impl Fn() -> bool,
    ) -> bool {
        if self.reason(row, column).is_some() {
            return false;
        }
        let square = Square::new(row as u32, column as u32);
        if self.is_classic() { is_safe() } else { self.attacker(square, queens).is_none() }
    }

    /// Makes a step of what a search has done. The methods ask only whether a square is safe, so
    /// this works out why it is not.
    pub(super) fn step(&self, event: Event, square: Square, queens: &[u32]) -> Step {
        let is_on_square = !matches!(event, Event::Solution | Event::Call | Event::Return);
        let reason = || {
            (self.reason(square.row as usize, square.column as usize))
                .or_else(|| self.attacker(square, queens).map(Reason::Queen))
        };
        Step {
            event,
            row: (event != Event::Solution).then_some(square.row),
            column: is_on_square.then_some(square.column),
            solution: (event == Event::Solution).then(|| queens.into()),
            reason: (event == Event::Reject).then(reason).flatten(),
        }
    }

    /// The nearest of the queens above `square` that attacks it.
    #[inline(never)]
    fn attacker(&self, square: Square, queens: &[u32]) -> Option<Square> {
        let attacks = self.puzzle.attacks();
        queens_of(queens).rev().find(|&queen| attacks.between(queen, square))
    }
}
