//! A search of a subpuzzle, cut into parts for threads and progress.

use super::subpuzzle::Subpuzzle;
use crate::board::{Puzzle, Square};
use crate::runtime::{Call, Cancel, Result};
use crate::verbs::lister::{Lister, Selection};

/// Up to this many open rows, a search takes about a millisecond, and is one part.
const SMALL: usize = 9;
/// Up to this many, one row gives parts enough.
const MIDDLING: usize = 12;
/// Each part costs time linear in N to set up, so a larger board is cut at one row only.
const LARGEST_CUT_TWICE: u32 = 256;

/// One part for each choice of queens in the first open rows, in lexicographic order.
pub(crate) struct SearchParts {
    puzzle: Puzzle,
    selection: Selection,
    openings: Vec<Vec<Square>>,
    is_small: bool,
}

impl SearchParts {
    pub fn new(subpuzzle: &Subpuzzle, selection: Selection) -> Result<Self> {
        let (rows, puzzle) = (subpuzzle.open_rows(), subpuzzle.puzzle.clone());
        let is_small = rows.len() <= SMALL;
        let mut openings = if is_small { vec![Vec::new()] } else { Vec::new() };
        for first in subpuzzle.choices().into_iter().filter(|_| !is_small) {
            let queen = Square::new(rows[0], first);
            if rows.len() <= MIDDLING || puzzle.size() > LARGEST_CUT_TWICE {
                openings.push(vec![queen]);
            } else {
                let seconds = Subpuzzle::new(subpuzzle.under(first)?)?.choices().into_iter();
                openings.extend(seconds.map(|second| vec![queen, Square::new(rows[1], second)]));
            }
        }
        Ok(Self { puzzle, selection, openings, is_small })
    }

    fn lister(&self, part: usize) -> Result<Lister> {
        let queens = self.openings[part].iter().copied();
        Lister::new(&self.puzzle.clone().with_queens(queens)?, self.selection)
    }

    /// Gives `work` a fresh listing of each of `parts`, by its place among them, and `collect` what
    /// comes of it. Returns how many threads worked.
    pub fn run<T: Send>(
        &self,
        parts: &[usize],
        call: &mut Call,
        work: impl Fn(usize, &mut Lister, &Cancel) -> Result<T> + Sync,
        collect: impl FnMut(usize, &T),
    ) -> Result<usize> {
        let work = |place, cancel: &Cancel| work(place, &mut self.lister(parts[place])?, cancel);
        let (workers, progress) = call.workers(self.is_small);
        workers.run_scattered(parts.len(), work, progress, collect)
    }

    pub fn all(&self) -> Vec<usize> {
        (0..self.openings.len()).collect()
    }

    /// The number of solutions in each part, and how many threads worked.
    pub fn counts(&self, call: &mut Call) -> Result<(Vec<u128>, usize)> {
        let mut counts = vec![0; self.openings.len()];
        let count = |_, lister: &mut Lister, cancel: &Cancel| lister.pass(u128::MAX, cancel);
        let threads = self.run(&self.all(), call, count, |part, &count| counts[part] = count)?;
        Ok((counts, threads))
    }
}
