//! The place of a solution in lexicographic order.

use super::heat;
use crate::board::{AsColumns, IntoPuzzle, Puzzle};
use crate::runtime::{Call, Control, Result, control_setters};
use crate::verbs::count::Count;
use crate::verbs::subpuzzle::Subpuzzle;

/// How many solutions come before this one: of a [`Solution`](crate::Solution)'s own puzzle, or else
/// of the empty board. [`Ranker`] takes any puzzle.
///
/// It is the inverse of [`List::skip`](crate::List::skip), and fails unless `columns` is a solution.
///
/// ```
/// assert_eq!(queenside::rank(&[2, 0, 3, 1])?, 1);
/// # Ok::<(), queenside::Error>(())
/// ```
pub fn rank(columns: &(impl AsColumns + ?Sized)) -> Result<u128> {
    let (columns, puzzle) = columns.as_columns();
    let empty = || Puzzle::new(u32::try_from(columns.len()).unwrap_or(u32::MAX));
    Ranker::new(puzzle.map_or_else(empty, Ok)?, columns).run()
}

/// [`rank`] among the solutions of any puzzle, with options.
#[derive(Debug)]
#[must_use = "nothing happens until `run`"]
pub struct Ranker<'a> {
    puzzle: Result<Puzzle>,
    columns: &'a [u32],
    control: Control<'a>,
}

impl<'a> Ranker<'a> {
    /// Prepares to rank the solution `columns` of `puzzle`, on all cores.
    pub fn new(puzzle: impl IntoPuzzle, columns: &'a [u32]) -> Self {
        Self { puzzle: puzzle.into_puzzle(), columns, control: Control::new() }
    }

    control_setters!();

    /// Counts the solutions that come before. Fails unless the columns solve the puzzle.
    pub fn run(self) -> Result<u128> {
        let mut subpuzzle = Subpuzzle::new(self.puzzle?)?;
        let columns = subpuzzle.puzzle.solution(self.columns.to_vec())?;
        self.control.run(|call| {
            // An earlier solution agrees with this one down to some row, and there stands further left.
            let mut rank = 0;
            while let Some(&row) = subpuzzle.open_rows().first() {
                let column = columns[row as usize];
                if subpuzzle.choices()[0] < column {
                    call.progress.begin(0.5);
                    rank += count_left_of(column, &subpuzzle, call)?;
                }
                subpuzzle = Subpuzzle::new(subpuzzle.under(column)?)?;
            }
            Ok(rank)
        })
    }
}

fn count_left_of(column: u32, subpuzzle: &Subpuzzle, call: &mut Call) -> Result<u128> {
    let left = subpuzzle.narrowed(|other| other < column)?;
    let left = Subpuzzle::countable(left, "rank", "use a smaller board, or fix more queens")?;
    // Narrowing an empty board costs it its symmetries, which save more than a heat map adds.
    if subpuzzle.lines().is_some_and(|lines| lines.symmetric) {
        let counts = heat::of_first_row(subpuzzle, call)?;
        return Ok(counts[..column as usize].iter().sum());
    }
    Ok(Count::new(left.puzzle).control(call.delegate()).run()?.total())
}
