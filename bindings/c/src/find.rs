//! One solution, at any size.

use queenside::Find;

use crate::arguments::{buffer, fill};
use crate::options::queenside_options;
use crate::puzzle::{board, queenside_puzzle};
use crate::settings::{Apply, Settings};
use crate::status::queenside_status_code::{QUEENSIDE_CANCELLED, QUEENSIDE_NONE};
use crate::status::{guard, queenside_status};

/// Copying out 10^9 columns takes seconds, so the token is looked at between runs of this many.
const COLUMNS_PER_POLL: usize = 1 << 16;

/// Puts one solution in the first N places of `columns`. QUEENSIDE_NONE means that there is none.
///
/// Options: seed, timeout.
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
        let settings = Settings::of(options, &["seed", "timeout"])?;
        let find = Find::new(puzzle)
            .cancel(&settings.cancel)
            .apply(settings.seed, Find::seed)
            .apply(settings.timeout, Find::timeout);
        let mut found = find.columns()?.ok_or(QUEENSIDE_NONE)?;
        for run in places.chunks_mut(COLUMNS_PER_POLL) {
            if settings.cancel.is_cancelled() {
                return Err(QUEENSIDE_CANCELLED.into());
            }
            fill(run, &mut found);
        }
        Ok(())
    })
}
