//! Skipping the parts of the search that hold no solution.
//!
//! Filling rows in order finds out very late that the first few queens leave no way to finish: on
//! a large or tight board it can spend years under them. The tightest-line search finds that out
//! quickly. It is asked only once solutions have dried up, so it costs nothing where they abound.

use crate::board::{Openings, Puzzle};
use crate::engines::search::tightest::{Grid, Outcome, Tightest};
use crate::runtime::{Cancel, Result, Watch};

/// With fewer rows left than this, searching them is quicker than asking.
const FEWEST_ROWS: usize = 14;

/// A question that is still open after this many rounds, some seconds, is put again in pieces:
/// once for each queen of the next row.
const MOST_ROUNDS: u32 = 12;

pub(super) struct DeadEnds {
    puzzle: Puzzle,
    /// Columns for the first open rows. No prefix of these is worth asking about again: it can be
    /// finished, or the question was given up.
    settled: Option<Vec<u32>>,
}

impl DeadEnds {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), settled: None }
    }

    /// Given queens in `columns` on the first of the open `rows`: how few of them, from the top,
    /// are proved to leave no solution.
    pub fn find(
        &mut self,
        rows: &[u32],
        columns: &[u32],
        cancel: &Cancel,
    ) -> Result<Option<usize>> {
        loop {
            let agreed = |settled: &Vec<u32>| {
                settled.iter().zip(columns).take_while(|(one, other)| one == other).count()
            };
            let length = self.settled.as_ref().map_or(0, |settled| agreed(settled) + 1);
            if length > columns.len() || length + FEWEST_ROWS > rows.len() {
                return Ok(None);
            }
            // Set beforehand, so that a listing that is paused again and again still moves on.
            let asked = &columns[..length];
            let earlier = self.settled.replace(asked.to_vec());
            let queens = rows.iter().copied().zip(asked.iter().copied());
            match finish(&self.puzzle.clone().with_queens(queens)?, cancel)? {
                Outcome::Impossible => {
                    self.settled = earlier;
                    return Ok(Some(length));
                }
                Outcome::Solved(rest) => {
                    let rest = rest.iter().map(|queen| queen.column);
                    self.settled = Some(asked.iter().copied().chain(rest).collect());
                }
                Outcome::Undecided => {}
            }
        }
    }
}

fn finish(puzzle: &Puzzle, cancel: &Cancel) -> Result<Outcome> {
    let watch = &mut Watch::start(cancel)?;
    let Some(openings) = Openings::of(puzzle, watch)? else { return Ok(Outcome::Impossible) };
    let grid = Grid::new(&openings, watch)?;
    let Some(mut search) = Tightest::new(&grid, watch)? else { return Ok(Outcome::Impossible) };
    for _ in 0..MOST_ROUNDS {
        match search.next_round(watch)? {
            Outcome::Undecided => {}
            decided => return Ok(decided),
        }
    }
    Ok(Outcome::Undecided)
}
