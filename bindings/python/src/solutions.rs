//! Finding one solution, and listing them lazily or into an array.
//!
//! Getting the GIL back from a busy thread takes 5 ms, and a solution takes under a microsecond.
//! So each trip out of the interpreter looks a little further ahead than it was asked to.

use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError, TryLockError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use queenside::{Cancel, ErrorKind, Find, List};

use crate::call::Call;
use crate::options::{Answer, Given, Options, Verbs};
use crate::puzzle::{self, Puzzle};
use crate::receipt::Deliveries;
use crate::solution::Solution;
use crate::table::Table;
use crate::{arguments, memory};

pub const VERBS: Verbs =
    &[("find", find), ("solutions", solutions), ("solution_array", solution_array)];

/// Looking ahead ends after this long, or with this many columns in hand.
const AHEAD_TIME: Duration = Duration::from_millis(5);
const AHEAD_COLUMNS: usize = 1 << 15;

/// An iterator over solutions in lexicographic order. Threads may share it.
#[pyclass(frozen, module = "queenside._native")]
pub struct Solutions {
    search: Mutex<Search>,
    /// The thread that is searching. A signal handler runs on it, and must not wait for it.
    searcher: Mutex<Option<ThreadId>>,
    puzzle: Py<Puzzle>,
}

struct Search {
    solutions: queenside::Solutions,
    size: usize,
    /// The columns of the last trip's solutions, and the numbers of those not yet handed out.
    columns: Vec<u32>,
    ready: Range<usize>,
    deliveries: Deliveries,
}

impl Search {
    fn refill(&mut self, cancel: &Cancel) -> queenside::Result<()> {
        // This doubles with each trip, so that whoever wants a few solutions pays for a few.
        let ahead = (2 * self.ready.end).min(AHEAD_COLUMNS / self.size.max(1));
        self.columns.clear();
        self.ready = 0..self.solutions.append_to(&mut self.columns, 1, cancel)?;

        let start = Instant::now();
        let enough = Cancel::when(move || start.elapsed() >= AHEAD_TIME);
        let outcome = self.solutions.append_to(&mut self.columns, ahead, &enough);
        self.ready.end = self.columns.len().checked_div(self.size).unwrap_or(self.ready.end);
        match outcome {
            // A time-out comes again once the solutions in hand are used up.
            Err(error) if !matches!(error.kind(), ErrorKind::Cancelled | ErrorKind::TimedOut) => {
                Err(error)
            }
            _ => Ok(()),
        }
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
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Solution>> {
        let search = &mut *self.take_turn(py)?;
        if search.deliveries.begin() {
            search.ready.start -= 1;
        }
        if search.ready.is_empty() {
            *self.searcher() = Some(thread::current().id());
            let refilled = Call::run(py, |call| search.refill(&call.cancel));
            let refilled = refilled.and_then(|()| py.check_signals());
            *self.searcher() = None;
            refilled?;
        }
        let Some(number) = search.ready.next() else { return Ok(None) };
        let columns = memory::copy(&search.columns[number * search.size..][..search.size])?;
        let mut found = Solution::found(columns, self.puzzle.clone_ref(py));
        found.receipt = Some(search.deliveries.receipt());
        Ok(Some(found))
    }
}

/// Starts a listing, which skips by counting and so may take long.
fn start(puzzle: &queenside::Puzzle, options: &Options<'_>) -> PyResult<queenside::Solutions> {
    let method = options.get("method", arguments::choice)?;
    let unique = options.get("unique", arguments::flag)?;
    let skip = options.get("skip", arguments::natural)?;
    let symmetry = options.optional("symmetry", arguments::choice)?;
    options.run(|control| {
        let list = List::new(puzzle).method(method).unique(unique).skip(skip);
        list.given(symmetry, List::symmetry).control(control).run()
    })
}

fn solutions<'py>(options: &Options<'py>) -> Answer<'py> {
    let puzzle = options.get("puzzle", puzzle::or_size)?;
    let (solutions, size) = (start(&puzzle, options)?, puzzle.size() as usize);
    let (columns, ready, deliveries) = Default::default();
    options.answer(Solutions {
        search: Mutex::new(Search { solutions, size, columns, ready, deliveries }),
        searcher: Mutex::new(None),
        puzzle: Py::new(options.py(), Puzzle(puzzle))?,
    })
}

fn solution_array<'py>(options: &Options<'py>) -> Answer<'py> {
    let (py, puzzle) = (options.py(), options.get("puzzle", puzzle::or_size)?);
    let limit = options.optional("limit", arguments::natural)?.unwrap_or(usize::MAX);
    let (mut solutions, mut columns) = (start(&puzzle, options)?, Vec::new());
    let length = Call::run(py, |call| solutions.append_to(&mut columns, limit, &call.cancel))?;
    columns.shrink_to_fit();
    options.answer(Table::found(py, puzzle, length, columns)?)
}

fn find<'py>(options: &Options<'py>) -> Answer<'py> {
    let puzzle = options.get("puzzle", puzzle::or_size)?;
    let seed = options.optional("seed", arguments::seed)?;
    let found =
        options.run(|control| Find::new(puzzle).given(seed, Find::seed).control(control).run())?;
    options.answer(found.map(|found| Solution::of(options.py(), found)).transpose()?)
}
