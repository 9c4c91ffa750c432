//! Every solution, pulled or pushed.

use std::ffi::{c_int, c_void};
use std::mem::MaybeUninit;

use queenside::{Cancel, List, Puzzle, Solutions};

use crate::arguments::{buffer, fill, hand_over, required};
use crate::options::queenside_options;
use crate::puzzle::{board, queenside_puzzle};
use crate::settings::{Apply, Settings};
use crate::status::queenside_status_code::{QUEENSIDE_NONE, QUEENSIDE_STOPPED};
use crate::status::{Result, guard, queenside_status};

/// A search that yields solutions one at a time, in lexicographic order and constant memory.
pub struct queenside_solutions {
    solutions: Solutions,
    size: usize,
    cancel: Cancel,
}

/// Given one solution: the column of each of `size` rows.
pub type queenside_solution_fn =
    Option<unsafe extern "C" fn(columns: *const u32, size: usize, user_data: *mut c_void) -> c_int>;

/// Prepares a search, and does none of it yet.
///
/// Options: method, unique.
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
/// Options: method, unique.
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

fn start(
    puzzle: Option<&queenside_puzzle>,
    options: Option<&queenside_options>,
) -> Result<queenside_solutions> {
    queenside_solutions::start(board(puzzle)?, &Settings::of(options, &["method", "unique"])?)
}

impl queenside_solutions {
    pub(crate) fn start(puzzle: &Puzzle, settings: &Settings) -> Result<Self> {
        let list = List::new(puzzle)
            .apply(settings.method, List::method)
            .apply(settings.unique, List::unique);
        Ok(Self {
            solutions: list.run()?,
            size: puzzle.size() as usize,
            cancel: settings.cancel.clone(),
        })
    }

    pub(crate) fn next(&mut self) -> Result<Option<&[u32]>> {
        Ok(self.solutions.try_next(&self.cancel)?)
    }
}
