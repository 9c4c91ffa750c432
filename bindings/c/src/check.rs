//! Is this board a solution?

use std::ffi::c_char;
use std::mem::MaybeUninit;

use queenside::Check;

use crate::arguments::{array, collect};
use crate::options::queenside_options;
use crate::puzzle::{board, queenside_puzzle};
use crate::report::Report;
use crate::settings::Settings;
use crate::square::queenside_square;
use crate::status::{Result, c_string, queenside_status};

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
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_check(
    columns: *const u32,
    size: usize,
    options: Option<&queenside_options>,
    verdict: Option<&mut MaybeUninit<*mut queenside_verdict>>,
) -> queenside_status {
    Report::hand_over(verdict, "verdict", || {
        // SAFETY: C passes an array with its length.
        judge(Check::columns(unsafe { array(columns, size, "columns") }?), options)
    })
}

/// Checks whether the fixed queens of a puzzle solve it.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_check_puzzle(
    puzzle: Option<&queenside_puzzle>,
    options: Option<&queenside_options>,
    verdict: Option<&mut MaybeUninit<*mut queenside_verdict>>,
) -> queenside_status {
    Report::hand_over(verdict, "verdict", || judge(Check::new(board(puzzle)?), options))
}

/// Releases a verdict, with all that it points to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_verdict_free(verdict: *mut queenside_verdict) {
    // SAFETY: C gives back what one of the two checks handed over.
    unsafe { Report::free(verdict) }
}

fn judge(check: Check, options: Option<&queenside_options>) -> Result<Report<queenside_verdict>> {
    let verdict = check.cancel(&Settings::of(options, &[])?.cancel).run()?;
    let description = c_string(&verdict.to_string());
    let attacks =
        collect(verdict.attacks().iter().map(|&(first, second)| queenside_attack {
            first: first.into(),
            second: second.into(),
        }))?;
    let blocked = collect(verdict.blocked_queens().iter().map(|&queen| queen.into()))?;
    let missing_rows = verdict.try_missing_rows()?;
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
    Ok(Report::new(fields, (verdict, description, attacks, blocked)))
}
