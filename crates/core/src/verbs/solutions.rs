//! Listing solutions, lazily and in lexicographic order.

use std::fmt;
use std::iter::FusedIterator;

use super::explore::skip::{Resumption, pass, skip};
use super::lister::{Lister, Selection};
use super::{classes, hopeless};
use crate::board::{IntoPuzzle, Method, Origin, Puzzle, Solution, Symmetry};
use crate::runtime::{Cancel, Control, Instant, Result, control_setters, memory, setters};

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
pub struct List<'a> {
    puzzle: Result<Puzzle>,
    selection: Selection,
    unique: bool,
    skip: u128,
    control: Control<'a>,
}

impl<'a> List<'a> {
    /// A listing of all the solutions of `puzzle`, by the fastest method.
    pub fn new(puzzle: impl IntoPuzzle) -> Self {
        let (selection, control) = Default::default();
        Self { puzzle: puzzle.into_puzzle(), selection, unique: false, skip: 0, control }
    }

    setters! {
        /// How to search. The solutions and their order are the same.
        method: Method => selection,
        /// Lists only the smallest solution of each class under rotation and reflection. The board must
        /// be empty.
        unique: bool,
        /// Lists only the solutions that this turn leaves unchanged.
        symmetry: Symmetry => selection,
        /// Starts at the solution of this [`rank`](crate::rank), counted from 0 among those listed.
        ///
        /// [`run`](Self::run) does the skipping. It counts the solutions where that is quicker than
        /// visiting them, unless a textbook method, `unique` or a symmetry was asked for.
        skip: u128,
    }

    control_setters!();

    /// Checks the job against the limits, and skips. The search itself runs as solutions are asked for.
    ///
    /// Threads and progress are for the skip. The time-out also binds [`Solutions::try_next`].
    pub fn run(self) -> Result<Solutions> {
        let Self { puzzle, selection, unique, skip: wanted, control } = self;
        let puzzle = puzzle?;
        if unique {
            classes::require_empty(&puzzle)?;
        }
        let mut rest =
            Resumption { lister: Lister::new(&puzzle, selection)?, later: Vec::new(), skipped: 0 };
        let Selection { method, symmetry } = selection;
        let is_plain = method == Method::Auto && symmetry == Symmetry::None;
        control.run(|call| {
            // The plain search asks for itself, once it has been fruitless for a while.
            if !is_plain {
                rest.lister = hopeless::narrowed(&puzzle, symmetry, &call.cancel)?
                    .map_or(Ok(Lister::FINISHED), |puzzle| Lister::new(&puzzle, selection))?;
            }
            let unique = unique && puzzle.size() > 1 && !rest.lister.is_hopeless();
            if unique {
                let tops = (0..puzzle.size().div_ceil(2)).rev();
                rest.later =
                    tops.map(|top| classes::candidates(&puzzle, top)).collect::<Result<_>>()?;
                rest.lister = Lister::FINISHED;
            }
            let (origin, deadline) = (Origin::of(&puzzle), call.cancel.deadline());
            let mut solutions = Solutions { rest, origin, selection, unique, deadline };
            if wanted > 0 && is_plain && !unique {
                solutions.rest = skip(puzzle, wanted, call)?;
            } else {
                solutions.rest.skipped = pass(wanted, call, |cancel| solutions.advance(cancel))?;
            }
            Ok(solutions)
        })
    }
}

/// A lazy iterator over solutions, in lexicographic order. It starts no thread, and its memory does
/// not grow. Should memory run out even so, `next` panics and [`try_next`](Self::try_next) fails.
///
/// `next` has no way to give up, so only `try_next` and [`append_to`](Self::append_to) heed the
/// listing's time-out.
pub struct Solutions {
    rest: Resumption,
    origin: Origin,
    selection: Selection,
    unique: bool,
    deadline: Option<Instant>,
}

impl Solutions {
    /// The columns of the next solution, without allocating them, or `None` after the last.
    ///
    /// This fails if `cancel` fires during the search. A later call with another token goes on from
    /// where the search stopped, and misses nothing. It also fails once the listing's time is up.
    pub fn try_next(&mut self, cancel: &Cancel) -> Result<Option<&[u32]>> {
        let is_found = self.in_time(cancel, Self::advance)?;
        Ok(is_found.then_some(&self.rest.lister.columns))
    }

    /// Appends the columns of up to `most` further solutions to one flat buffer, and returns how many
    /// solutions that was. Fewer than `most` means that the listing has ended.
    ///
    /// This fails as [`try_next`](Self::try_next) does, and then keeps what it has appended.
    ///
    /// ```
    /// let mut columns = Vec::new();
    /// let mut solutions = queenside::solutions(4)?;
    /// assert_eq!(solutions.append_to(&mut columns, 100, &queenside::Cancel::new())?, 2);
    /// assert_eq!(columns, [1, 3, 0, 2, 2, 0, 3, 1]);
    /// # Ok::<(), queenside::Error>(())
    /// ```
    pub fn append_to(
        &mut self,
        columns: &mut Vec<u32>,
        most: usize,
        cancel: &Cancel,
    ) -> Result<usize> {
        self.in_time(cancel, |solutions, cancel| {
            for appended in 0..most {
                if !solutions.advance(cancel)? {
                    return Ok(appended);
                }
                let found = &solutions.rest.lister.columns;
                memory::reserve(columns, found.len())?;
                columns.extend_from_slice(found);
            }
            Ok(most)
        })
    }

    /// How many solutions were skipped. It is less than was asked for only if there were no more.
    pub fn skipped(&self) -> u128 {
        self.rest.skipped
    }

    /// Does `work` with a token that also keeps the listing's time-out.
    #[inline]
    fn in_time<T>(
        &mut self,
        cancel: &Cancel,
        work: impl FnOnce(&mut Self, &Cancel) -> Result<T>,
    ) -> Result<T> {
        // The engines poll at their own pace. Asking a token's condition for each solution as well
        // could cost more than the search.
        if cancel.has_fired() {
            cancel.poll()?;
        }
        if self.deadline.is_none() {
            return work(self, cancel);
        }
        let cancel = cancel.until(self.deadline);
        cancel.check_time()?;
        work(self, &cancel)
    }

    fn advance(&mut self, cancel: &Cancel) -> Result<bool> {
        let Resumption { lister, later, .. } = &mut self.rest;
        loop {
            while lister.advance(cancel)? {
                if !self.unique || classes::is_smallest(&lister.columns) {
                    return Ok(true);
                }
            }
            let Some(puzzle) = later.last() else { return Ok(false) };
            *lister = Lister::new(puzzle, self.selection)?;
            later.pop();
        }
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        thread_local!(static NEVER: Cancel = Cancel::new());
        let is_found = NEVER.with(|never| self.advance(never));
        let is_found = is_found.expect("a listing without a token fails only for lack of memory");
        is_found.then(|| self.origin.solution(self.rest.lister.columns.clone()))
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
