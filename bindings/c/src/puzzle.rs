//! Boards to solve.

use queenside::Puzzle;

use crate::prelude::*;
use crate::square::queenside_diagonal;

/// A board size and its rules, with any fixed queens, blocked squares and excluded diagonals.
pub struct queenside_puzzle(pub(crate) Puzzle);

/// Makes the empty board of `size` rows and columns.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_puzzle_new(
    size: i64,
    puzzle: Option<&mut MaybeUninit<*mut queenside_puzzle>>,
) -> queenside_status {
    hand_over(puzzle, "puzzle", |_| {
        Ok(queenside_puzzle(Puzzle::new(saturated(size, "the size")?)?))
    })
}

/// Makes a puzzle equal to `puzzle`, in constant time.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_puzzle_copy(
    puzzle: Option<&queenside_puzzle>,
    copy: Option<&mut MaybeUninit<*mut queenside_puzzle>>,
) -> queenside_status {
    hand_over(copy, "copy", |_| Ok(queenside_puzzle(board(puzzle)?.clone())))
}

/// Adds queens that every solution must contain. Like the next two, it changes nothing if it fails,
/// and takes time in proportion to all that the puzzle holds, so add many in one call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_puzzle_add_queens(
    puzzle: Option<&mut queenside_puzzle>,
    squares: *const queenside_square,
    length: usize,
) -> queenside_status {
    change(puzzle, |puzzle| {
        // SAFETY: C passes an array with its length.
        let squares = unsafe { array(squares, length, "squares") }?;
        Ok(puzzle.with_queens(squares.iter().copied())?)
    })
}

/// Adds squares that hold no queen. They stop no attack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_puzzle_add_blocked(
    puzzle: Option<&mut queenside_puzzle>,
    squares: *const queenside_square,
    length: usize,
) -> queenside_status {
    change(puzzle, |puzzle| {
        // SAFETY: C passes an array with its length.
        let squares = unsafe { array(squares, length, "squares") }?;
        Ok(puzzle.with_blocked(squares.iter().copied())?)
    })
}

/// Adds diagonals that hold no queen.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_puzzle_add_excluded(
    puzzle: Option<&mut queenside_puzzle>,
    diagonals: *const queenside_diagonal,
    length: usize,
) -> queenside_status {
    change(puzzle, |puzzle| {
        // SAFETY: C passes an array with its length.
        let diagonals = unsafe { array(diagonals, length, "diagonals") }?;
        let diagonals = diagonals.iter().map(|&diagonal| diagonal.try_into());
        Ok(puzzle.with_excluded(diagonals.collect::<Result<Vec<_>>>()?)?)
    })
}

/// Changes the `queenside_rules`. QUEENSIDE_RULES_REGIONS needs regions, and the others drop them.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_puzzle_set_rules(
    puzzle: Option<&mut queenside_puzzle>,
    rules: i32,
) -> queenside_status {
    change(puzzle, |puzzle| Ok(puzzle.with_rules(choice::<queenside_rules>(rules)?)?))
}

/// Divides the board into N regions, and sets QUEENSIDE_RULES_REGIONS. There are N * N labels, row
/// by row, and squares with equal labels share a region.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_puzzle_set_regions(
    puzzle: Option<&mut queenside_puzzle>,
    labels: *const u32,
    length: usize,
) -> queenside_status {
    change(puzzle, |puzzle| {
        // SAFETY: C passes an array with its length.
        let labels = unsafe { array(labels, length, "labels") }?;
        Ok(puzzle.with_regions(labels.iter().copied())?)
    })
}

/// The puzzle's `queenside_rules`. The classic ones for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_puzzle_rules(puzzle: Option<&queenside_puzzle>) -> i32 {
    queenside_rules::number(puzzle.map(|puzzle| puzzle.0.rules()).unwrap_or_default())
}

/// N, the number of rows and of columns. 0 for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_puzzle_size(puzzle: Option<&queenside_puzzle>) -> u32 {
    puzzle.map_or(0, |puzzle| puzzle.0.size())
}

/// Copies out the fixed queens, row by row. Like the next three, it sets `length` to their number
/// even if the buffer is too short, so a first call with NULL and 0 tells the room needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_puzzle_queens(
    puzzle: Option<&queenside_puzzle>,
    squares: *mut queenside_square,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> queenside_status {
    // SAFETY: C passes a buffer with its capacity.
    guard(|| unsafe { copy_out(board(puzzle)?.queens(), squares, capacity, length, "squares") })
}

/// Copies out the squares that are blocked one by one, row by row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_puzzle_blocked(
    puzzle: Option<&queenside_puzzle>,
    squares: *mut queenside_square,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> queenside_status {
    // SAFETY: C passes a buffer with its capacity.
    guard(|| unsafe { copy_out(board(puzzle)?.blocked(), squares, capacity, length, "squares") })
}

/// Copies out the excluded diagonals.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_puzzle_excluded(
    puzzle: Option<&queenside_puzzle>,
    diagonals: *mut queenside_diagonal,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> queenside_status {
    guard(|| {
        // SAFETY: C passes a buffer with its capacity.
        unsafe { copy_out(board(puzzle)?.excluded(), diagonals, capacity, length, "diagonals") }
    })
}

/// Copies out the region of each square, row by row and numbered from 0. Other rules have none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_puzzle_regions(
    puzzle: Option<&queenside_puzzle>,
    regions: *mut u32,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> queenside_status {
    // SAFETY: C passes a buffer with its capacity.
    guard(|| unsafe { copy_out(board(puzzle)?.regions(), regions, capacity, length, "regions") })
}

/// The puzzle behind an argument whose NULL stands for the empty board of `size`.
pub(crate) fn board_or_empty(puzzle: Option<&queenside_puzzle>, size: usize) -> Result<Puzzle> {
    match puzzle {
        Some(puzzle) => Ok(puzzle.0.clone()),
        None => Ok(Puzzle::new(size.try_into().unwrap_or(u32::MAX))?),
    }
}

/// The core's puzzle behind an argument named `puzzle`.
pub(crate) fn board(puzzle: Option<&queenside_puzzle>) -> Result<&Puzzle> {
    Ok(&required(puzzle, "puzzle")?.0)
}

fn change(
    puzzle: Option<&mut queenside_puzzle>,
    changed: impl FnOnce(Puzzle) -> Result<Puzzle>,
) -> queenside_status {
    guard(|| {
        let puzzle = required(puzzle, "puzzle")?;
        puzzle.0 = changed(puzzle.0.clone())?;
        Ok(())
    })
}

/// Safety: as for `buffer`.
unsafe fn copy_out<T: Copy + Into<C>, C>(
    items: &[T],
    places: *mut C,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
    name: &str,
) -> Result {
    required(length, "length")?.write(items.len());
    // SAFETY: the caller vouches for the buffer.
    let places = unsafe { buffer(places, capacity, items.len(), name) }?;
    fill(places, items.iter().map(|&item| item.into()));
    Ok(())
}

release!(queenside_puzzle_free, puzzle: queenside_puzzle);
