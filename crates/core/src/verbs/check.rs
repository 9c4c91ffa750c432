//! Is this board a solution?

use std::ops::{ControlFlow, Range};

use crate::board::{
    Attacks, IntoPuzzle, Puzzle, Solution, Square, Verdict, board_size, for_each_attack, queens_of,
};
use crate::runtime::{Control, Error, Result, Watch, control_setters, memory};

/// Checks the column of each row, in linear time. Fails on a column off the board.
///
/// ```
/// assert!(queenside::check(&[1, 3, 0, 2])?.is_solution());
///
/// let verdict = queenside::check(&[1, 3, 2, 0])?;
/// assert_eq!(verdict.to_string(), "not a solution: (1, 3) attacks (2, 2)");
/// # Ok::<(), queenside::Error>(())
/// ```
pub fn check(columns: &[u32]) -> Result<Verdict> {
    Check::columns(columns).run()
}

/// [`check`] for a whole board, or with options.
#[derive(Debug)]
#[must_use]
pub struct Check<'a> {
    board: Subject<'a>,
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
        Self { board: Subject::Puzzle(puzzle.into_puzzle()), control: Control::new() }
    }

    /// Checks the column of each row, under the classic rules.
    pub fn columns(columns: &'a [u32]) -> Self {
        Self { board: Subject::Columns(columns), control: Control::new() }
    }

    control_setters!();

    /// Runs the check.
    pub fn run(self) -> Result<Verdict> {
        self.control.run(|call| self.board.verdict(&mut Watch::start(&call.cancel)?))
    }
}

impl Subject<'_> {
    fn verdict(self, watch: &mut Watch) -> Result<Verdict> {
        match self {
            Subject::Columns(columns) => {
                name_attacks(board_size(columns, watch)?.into(), queens_of(columns), watch)
            }
            Subject::Puzzle(puzzle) => {
                let puzzle = puzzle?;
                let attacks =
                    name_attacks(puzzle.attacks(), puzzle.queens().iter().copied(), watch)?;
                Ok(Verdict {
                    gaps: gaps(&puzzle, watch)?,
                    blocked_queens: blocked_queens(&puzzle, watch)?,
                    repeated: puzzle.repeated,
                    ..attacks
                })
            }
        }
    }
}

impl Puzzle {
    /// Takes the column of each row, and fails unless they solve this puzzle under its rules.
    ///
    /// This rebuilds a solution that [`Solution::new`] refuses: one of a region puzzle may have two
    /// queens on a long diagonal.
    pub fn solution(&self, columns: Vec<u32>) -> Result<Solution> {
        let (rows, size) = (columns.len(), self.size());
        if rows != size as usize {
            return Err(Error::invalid(format!("this board has {rows} rows, the puzzle {size}")));
        }
        let verdict = Check::new(self.clone().with_queens(queens_of(&columns))?).run()?;
        if !verdict.is_solution() {
            return Err(Error::invalid(verdict.to_string()));
        }
        Ok(Solution::trusted(columns))
    }
}

fn name_attacks(
    board: Attacks,
    queens: impl ExactSizeIterator<Item = Square> + Clone,
    watch: &mut Watch,
) -> Result<Verdict> {
    let (size, mut attacks) = (board.size, Vec::new());
    for_each_attack(board, queens, watch, |earlier, later| {
        memory::push(&mut attacks, (earlier, later)).map(ControlFlow::Continue)
    })?;
    Ok(Verdict { size, repeated: None, attacks, gaps: Vec::new(), blocked_queens: Vec::new() })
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

fn blocked_queens(puzzle: &Puzzle, watch: &mut Watch) -> Result<Vec<Square>> {
    let mut blocked = Vec::new();
    for &queen in puzzle.queens() {
        watch.tick(1)?;
        if puzzle.is_blocked(queen) {
            memory::push(&mut blocked, queen)?;
        }
    }
    Ok(blocked)
}
