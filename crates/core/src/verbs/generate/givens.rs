//! Choosing a puzzle's fixed queens.

use crate::board::{Difficulty, Openings, Puzzle, Square, queens_of};
use crate::engines::search::reasoning::reasoner;
use crate::runtime::{ErrorKind, Random, Result, Watch};
use crate::verbs::find::any_solution;

/// Some `count` queens of a solution.
pub(super) fn some_queens(solution: &[u32], count: usize, random: &mut Random) -> Vec<Square> {
    let mut all: Vec<Square> = queens_of(solution).collect();
    (0..count).map(|_| all.swap_remove(random.below(all.len()))).collect()
}

/// Starts from a whole solution, and lifts each queen in turn if the rest still force her, by steps
/// up to `ceiling` if there is one. It stops at `fewest` queens.
///
/// One pass is enough: a queen who is needed now is still needed once others have gone.
pub(super) fn lift_queens(
    empty: &Puzzle,
    solution: &[u32],
    ceiling: Option<Difficulty>,
    fewest: usize,
    random: &mut Random,
    watch: &mut Watch,
) -> Result<Puzzle> {
    let (mut untried, mut needed): (Vec<Square>, _) = (queens_of(solution).collect(), Vec::new());
    while !untried.is_empty() && untried.len() + needed.len() > fewest {
        watch.tick(solution.len().pow(2) * 16)?;
        let queen = untried.swap_remove(random.below(untried.len()));
        let others = empty.clone().with_queens(untried.iter().chain(&needed).copied())?;
        let is_needed = match ceiling {
            Some(ceiling) => reasoner(&others).grade(ceiling, watch)? > ceiling,
            None => any_solution(&others.with_blocked([queen])?, 0, watch)?.is_some(),
        };
        if is_needed {
            needed.push(queen);
        }
    }
    empty.clone().with_queens(untried.into_iter().chain(needed))
}

/// Keeps a part of a solution, and adds peaceful queens at random: up to `count` in all, or else
/// until they cannot be completed. Returns `None` if they still can be, or no square is left.
pub(super) fn spoil(
    board: &Puzzle,
    solution: &[u32],
    count: Option<usize>,
    random: &mut Random,
    watch: &mut Watch,
) -> Result<Option<Puzzle>> {
    let kept = random.below(count.unwrap_or(solution.len() / 2));
    let mut puzzle = board.clone().with_queens(some_queens(solution, kept, random))?;
    while count != Some(puzzle.queens().len()) {
        watch.tick(solution.len().pow(2))?;
        let openings = Openings::of(&puzzle, watch)?;
        let open: Vec<Square> = openings.iter().flat_map(Openings::squares).collect();
        let Some(&queen) = open.get(random.below(open.len())) else { return Ok(None) };
        puzzle = puzzle.with_queens([queen])?;
        if count.is_none_or(|count| count == puzzle.queens().len()) && is_dead(&puzzle, watch)? {
            return Ok(Some(puzzle));
        }
    }
    Ok(None)
}

/// Whether a short search proves that there is no solution. A long one could take years.
fn is_dead(puzzle: &Puzzle, watch: &mut Watch) -> Result<bool> {
    const MOST_STEPS: u64 = 1 << 21;
    let mut short = Watch::default().with_budget(MOST_STEPS);
    let found = any_solution(puzzle, 0, &mut short);
    watch.tick(short.steps() as usize)?;
    match found {
        Err(error) if error.kind() == ErrorKind::TimedOut => Ok(false),
        found => Ok(found?.is_none()),
    }
}
