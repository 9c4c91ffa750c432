//! What all the solutions of a puzzle have in common.

use serde::Serialize;

use super::{Puzzle, Square};
use crate::runtime::names::named_enum;
use crate::runtime::{Error, Result, getters};

named_enum! {
    /// Whether a puzzle has no solution, exactly one, or more.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Multiplicity else "unknown number of solutions {:?}" {
        /// The puzzle has no solution.
        None = "none",
        /// The puzzle has exactly one solution.
        One = "one",
        /// The puzzle has two solutions or more.
        Many = "many",
    }
}

/// The squares of a puzzle that hold a queen in every solution, and those that do in none.
///
/// Both lists leave out what the puzzle itself fixes or blocks, and are empty if it has no solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[must_use]
pub struct Hint {
    #[serde(skip)]
    pub(crate) puzzle: Puzzle,
    pub(crate) solutions: Multiplicity,
    pub(crate) forced: Vec<Square>,
    pub(crate) impossible: Vec<Square>,
}

impl Hint {
    /// A hint that was stored, from its parts. Fails if a square is off the board, and takes the rest
    /// on trust.
    pub fn new(
        puzzle: Puzzle,
        solutions: Multiplicity,
        mut forced: Vec<Square>,
        mut impossible: Vec<Square>,
    ) -> Result<Self> {
        let size = puzzle.size();
        if let Some(at) = forced.iter().chain(&impossible).find(|at| at.row.max(at.column) >= size)
        {
            return Err(Error::invalid(format!("{at} is off the {size} x {size} board")));
        }
        forced.sort_unstable();
        impossible.sort_unstable();
        Ok(Self { puzzle, solutions, forced, impossible })
    }

    getters! {
        /// The puzzle that this is about.
        puzzle: &Puzzle,
        /// How many solutions it has.
        solutions: Multiplicity,
        /// The squares that have a queen in every solution, row by row.
        forced: &[Square],
        /// The squares that have a queen in no solution, row by row.
        impossible: &[Square],
    }

    /// The verdict in words, as the text and the picture begin with it.
    pub(crate) fn headline(&self) -> &'static str {
        match self.solutions {
            Multiplicity::None => "no solution",
            Multiplicity::One => "one solution",
            Multiplicity::Many => "many solutions",
        }
    }
}
