//! Is this board a solution?

use std::ffi::c_char;
use std::mem::MaybeUninit;

use queenside::{Cancel, Check, PairCounter, Reader};

use crate::arguments::{array, buffer, collect, fill, saturated};
use crate::options::queenside_options;
use crate::puzzle::{board, queenside_puzzle};
use crate::report::Report;
use crate::settings::Settings;
use crate::square::queenside_square;
use crate::status::{Result, c_string, guard, queenside_status};

/// Two queens that attack each other.
#[repr(C)]
pub struct queenside_attack {
    /// The one that comes first, row by row.
    pub first: queenside_square,
    /// The other.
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
    /// The number of items in `attacks`.
    pub attack_count: usize,
    /// The rows without a queen, in increasing order.
    pub missing_rows: *const u32,
    /// The number of items in `missing_rows`.
    pub missing_row_count: usize,
    /// The queens on a blocked square or an excluded diagonal.
    pub blocked_queens: *const queenside_square,
    /// The number of items in `blocked_queens`.
    pub blocked_queen_count: usize,
}

/// Checks the column of each of `size` rows, in linear time. A board that is no solution gives
/// QUEENSIDE_OK too, with a verdict that says so.
///
/// Options: rules. For regions, add the queens to the puzzle and call the next function.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_check(
    columns: *const u32,
    size: usize,
    options: Option<&queenside_options>,
    verdict: Option<&mut MaybeUninit<*mut queenside_verdict>>,
) -> queenside_status {
    Report::hand_over(verdict, "verdict", || {
        // SAFETY: C passes an array with its length.
        let columns = unsafe { array(columns, size, "columns") }?;
        let Settings { rules, cancel, .. } = Settings::of(options, &["rules"])?;
        let Some(rules) = rules else { return judge(Check::columns(columns), &cancel) };
        let puzzle = Reader::new().cancel(&cancel).rules(rules).parse_columns(columns)?;
        judge(Check::new(&puzzle), &cancel)
    })
}

/// Checks whether the fixed queens of a puzzle solve it.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_check_puzzle(
    puzzle: Option<&queenside_puzzle>,
    options: Option<&queenside_options>,
    verdict: Option<&mut MaybeUninit<*mut queenside_verdict>>,
) -> queenside_status {
    Report::hand_over(verdict, "verdict", || {
        judge(Check::new(board(puzzle)?), &Settings::of(options, &[])?.cancel)
    })
}

/// Releases a verdict, with all that it points to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_verdict_free(verdict: *mut queenside_verdict) {
    // SAFETY: C gives back what one of the two checks handed over.
    unsafe { Report::free(verdict) }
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
        let counts = counter.cancel(&Settings::of(options, &[])?.cancel).run()?;
        // SAFETY: C passes a buffer with its capacity.
        fill(unsafe { buffer(pairs, capacity, counts.len(), "pairs") }?, counts);
        Ok(())
    })
}

fn judge(check: Check, cancel: &Cancel) -> Result<Report<queenside_verdict>> {
    let verdict = check.cancel(cancel).run()?;
    let description = c_string(&verdict.to_string());
    let attacks =
        collect(verdict.attacks().iter().map(|&(first, second)| queenside_attack {
            first: first.into(),
            second: second.into(),
        }))?;
    let blocked = collect(verdict.blocked_queens().iter().map(|&queen| queen.into()))?;
    let missing_rows = verdict.missing_rows()?;
    let fields = queenside_verdict {
        is_solution: verdict.is_solution(),
        description: description.as_ptr(),
        attacks: attacks.as_ptr(),
        attack_count: attacks.len(),
        missing_rows: missing_rows.as_ptr(),
        missing_row_count: missing_rows.len(),
        blocked_queens: blocked.as_ptr(),
        blocked_queen_count: blocked.len(),
    };
    Ok(Report::new(fields, (description, attacks, missing_rows, blocked)))
}
