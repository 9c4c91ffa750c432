//! A search that is cut into parts, whose counts add up to the puzzle's.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::board::Puzzle;
use crate::engines::search::in_order::InOrderParts;
use crate::runtime::{Call, Cancel, ErrorKind, Result};

/// The searches poll their token after a fixed number of steps, so a trial counts polls: some
/// milliseconds' worth.
const TRIAL_POLLS: u32 = 16;
/// Each part polls once as it starts, and that many starts cost as much as the steps between polls.
const PARTS_PER_POLL: u32 = 32;

type CountPart = dyn Fn(u64, &Cancel) -> Result<u128> + Sync;

pub(super) struct Parts {
    length: u64,
    count: Box<CountPart>,
}

impl Parts {
    pub fn new(length: u64, count: impl Fn(u64, &Cancel) -> Result<u128> + Sync + 'static) -> Self {
        Self { length, count: Box::new(count) }
    }

    pub fn in_order(puzzle: &Puzzle) -> Result<Self> {
        let parts = InOrderParts::new(puzzle)?;
        Ok(Self::new(parts.part_count(), move |part, cancel| parts.count(part, cancel)))
    }

    /// The total, and how many threads worked.
    pub fn sum(&self, is_small_job: bool, call: &mut Call) -> Result<(u128, usize)> {
        let (workers, progress) = call.workers(is_small_job);
        let count = |part, cancel: &Cancel| (self.count)(part as u64, cancel);
        workers.sum_scattered(self.length as usize, count, progress)
    }

    /// Counts on the calling thread, or soon gives `None`. Constraints can make a small job of any
    /// board, and trying is the surest way to tell.
    pub fn trial(&self, cancel: &Cancel) -> Result<Option<u128>> {
        let spent = Arc::new(AtomicU32::new(0));
        let (tally, caller) = (spent.clone(), cancel.clone());
        let out_of_steps = Cancel::when(move || {
            tally.fetch_add(PARTS_PER_POLL, Relaxed) > TRIAL_POLLS * PARTS_PER_POLL
                || caller.is_cancelled()
        });
        let count = |part| {
            let count = (self.count)(part, &out_of_steps);
            spent.fetch_sub(PARTS_PER_POLL - 1, Relaxed);
            count
        };
        match (0..self.length).map(count).sum::<Result<u128>>() {
            Err(error) if error.kind() == ErrorKind::Cancelled => cancel.poll().map(|()| None),
            outcome => outcome.map(Some),
        }
    }
}
