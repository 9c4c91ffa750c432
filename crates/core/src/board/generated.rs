//! A puzzle with what its maker knows of it.

use super::{Difficulty, Puzzle, Solution};

/// One puzzle of a set.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The solution that it was built on, unless it is unsolvable.
    pub solution: Option<Solution>,
    /// Its grade, if it is solvable and has regions, or a difficulty or answers were asked for.
    pub difficulty: Option<Difficulty>,
}
