//! The lazy iterator over solutions.
//!
//! Getting the GIL back from a busy thread takes 5 ms, and a solution takes under a microsecond.
//! So each trip out of the interpreter looks a little further ahead than it was asked to.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, TryLockError};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use queenside::{Cancel, ErrorKind, List};

use crate::arguments;
use crate::call::Call;
use crate::puzzle::Puzzle;
use crate::solution::Solution;

/// Looking ahead ends after this long, or with this many columns in hand.
const AHEAD_TIME: Duration = Duration::from_millis(5);
const AHEAD_COLUMNS: usize = 1 << 15;

/// An iterator over solutions in lexicographic order. Threads may share it.
#[pyclass(frozen, module = "queenside._native")]
pub struct Solutions {
    search: Mutex<Search>,
    puzzle: Option<Py<Puzzle>>,
}

struct Search {
    solutions: queenside::Solutions,
    ready: VecDeque<Box<[u32]>>,
    /// Doubles with each trip, so that whoever wants a few solutions pays for a few.
    ahead: usize,
}

impl Search {
    fn refill(&mut self, cancel: &Cancel) -> queenside::Result<()> {
        let Some(first) = self.solutions.try_next(cancel)? else { return Ok(()) };
        let ahead = self.ahead.min(AHEAD_COLUMNS / first.len().max(1));
        self.ahead = 2 * ahead + 1;
        self.ready.push_back(first.into());

        let start = Instant::now();
        let enough = Cancel::when(move || start.elapsed() >= AHEAD_TIME);
        for _ in 0..ahead {
            match self.solutions.try_next(&enough) {
                Ok(Some(columns)) => self.ready.push_back(columns.into()),
                Err(error) if error.kind() != ErrorKind::Cancelled => return Err(error),
                _ => break,
            }
        }
        Ok(())
    }
}

impl Solutions {
    /// A plain `lock` would be deaf to Ctrl-C, and would keep the GIL from the lock's holder.
    fn take_turn(&self, py: Python<'_>) -> PyResult<MutexGuard<'_, Search>> {
        loop {
            match self.search.try_lock() {
                Ok(search) => return Ok(search),
                Err(TryLockError::WouldBlock) => py.check_signals()?,
                Err(TryLockError::Poisoned(_)) => {
                    return Err(PyRuntimeError::new_err("this search has already failed"));
                }
            }
            py.detach(|| thread::sleep(Duration::from_millis(1)));
        }
    }
}

#[pymethods]
impl Solutions {
    #[new]
    fn new(
        puzzle: &Bound<'_, PyAny>,
        method: &Bound<'_, PyAny>,
        unique: &Bound<'_, PyAny>,
    ) -> PyResult<Self> {
        let list = List::new(arguments::puzzle(puzzle)?)
            .method(arguments::method(method)?)
            .unique(arguments::flag(unique, "unique")?);
        let solutions = Call::run(puzzle.py(), |_| list.run())?;
        Ok(Self {
            search: Mutex::new(Search { solutions, ready: VecDeque::new(), ahead: 0 }),
            puzzle: Puzzle::given(puzzle),
        })
    }

    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Solution>> {
        let search = &mut *self.take_turn(py)?;
        if search.ready.is_empty() {
            Call::run(py, |call| search.refill(&call.cancel))?;
        }
        let puzzle = || self.puzzle.as_ref().map(|puzzle| puzzle.clone_ref(py));
        Ok(search.ready.pop_front().map(|columns| Solution::found(columns, puzzle())))
    }
}
