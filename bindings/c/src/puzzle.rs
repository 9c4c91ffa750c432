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

/// Defines functions that change a puzzle by an array.
macro_rules! changes {
    ($($(#[$comment:meta])* $function:ident($puzzle:ident, $items:ident: [$item:ty]) => $changed:expr;)+) => {$(
        $(#[$comment])*
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $function(
            puzzle: Option<&mut queenside_puzzle>,
            $items: *const $item,
            length: usize,
        ) -> queenside_status {
            change(puzzle, |$puzzle| {
                // SAFETY: C passes an array with its length.
                let $items = unsafe { array($items, length, stringify!($items)) }?.iter().copied();
                Ok($changed?)
            })
        }
    )+};
}

changes! {
    /// Adds queens that every solution must contain. Like the next two, it changes nothing if it fails,
    /// and takes time in proportion to all that the puzzle holds, so add many in one call.
    queenside_puzzle_add_queens(puzzle, squares: [queenside_square]) => puzzle.with_queens(squares);

    /// Adds squares that hold no queen. They stop no attack.
    queenside_puzzle_add_blocked(puzzle, squares: [queenside_square]) => puzzle.with_blocked(squares);

    /// Adds diagonals that hold no queen.
    queenside_puzzle_add_excluded(puzzle, diagonals: [queenside_diagonal]) =>
        puzzle.with_excluded(diagonals.map(TryInto::try_into).collect::<Result<Vec<_>>>()?);

    /// Divides the board into N regions, and sets QUEENSIDE_RULES_REGIONS. There are N * N labels, row
    /// by row, and squares with equal labels share a region.
    queenside_puzzle_set_regions(puzzle, labels: [u32]) => puzzle.with_regions(labels);
}

/// Changes the `queenside_rules`. QUEENSIDE_RULES_REGIONS needs regions, and the others drop them.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_puzzle_set_rules(
    puzzle: Option<&mut queenside_puzzle>,
    rules: i32,
) -> queenside_status {
    change(puzzle, |puzzle| Ok(puzzle.with_rules(choice::<queenside_rules>(rules)?)?))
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

/// Defines functions that copy one of a puzzle's lists into a buffer.
macro_rules! copies {
    ($($(#[$comment:meta])* $function:ident($places:ident: [$item:ty]) => $list:path;)+) => {$(
        $(#[$comment])*
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $function(
            puzzle: Option<&queenside_puzzle>,
            $places: *mut $item,
            capacity: usize,
            length: Option<&mut MaybeUninit<usize>>,
        ) -> queenside_status {
            guard(|| {
                let items = $list(board(puzzle)?);
                required(length, "length")?.write(items.len());
                // SAFETY: C passes a buffer with its capacity.
                let places = unsafe { buffer($places, capacity, items.len(), stringify!($places)) }?;
                fill(places, items.iter().map(|&item| item.into()));
                Ok(())
            })
        }
    )+};
}

copies! {
    /// Copies out the fixed queens, row by row. Like the next three, it sets `length` to their number
    /// even if the buffer is too short, so a first call with NULL and 0 tells the room needed.
    queenside_puzzle_queens(squares: [queenside_square]) => Puzzle::queens;

    /// Copies out the squares that are blocked one by one, row by row.
    queenside_puzzle_blocked(squares: [queenside_square]) => Puzzle::blocked;

    /// Copies out the excluded diagonals.
    queenside_puzzle_excluded(diagonals: [queenside_diagonal]) => Puzzle::excluded;

    /// Copies out the region of each square, row by row and numbered from 0. Other rules have none.
    queenside_puzzle_regions(regions: [u32]) => Puzzle::regions;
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

release!(queenside_puzzle_free, puzzle: queenside_puzzle);
