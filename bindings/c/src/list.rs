//! Every solution, pulled or pushed, and the place of one among them.

use std::ffi::{c_int, c_void};
use std::mem::MaybeUninit;

use queenside::{Cancel, List, Puzzle, Ranker, Solutions};

use crate::arguments::{array, buffer, fill, hand_over, required};
use crate::callback::Brake;
use crate::number::{give, queenside_uint128};
use crate::options::queenside_options;
use crate::puzzle::{board, board_or_empty, queenside_puzzle};
use crate::settings::{Apply, Settings, supervised};
use crate::status::queenside_status_code::{QUEENSIDE_NONE, QUEENSIDE_STOPPED};
use crate::status::{Result, guard, queenside_status};

pub(crate) const LIST_OPTIONS: [&str; 7] =
    ["method", "unique", "symmetry", "timeout", "skip", "threads", "progress"];

/// A search that yields solutions one at a time, in lexicographic order and constant memory.
pub struct queenside_solutions {
    solutions: Solutions,
    size: usize,
    cancel: Cancel,
}

/// Given one solution: the column of each of `size` rows.
pub type queenside_solution_fn =
    Option<unsafe extern "C" fn(columns: *const u32, size: usize, user_data: *mut c_void) -> c_int>;

/// Prepares a search, and does none of it yet but the skipping, which is what the threads and the
/// progress are for. The time-out runs from this call on.
///
/// Options: method, unique, symmetry, timeout, skip, threads, progress.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_solutions_new(
    puzzle: Option<&queenside_puzzle>,
    options: Option<&queenside_options>,
    solutions: Option<&mut MaybeUninit<*mut queenside_solutions>>,
) -> queenside_status {
    hand_over(solutions, "solutions", || start(puzzle, options))
}

/// Puts the next solution in the first N places of `columns`. Returns QUEENSIDE_NONE after the last
/// one. A buffer that is too short loses no solution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_solutions_next(
    solutions: Option<&mut queenside_solutions>,
    columns: *mut u32,
    capacity: usize,
) -> queenside_status {
    guard(|| {
        let search = required(solutions, "solutions")?;
        // SAFETY: C passes a buffer with its capacity.
        let places = unsafe { buffer(columns, capacity, search.size, "columns") }?;
        fill(places, search.next()?.ok_or(QUEENSIDE_NONE)?.iter().copied());
        Ok(())
    })
}

/// Releases a search, finished or not.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_solutions_free(solutions: Option<Box<queenside_solutions>>) {
    drop(solutions);
}

/// Calls `callback` with each solution, in lexicographic order.
///
/// Options: as for `queenside_solutions_new`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_for_each_solution(
    puzzle: Option<&queenside_puzzle>,
    options: Option<&queenside_options>,
    callback: queenside_solution_fn,
    user_data: *mut c_void,
) -> queenside_status {
    guard(|| {
        let callback = required(callback, "callback")?;
        let mut search = start(puzzle, options)?;
        while let Some(columns) = search.next()? {
            // SAFETY: C gave this function with this user data, and `columns` outlives the call.
            if unsafe { callback(columns.as_ptr(), columns.len(), user_data) } != 0 {
                return Err(QUEENSIDE_STOPPED.into());
            }
        }
        Ok(())
    })
}

/// The number of solutions of `puzzle` that come before this one, which is the inverse of the option
/// skip. NULL stands for the empty board.
///
/// Options: threads, progress, timeout.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_rank(
    puzzle: Option<&queenside_puzzle>,
    columns: *const u32,
    size: usize,
    options: Option<&queenside_options>,
    rank: Option<&mut MaybeUninit<queenside_uint128>>,
) -> queenside_status {
    give(rank, "rank", || {
        // SAFETY: C passes an array with its length.
        let columns = unsafe { array(columns, size, "columns") }?;
        let settings = Settings::of(options, &["threads", "progress", "timeout"])?;
        let brake = &Brake::new(settings.cancel);
        let ranker = Ranker::new(board_or_empty(puzzle, size)?, columns);
        let ranker = supervised!(ranker, settings, brake).apply(settings.timeout, Ranker::timeout);
        brake.outcome(ranker.run())
    })
}

fn start(
    puzzle: Option<&queenside_puzzle>,
    options: Option<&queenside_options>,
) -> Result<queenside_solutions> {
    queenside_solutions::start(board(puzzle)?, &Settings::of(options, &LIST_OPTIONS)?)
}

impl queenside_solutions {
    pub(crate) fn start(puzzle: &Puzzle, settings: &Settings) -> Result<Self> {
        let brake = Brake::new(settings.cancel.clone());
        let list = List::new(puzzle)
            .cancel(brake.cancel())
            .apply(settings.method, List::method)
            .apply(settings.unique, List::unique)
            .apply(settings.symmetry, List::symmetry)
            .apply(settings.timeout, List::timeout)
            .apply(settings.skip, List::skip)
            .apply(settings.threads, List::threads);
        let solutions = brake.outcome(match settings.progress.clone() {
            Some(to) => list.progress(brake.progress(to)).run(),
            None => list.run(),
        })?;
        Ok(Self { solutions, size: puzzle.size() as usize, cancel: settings.cancel.clone() })
    }

    pub(crate) fn skipped(&self) -> u128 {
        self.solutions.skipped()
    }

    pub(crate) fn next(&mut self) -> Result<Option<&[u32]>> {
        Ok(self.solutions.try_next(&self.cancel)?)
    }
}
