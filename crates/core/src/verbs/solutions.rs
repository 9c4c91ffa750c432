//! Listing solutions, lazily and in lexicographic order.

use std::fmt;
use std::iter::FusedIterator;

use super::classes;
use crate::board::{IntoPuzzle, Method, Puzzle, Remainder, Solution};
use crate::engines::search::in_order::InOrder;
use crate::runtime::{Cancel, Result, memory};
use crate::textbook::{Constraints, Textbook};

/// Every solution of a puzzle, in lexicographic order. [`List`] has the options.
///
/// ```
/// let first = queenside::solutions(6)?.next().unwrap();
/// assert_eq!(first.columns(), [1, 3, 5, 0, 2, 4]);
/// # Ok::<(), queenside::Error>(())
/// ```
pub fn solutions(puzzle: impl IntoPuzzle) -> Result<Solutions> {
    List::new(puzzle).run()
}

/// A listing with options.
///
/// ```
/// use queenside::{List, Method};
///
/// assert_eq!(List::new(8).method(Method::Stack).unique(true).run()?.count(), 12);
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Debug)]
#[must_use = "nothing happens until `run`"]
pub struct List {
    puzzle: Result<Puzzle>,
    method: Method,
    unique: bool,
}

impl List {
    /// A listing of all the solutions of `puzzle`, by the fastest method.
    pub fn new(puzzle: impl IntoPuzzle) -> Self {
        Self { puzzle: puzzle.into_puzzle(), method: Method::Auto, unique: false }
    }

    /// How to search. The solutions and their order are the same.
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Lists only the smallest solution of each class under rotation and reflection. The board must
    /// be empty.
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// Checks the job against the limits. The search itself runs as solutions are asked for.
    pub fn run(self) -> Result<Solutions> {
        let Self { puzzle, method, unique } = self;
        let puzzle = puzzle?;
        if unique {
            classes::require_empty(&puzzle)?;
        }
        let engine = Engine::new(&puzzle, method)?;
        let size = if matches!(engine, Engine::Finished) { 0 } else { puzzle.size() };
        let mut columns = memory::filled(0, size as usize)?;
        for queen in puzzle.queens().iter().filter(|queen| queen.row < size) {
            columns[queen.row as usize] = queen.column;
        }
        Ok(if unique && size > 1 {
            Solutions { engine: Engine::Finished, columns, classes: Some((puzzle, method, 0)) }
        } else {
            Solutions { engine, columns, classes: None }
        })
    }
}

/// A lazy iterator over solutions, in lexicographic order. It starts no thread, and its memory does
/// not grow. Should memory run out even so, `next` panics and [`try_next`](Self::try_next) fails.
pub struct Solutions {
    engine: Engine,
    columns: Vec<u32>,
    /// For a unique listing, which searches under one top queen at a time: her next column.
    classes: Option<(Puzzle, Method, u32)>,
}

impl Solutions {
    /// The columns of the next solution, without allocating them, or `None` after the last.
    ///
    /// This fails if `cancel` fires during the search. A later call with another token goes on from
    /// where the search stopped, and misses nothing.
    pub fn try_next(&mut self, cancel: &Cancel) -> Result<Option<&[u32]>> {
        // The engines poll at their own pace. Asking a token's condition for each solution as well
        // could cost more than the search.
        if cancel.has_fired() {
            cancel.poll()?;
        }
        loop {
            if self.engine.advance(&mut self.columns, cancel)? {
                if self.classes.is_none() || classes::is_smallest(&self.columns) {
                    return Ok(Some(&self.columns));
                }
                continue;
            }
            let size = self.columns.len() as u32;
            match &mut self.classes {
                Some((empty, method, top)) if 2 * *top < size => {
                    self.engine = Engine::new(&classes::candidates(empty, *top)?, *method)?;
                    self.columns[0] = *top;
                    *top += 1;
                }
                _ => return Ok(None),
            }
        }
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        thread_local!(static NEVER: Cancel = Cancel::new());
        let columns =
            NEVER.with(|never| self.try_next(never).map(|next| next.map(<[u32]>::to_vec)));
        columns
            .expect("a listing without a token fails only for lack of memory")
            .map(Solution::trusted)
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}

enum Engine {
    InOrder(InOrder),
    Textbook(Textbook),
    Finished,
}

impl Engine {
    fn new(puzzle: &Puzzle, method: Method) -> Result<Self> {
        if method == Method::Auto {
            let remainder = Remainder::of(puzzle)?;
            return Ok(
                remainder.map_or(Self::Finished, |open| Self::InOrder(InOrder::new(puzzle, open)))
            );
        }
        let constraints = Constraints::of(puzzle)?;
        // The search would find a conflict too, but one in the last rows only after an age.
        Ok(match puzzle.conflict()? {
            Some(_) => Self::Finished,
            None => Self::Textbook(Textbook::new(&constraints, method)),
        })
    }

    fn advance(&mut self, columns: &mut [u32], cancel: &Cancel) -> Result<bool> {
        match self {
            Self::InOrder(search) => search.advance(columns, cancel),
            Self::Textbook(search) => search.advance(columns, cancel),
            Self::Finished => Ok(false),
        }
    }
}
