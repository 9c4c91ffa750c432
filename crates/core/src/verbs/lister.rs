//! The solutions of one puzzle in lexicographic order, by whichever search suits it.

use crate::board::{Method, Puzzle, Remainder, Rules, Symmetry, queens_of};
use crate::engines::search::in_order::InOrder;
use crate::engines::search::symmetric::{self, SymmetricWalk};
use crate::runtime::{Cancel, Result, memory};
use crate::textbook::{Constraints, Textbook};

/// Which solutions to list, and how.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Selection {
    pub method: Method,
    pub symmetry: Symmetry,
}

impl Selection {
    /// How many solutions a listing would have.
    pub fn count(self, puzzle: &Puzzle, cancel: &Cancel) -> Result<u128> {
        cancel.poll()?;
        let mut lister = Lister::new(puzzle, self)?;
        match &mut lister.engine {
            ListEngine::InOrder(search) if self.symmetry == Symmetry::None => search.count(cancel),
            _ => lister.pass(u128::MAX, cancel),
        }
    }
}

pub(crate) struct Lister {
    engine: ListEngine,
    symmetry: Symmetry,
    /// The latest solution.
    pub columns: Vec<u32>,
}

enum ListEngine {
    InOrder(InOrder),
    /// This walk follows the classical rules. With a puzzle, it keeps only what solves that too.
    Symmetric(Box<SymmetricWalk>, Option<Puzzle>),
    Textbook(Textbook),
    Finished,
}

impl Lister {
    pub const FINISHED: Self =
        Self { engine: ListEngine::Finished, symmetry: Symmetry::None, columns: Vec::new() };

    /// Checks the puzzle against the limits of the method.
    pub fn new(puzzle: &Puzzle, Selection { method, symmetry }: Selection) -> Result<Self> {
        let engine = if method == Method::Auto {
            let Some(remainder) = Remainder::of(puzzle)? else { return Ok(Self::FINISHED) };
            let rules = puzzle.rules();
            let has_orbits = symmetry != Symmetry::None && symmetric::takes(puzzle.size());
            if has_orbits && rules.includes_classic() {
                let stricter = (rules != Rules::Classic).then(|| puzzle.clone());
                ListEngine::Symmetric(Box::new(SymmetricWalk::new(puzzle, symmetry)), stricter)
            } else {
                ListEngine::InOrder(InOrder::new(puzzle, remainder, symmetry))
            }
        } else {
            let constraints = Constraints::of(puzzle)?;
            // The search would find a conflict too, but one in the last rows only after an age.
            if puzzle.conflict()?.is_some() {
                return Ok(Self::FINISHED);
            }
            ListEngine::Textbook(Textbook::new(constraints, method))
        };
        let mut columns = memory::filled(0, puzzle.size() as usize)?;
        puzzle.queens().iter().for_each(|queen| columns[queen.row as usize] = queen.column);
        Ok(Self { engine, symmetry, columns })
    }

    /// Whether it was plain from the start that there is no solution.
    pub fn is_hopeless(&self) -> bool {
        matches!(self.engine, ListEngine::Finished)
    }

    /// Moves `columns` on to the next solution, or returns false if there is none.
    #[inline]
    pub fn advance(&mut self, cancel: &Cancel) -> Result<bool> {
        let columns = &mut self.columns[..];
        loop {
            let (is_found, stricter) = match &mut self.engine {
                ListEngine::InOrder(search) => (search.advance(columns, cancel)?, None),
                ListEngine::Symmetric(walk, puzzle) => {
                    (walk.advance(columns, cancel)?, puzzle.as_ref())
                }
                ListEngine::Textbook(search) => (search.advance(columns, cancel)?, None),
                ListEngine::Finished => (false, None),
            };
            let is_wanted = || {
                (self.symmetry == Symmetry::None || Symmetry::of(columns) >= self.symmetry)
                    && stricter.is_none_or(|puzzle| is_peaceful(puzzle, columns))
            };
            if !is_found || is_wanted() {
                return Ok(is_found);
            }
        }
    }

    /// Passes over `most` solutions, or all that are left if they are fewer. Returns their number.
    pub fn pass(&mut self, most: u128, cancel: &Cancel) -> Result<u128> {
        let mut passed = 0;
        while passed < most && self.advance(cancel)? {
            passed += 1;
        }
        Ok(passed)
    }
}

fn is_peaceful(puzzle: &Puzzle, columns: &[u32]) -> bool {
    let (attacks, queens) = (puzzle.attacks(), || queens_of(columns));
    queens().all(|one| queens().take(one.row as usize).all(|other| !attacks.between(one, other)))
}
