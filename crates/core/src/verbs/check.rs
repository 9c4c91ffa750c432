//! Is this board a solution?

use std::ops::Range;

use crate::board::{
    AsColumns, IntoPuzzle, Origin, Puzzle, Solution, Square, Verdict, attacking_queens, board_of,
    queens_of,
};
use crate::runtime::{Control, Error, Result, Watch, control_setters, memory};

/// Checks the column of each row, in linear time. Fails on a column off the board.
///
/// A [`Solution`] is held to the puzzle that it was found for, and other columns to the classic rules.
///
/// ```
/// assert!(queenside::check(&[1, 3, 0, 2])?.is_solution());
///
/// let verdict = queenside::check(&[1, 3, 2, 0])?;
/// assert_eq!(verdict.to_string(), "not a solution: (1, 3) attacks (2, 2)");
/// # Ok::<(), queenside::Error>(())
/// ```
pub fn check(columns: &(impl AsColumns + ?Sized)) -> Result<Verdict> {
    Check::columns(columns).run()
}

/// [`check`] for a whole board, against a puzzle, or with options.
///
/// ```
/// use queenside::{Check, Puzzle, Square};
///
/// let puzzle = Puzzle::new(4)?.with_queens([(0, 1)])?;
/// let verdict = Check::columns(&[2, 0, 3, 1]).against(&puzzle).run()?;
/// assert_eq!((verdict.missing_givens(), verdict.score()?), (&[Square::new(0, 1)][..], 0.75));
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Check<'a> {
    board: Subject<'a>,
    puzzle: Option<Result<Puzzle>>,
    control: Control<'a>,
}

#[derive(Debug)]
enum Subject<'a> {
    Puzzle(Result<Puzzle>),
    Columns(&'a [u32]),
}

impl<'a> Check<'a> {
    /// Checks whether a puzzle's fixed queens solve it, under its rules. Rows may hold several queens, or none.
    pub fn new(puzzle: impl IntoPuzzle) -> Self {
        Self { board: Subject::Puzzle(puzzle.into_puzzle()), puzzle: None, control: Control::new() }
    }

    /// Checks the column of each row: a [`Solution`] against its own puzzle, and any others under the
    /// classic rules.
    pub fn columns(columns: &'a (impl AsColumns + ?Sized)) -> Self {
        let (columns, puzzle) = columns.as_columns();
        Self { board: Subject::Columns(columns), puzzle: puzzle.map(Ok), control: Control::new() }
    }

    /// Marks the board's queens as an answer to `puzzle`, whose size, rules and blocked squares then
    /// count. Its fixed queens are not added: the answer must have them.
    pub fn against(self, puzzle: impl IntoPuzzle) -> Self {
        Self { puzzle: Some(puzzle.into_puzzle()), ..self }
    }

    control_setters!();

    /// Runs the check.
    pub fn run(self) -> Result<Verdict> {
        let puzzle = self.puzzle.transpose()?;
        self.control.run(|call| {
            let watch = &mut Watch::start(&call.cancel)?;
            match self.board {
                Subject::Columns(columns) => judge_columns(columns, puzzle.as_ref(), watch),
                Subject::Puzzle(board) => judge_board(&board?, puzzle.as_ref(), watch),
            }
        })
    }
}

fn judge_columns(columns: &[u32], puzzle: Option<&Puzzle>, watch: &mut Watch) -> Result<Verdict> {
    if let Some(verdict) = wrong_size(columns.len(), puzzle) {
        return Ok(verdict);
    }
    let empty = board_of(columns, watch)?;
    let puzzle = puzzle.unwrap_or(&empty);
    let is_missing = |given: Square| columns[given.row as usize] != given.column;
    let missing_givens = select(puzzle.queens().iter().copied(), is_missing, watch)?;
    Ok(Verdict { missing_givens, ..judge_queens(queens_of(columns), puzzle, watch)? })
}

fn judge_board(board: &Puzzle, puzzle: Option<&Puzzle>, watch: &mut Watch) -> Result<Verdict> {
    if let Some(verdict) = wrong_size(board.size() as usize, puzzle) {
        return Ok(verdict);
    }
    let (givens, queens) = (puzzle.map_or(&[][..], Puzzle::queens), board.queens().iter().copied());
    let is_missing = |given| board.queens().binary_search(&given).is_err();
    Ok(Verdict {
        gaps: gaps(board, watch)?,
        missing_givens: select(givens.iter().copied(), is_missing, watch)?,
        repeated: board.repeated,
        ..judge_queens(queens, puzzle.unwrap_or(board), watch)?
    })
}

/// The squares of another board are not the puzzle's, so this fault is then the only one.
fn wrong_size(rows: usize, puzzle: Option<&Puzzle>) -> Option<Verdict> {
    let wanted = puzzle.map(Puzzle::size).filter(|&wanted| wanted as usize != rows)?;
    let size = u32::try_from(rows).unwrap_or(u32::MAX);
    Some(Verdict { size, wanted_size: Some(wanted), ..Verdict::default() })
}

impl Puzzle {
    /// Takes the column of each row, and fails unless they solve this puzzle under its rules.
    ///
    /// This rebuilds a solution that [`Solution::new`] refuses: one of a region puzzle may have two
    /// queens on a long diagonal.
    pub fn solution(&self, columns: Vec<u32>) -> Result<Solution> {
        let verdict = Check::columns(&columns).against(self).run()?;
        if !verdict.is_solution() {
            return Err(Error::invalid(verdict.to_string()));
        }
        Ok(Origin::of(self).solution(columns))
    }
}

/// A verdict with the queens that attack each other, and those on blocked squares.
fn judge_queens(
    queens: impl ExactSizeIterator<Item = Square> + Clone,
    puzzle: &Puzzle,
    watch: &mut Watch,
) -> Result<Verdict> {
    let (size, rules, regions) = (puzzle.size(), puzzle.rules(), puzzle.regions().to_vec());
    let mut verdict = Verdict { size, rules, regions, ..Verdict::default() };
    verdict.attacks = attacking_queens(puzzle.attacks(), queens.clone(), usize::MAX, watch)?;
    if puzzle.has_blocks() {
        verdict.blocked_queens = select(queens, |queen| puzzle.is_blocked(queen), watch)?;
    }
    Ok(verdict)
}

fn gaps(puzzle: &Puzzle, watch: &mut Watch) -> Result<Vec<Range<u32>>> {
    let mut gaps = Vec::new();
    let mut next_row = 0;
    for held in puzzle.queens().iter().map(|queen| queen.row).chain([puzzle.size()]) {
        watch.tick(1)?;
        if next_row < held {
            memory::push(&mut gaps, next_row..held)?;
        }
        next_row = held + 1;
    }
    Ok(gaps)
}

fn select(
    squares: impl Iterator<Item = Square>,
    is_at_fault: impl Fn(Square) -> bool,
    watch: &mut Watch,
) -> Result<Vec<Square>> {
    let mut at_fault = Vec::new();
    for square in squares {
        watch.tick(1)?;
        if is_at_fault(square) {
            memory::push(&mut at_fault, square)?;
        }
    }
    Ok(at_fault)
}
