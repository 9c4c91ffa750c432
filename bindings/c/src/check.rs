//! Questions about one board: whether it is a solution, its attacks, and its images.

use queenside::{Check, PairCounter, Puzzle, Square, Verdict};

use crate::prelude::*;

/// Two queens that attack each other.
#[repr(C)]
pub struct queenside_attack {
    /// The one that comes first, row by row.
    pub first: queenside_square,
    pub second: queenside_square,
}

/// Report: whether a board is a solution and, if not, what is wrong with it.
#[repr(C)]
pub struct queenside_verdict {
    /// Whether nothing is wrong.
    pub is_solution: bool,
    /// The verdict in one line.
    pub description: *const c_char,
    /// The attacks. No queen attacks through another.
    pub attacks: *const queenside_attack,
    pub attack_count: usize,
    /// The rows without a queen, in increasing order.
    pub missing_rows: *const u32,
    pub missing_row_count: usize,
    /// The queens on a blocked square or an excluded diagonal.
    pub blocked_queens: *const queenside_square,
    pub blocked_queen_count: usize,
    /// The fixed queens of the option `puzzle` that the board lacks.
    pub missing_givens: *const queenside_square,
    pub missing_given_count: usize,
    /// The share of the rows that have no fault, or 0 for a board of the wrong size.
    pub score: f64,
}

/// Checks the column of each of `size` rows, in linear time. A board that is no solution gives
/// QUEENSIDE_OK too, with a verdict that says so.
///
/// Options: puzzle, or else rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_check(
    columns: *const u32,
    size: usize,
    options: Option<&queenside_options>,
    verdict: Option<&mut MaybeUninit<*mut queenside_verdict>>,
) -> queenside_status {
    hand_over(verdict, "verdict", |kept| {
        // SAFETY: C passes an array with its length.
        let columns = unsafe { array(columns, size, "columns") }?;
        let call = Call::new(options);
        let empty = |rules| Puzzle::new(size.try_into().unwrap_or(u32::MAX))?.with_rules(rules);
        let puzzle = call.option("puzzle").map(Ok).or_else(|| call.option("rules").map(empty));
        let check = Check::columns(columns).apply(puzzle.transpose()?, Check::against);
        report(&call.run(|control| check.control(control).run())?, kept)
    })
}

/// Checks whether the fixed queens of a puzzle solve it, or with the option `puzzle` that one.
///
/// Options: puzzle.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_check_puzzle(
    puzzle: Option<&queenside_puzzle>,
    options: Option<&queenside_options>,
    verdict: Option<&mut MaybeUninit<*mut queenside_verdict>>,
) -> queenside_status {
    hand_over(verdict, "verdict", |kept| {
        let call = Call::new(options);
        let check =
            Check::new(board(puzzle)?).apply(call.option::<Puzzle>("puzzle"), Check::against);
        report(&call.run(|control| check.control(control).run())?, kept)
    })
}

/// Scores candidates, as a genetic algorithm does. `boards` has `length` columns, `size` for each
/// board. Each board's place in `pairs` gets the number of all pairs of its queens that share a
/// column or a diagonal, even with a queen between them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_attacking_pairs(
    boards: *const u32,
    length: usize,
    size: i64,
    options: Option<&queenside_options>,
    pairs: *mut u64,
    capacity: usize,
) -> queenside_status {
    guard(|| {
        // SAFETY: C passes an array with its length.
        let boards = unsafe { array(boards, length, "boards") }?;
        let counter = PairCounter::new(boards, saturated(size, "the size")?);
        let counts = Call::new(options).run(|control| counter.control(control).run())?;
        // SAFETY: C passes a buffer with its capacity.
        fill(unsafe { buffer(pairs, capacity, counts.len(), "pairs") }?, counts);
        Ok(())
    })
}

fn report(verdict: &Verdict, kept: &mut Kept) -> Result<queenside_verdict> {
    let missing_rows = verdict.missing_rows()?;
    Ok(queenside_verdict {
        is_solution: verdict.is_solution(),
        description: kept.text(verdict),
        attacks: kept.array(verdict.attacks())?,
        attack_count: verdict.attacks().len(),
        missing_row_count: missing_rows.len(),
        missing_rows: kept.value(missing_rows).as_ptr(),
        blocked_queens: kept.array(verdict.blocked_queens())?,
        blocked_queen_count: verdict.blocked_queens().len(),
        missing_givens: kept.array(verdict.missing_givens())?,
        missing_given_count: verdict.missing_givens().len(),
        score: verdict.score()?,
    })
}

impl From<(Square, Square)> for queenside_attack {
    fn from((first, second): (Square, Square)) -> Self {
        Self { first: first.into(), second: second.into() }
    }
}

/// Report: the images of a solution. Each is the column of each of `size` rows.
#[repr(C)]
pub struct queenside_images {
    /// N, the number of rows.
    pub size: usize,
    /// The solution, its three clockwise turns, and then the mirror image of each of the four.
    pub images: [*const u32; 8],
    /// The smallest of them, which stands for their class.
    pub canonical: *const u32,
    /// The strongest `queenside_symmetry` that the solution has.
    pub symmetry: i32,
    /// What each image solves: the empty board under the same rules, with any regions turned too.
    pub puzzles: [*const queenside_puzzle; 8],
}

/// Turns and mirrors a solution of `puzzle`. NULL stands for the empty board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_images_new(
    puzzle: Option<&queenside_puzzle>,
    columns: *const u32,
    size: usize,
    images: Option<&mut MaybeUninit<*mut queenside_images>>,
) -> queenside_status {
    hand_over(images, "images", |kept| {
        // SAFETY: C passes an array with its length.
        let columns = unsafe { array(columns, size, "columns") }?;
        let solution = board_or_empty(puzzle, size)?.solution(collect(columns.iter().copied())?)?;
        let images = solution.images();
        let puzzles = images.each_ref().map(|image| queenside_puzzle(image.puzzle()));
        Ok(queenside_images {
            size,
            puzzles: kept.value(puzzles).each_ref().map(std::ptr::from_ref),
            images: kept.value(images).each_ref().map(|image| image.columns().as_ptr()),
            canonical: kept.value(solution.canonical()).columns().as_ptr(),
            symmetry: queenside_symmetry::number(solution.symmetry()),
        })
    })
}

release!(queenside_verdict_free, verdict: queenside_verdict);
release!(queenside_images_free, images: queenside_images);
