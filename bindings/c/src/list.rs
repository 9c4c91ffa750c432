//! Searching: every solution, pulled or pushed, the place of one among them, or any one.

use queenside::{Cancel, Find, List, Puzzle, Ranker, Solutions};

use crate::prelude::*;

/// A search that yields solutions one at a time, in lexicographic order and constant memory. It may
/// be released before it is finished.
pub struct queenside_solutions {
    solutions: Solutions,
    size: usize,
    /// The caller's own token, since the search outlives the call that began it.
    cancel: Cancel,
}

/// Given one solution: the column of each of `size` rows.
pub type queenside_solution_fn =
    Option<unsafe extern "C" fn(columns: *const u32, size: usize, user_data: *mut c_void) -> c_int>;

/// Prepares a search, and does none of it yet but the skipping, which is what the threads and the
/// progress are for. The time-out runs from this call on.
///
/// Options: method, unique, symmetry, skip.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_solutions_new(
    puzzle: Option<&queenside_puzzle>,
    options: Option<&queenside_options>,
    solutions: Option<&mut MaybeUninit<*mut queenside_solutions>>,
) -> queenside_status {
    hand_over(solutions, "solutions", |_| {
        let (puzzle, call) = (board(puzzle)?, Call::new(options));
        let list = listing(puzzle, &call);
        Ok(queenside_solutions {
            solutions: call.run(|control| list.control(control).run())?,
            size: puzzle.size() as usize,
            cancel: call.option("cancel").unwrap_or_default(),
        })
    })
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
        let found = search.solutions.try_next(&search.cancel)?;
        fill(places, found.ok_or(QUEENSIDE_NONE)?.iter().copied());
        Ok(())
    })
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
        let call = Call::new(options);
        let list = listing(board(puzzle)?, &call);
        call.run(|control| -> Result {
            let mut solutions = list.control(control).run()?;
            let cancel = call.option("cancel").unwrap_or_default();
            while let Some(columns) = solutions.try_next(&cancel)? {
                // SAFETY: C gave this function with this user data, and `columns` outlives the call.
                call.ask(|| unsafe { callback(columns.as_ptr(), columns.len(), user_data) })?;
            }
            Ok(())
        })
    })
}

/// The number of solutions of `puzzle` that come before this one, which is the inverse of the option
/// skip. NULL stands for the empty board.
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
        let ranker = Ranker::new(board_or_empty(puzzle, size)?, columns);
        Call::new(options).run(|control| ranker.control(control).run())
    })
}

pub(crate) fn listing<'a>(puzzle: &Puzzle, call: &Call) -> List<'a> {
    List::new(puzzle)
        .apply(call.option("method"), List::method)
        .apply(call.option("unique"), List::unique)
        .apply(call.option("symmetry"), List::symmetry)
        .apply(call.option("skip"), List::skip)
}

/// Copying out 10^9 columns takes seconds, so the token is looked at between runs of this many.
const COLUMNS_PER_POLL: usize = 1 << 16;

/// Puts one solution in the first N places of `columns`. QUEENSIDE_NONE means that there is none.
///
/// Options: seed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_find(
    puzzle: Option<&queenside_puzzle>,
    options: Option<&queenside_options>,
    columns: *mut u32,
    capacity: usize,
) -> queenside_status {
    guard(|| {
        let puzzle = board(puzzle)?;
        // SAFETY: C passes a buffer with its capacity.
        let places = unsafe { buffer(columns, capacity, puzzle.size() as usize, "columns") }?;
        let call = Call::new(options);
        let find = Find::new(puzzle).apply(call.option("seed"), Find::seed);
        call.run(|control| -> Result {
            let mut found = find.control(control).columns()?.ok_or(QUEENSIDE_NONE)?;
            for run in places.chunks_mut(COLUMNS_PER_POLL) {
                call.cancel.poll()?;
                fill(run, &mut found);
            }
            Ok(())
        })
    })
}

release!(queenside_solutions_free, solutions: queenside_solutions);
