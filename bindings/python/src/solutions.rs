//! The lazy iterator over solutions, and `queenside.solution_array`.
//!
//! Getting the GIL back from a busy thread takes 5 ms, and a solution takes under a microsecond.
//! So each trip out of the interpreter looks a little further ahead than it was asked to.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError, TryLockError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use queenside::{Cancel, ErrorKind, List};

use crate::call::Call;
use crate::options::{Given, Options};
use crate::puzzle::Puzzle;
use crate::solution::Solution;
use crate::table::Table;
use crate::{arguments, boards, memory};

/// Looking ahead ends after this long, or with this many columns in hand.
const AHEAD_TIME: Duration = Duration::from_millis(5);
const AHEAD_COLUMNS: usize = 1 << 15;

/// An iterator over solutions in lexicographic order. Threads may share it.
#[pyclass(frozen, module = "queenside._native")]
pub struct Solutions {
    search: Mutex<Search>,
    /// The thread that is searching. A signal handler runs on it, and must not wait for it.
    searcher: Mutex<Option<ThreadId>>,
    puzzle: Option<Py<Puzzle>>,
}

struct Search {
    solutions: queenside::Solutions,
    ready: VecDeque<Vec<u32>>,
    /// Doubles with each trip, so that whoever wants a few solutions pays for a few.
    ahead: usize,
}

impl Search {
    /// The inner error is a lack of memory.
    fn refill(&mut self, cancel: &Cancel) -> queenside::Result<PyResult<()>> {
        let Some(first) = self.solutions.try_next(cancel)? else { return Ok(Ok(())) };
        let ahead = self.ahead.min(AHEAD_COLUMNS / first.len().max(1));
        self.ahead = 2 * ahead + 1;
        match memory::copy(first) {
            Ok(first) => self.ready.push_back(first),
            Err(error) => return Ok(Err(error)),
        }

        let start = Instant::now();
        let enough = Cancel::when(move || start.elapsed() >= AHEAD_TIME);
        // These few columns fit in the reserve of memory.
        for _ in 0..ahead {
            match self.solutions.try_next(&enough) {
                Ok(Some(columns)) => self.ready.push_back(columns.into()),
                // A time-out comes again once the solutions in hand are used up.
                Err(error)
                    if !matches!(error.kind(), ErrorKind::Cancelled | ErrorKind::TimedOut) =>
                {
                    return Err(error);
                }
                _ => break,
            }
        }
        Ok(Ok(()))
    }
}

impl Solutions {
    fn searcher(&self) -> MutexGuard<'_, Option<ThreadId>> {
        self.searcher.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A plain `lock` would be deaf to Ctrl-C, and would keep the GIL from the lock's holder.
    fn take_turn(&self, py: Python<'_>) -> PyResult<MutexGuard<'_, Search>> {
        loop {
            match self.search.try_lock() {
                Ok(search) => return Ok(search),
                Err(TryLockError::WouldBlock)
                    if *self.searcher() == Some(thread::current().id()) =>
                {
                    return Err(PyValueError::new_err("this iterator is already executing"));
                }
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
        options: Options<'_>,
        report: Option<Py<PyAny>>,
    ) -> PyResult<Self> {
        let solutions = start(boards::puzzle(puzzle)?, &options, report)?;
        Ok(Self {
            search: Mutex::new(Search { solutions, ready: VecDeque::new(), ahead: 0 }),
            searcher: Mutex::new(None),
            puzzle: Puzzle::given(puzzle),
        })
    }

    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Solution>> {
        let search = &mut *self.take_turn(py)?;
        if search.ready.is_empty() {
            *self.searcher() = Some(thread::current().id());
            let refilled = Call::run(py, |call| search.refill(&call.cancel));
            *self.searcher() = None;
            refilled??;
        }
        let puzzle = || self.puzzle.as_ref().map(|puzzle| puzzle.clone_ref(py));
        Ok(search.ready.pop_front().map(|columns| Solution::found(columns, puzzle())))
    }
}

/// Starts a listing, which skips by counting and so may take long.
fn start(
    puzzle: queenside::Puzzle,
    options: &Options<'_>,
    report: Option<Py<PyAny>>,
) -> PyResult<queenside::Solutions> {
    let method = options.get("method", arguments::choice)?;
    let unique = options.get("unique", arguments::flag)?;
    let skip = options.get("skip", arguments::large)?;
    let symmetry = options.optional("symmetry", arguments::choice)?;
    let (threads, timeout) = (options.threads()?, options.timeout()?);
    Call::run(options.py(), |call| {
        List::new(puzzle)
            .method(method)
            .unique(unique)
            .skip(skip)
            .given(symmetry, List::symmetry)
            .given(threads, List::threads)
            .given(timeout, List::timeout)
            .given(call.reporter(report.as_ref()), List::progress)
            .cancel(&call.cancel)
            .run()
    })
}

#[pyfunction]
pub fn solution_array(
    puzzle: &Bound<'_, PyAny>,
    options: Options<'_>,
    report: Option<Py<PyAny>>,
) -> PyResult<Table> {
    let (py, puzzle) = (puzzle.py(), boards::puzzle(puzzle)?);
    let limit = options.optional("limit", arguments::amount)?.unwrap_or(usize::MAX);
    let (mut solutions, mut columns) = (start(puzzle.clone(), &options, report)?, Vec::new());
    let length = Call::run(py, |call| solutions.append_to(&mut columns, limit, &call.cancel))?;
    columns.shrink_to_fit();
    Table::found(py, puzzle, length, columns)
}
