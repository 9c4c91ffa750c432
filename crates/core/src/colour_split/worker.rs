//! Cutting ranges of units into tiles that fit the caches and the memory.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use super::Counter;
use super::cells::MAX_ITEM_OFFSET;
use super::columns::kept;
use super::crowding::{least_spread, spread};
use super::pace::Pace;
use super::scheme::{EVEN, ODD, Unit};
use super::shelf::Shelf;
use super::tile::{Scratch, Slice, Tiler};
use crate::vocabulary::{Cancel, Result};

/// How large a tile may be. Larger ones sieve better and pad less, until they miss the caches.
#[derive(Clone, Copy, Debug)]
pub(super) struct TileLimits {
    pub cells: usize,
    /// On either side of a join.
    pub members: usize,
}

impl TileLimits {
    pub const TUNED: Self = Self { cells: MAX_ITEM_OFFSET, members: 1 << 20 };
}

/// One thread's share of a [`Counter`].
pub(crate) struct Worker<'a> {
    counter: &'a Counter,
    /// The last one used, which the next range is likely to need, and which keeps its shelf alive.
    tiler: Option<Tiler<'a>>,
    scratch: Scratch,
}

impl<'a> Worker<'a> {
    pub(super) fn new(counter: &'a Counter) -> Self {
        Self { counter, tiler: None, scratch: Scratch::default() }
    }

    /// The sum of the units' values. Long ranges cost less per unit than short ones.
    pub fn sum(&mut self, units: Range<u64>, cancel: &Cancel) -> Result<u128> {
        cancel.poll()?;
        let scheme = &self.counter.scheme;
        assert!(units.end <= scheme.unit_count());
        let mut pace = Pace::new(cancel);
        let (mut first, mut total) = (units.start, 0);
        while first < units.end {
            let end = scheme.run_around(first).end.min(units.end);
            let run = scheme.units_from(first).take((end - first) as usize).collect();
            total += self.sum_run(run, &mut pace)?;
            first = end;
        }
        Ok(total)
    }

    /// The time so far that went into lists which a whole count builds only once.
    pub fn list_time(&self) -> Duration {
        self.scratch.list_time
    }

    /// `units` share their even rows.
    fn sum_run(&mut self, mut units: Vec<Unit>, pace: &mut Pace) -> Result<u128> {
        let counter = self.counter;
        let even_rows = units[0].rows[EVEN];
        let shelf = counter.shelf(units[0].rows[ODD].count_ones());
        let sets = shelf.column_sets.each_ref().map(|sets| kept(sets, even_rows));
        let inner = if counter.queens(EVEN, even_rows) < counter.queens(ODD, even_rows) {
            EVEN
        } else {
            ODD
        };

        // The fuller colour's quarters are (even rows, outer columns) and (odd rows, inner columns).
        let lines = counter.scheme.lines();
        let fuller = [&counter.quarters[EVEN][inner ^ 1], &counter.quarters[ODD][inner]];
        let widest_columns = fuller.iter().map(|quarter| {
            let parity = quarter.column_parity;
            let spreads =
                sets[parity].iter().map(|set| spread(lines, quarter.columns(set.columns), parity));
            spreads.max().unwrap_or(0)
        });
        let lacking =
            least_spread(counter.queens(inner ^ 1, even_rows)).saturating_sub(widest_columns.sum());
        units.retain(|unit| {
            let rows =
                |parity: usize| spread(lines, fuller[parity].rows(unit.rows[parity]), parity);
            rows(EVEN) + rows(ODD) >= lacking
        });
        if units.is_empty() || sets.iter().any(|sets| sets.is_empty()) {
            return Ok(0);
        }

        let limits = counter.limits;
        let longest_group = fuller.map(|quarter| {
            quarter.typical_group(quarter.rows(units[0].rows[quarter.row_parity]).count_ones())
        });
        let group = longest_group[0].max(longest_group[1]).ceil() as usize;
        let most_sets = (limits.members / group).min(limits.cells.isqrt()).max(1);
        let mut total = 0;
        for even_sets in evenly(sets[EVEN].len(), most_sets) {
            for odd_sets in evenly(sets[ODD].len(), most_sets) {
                let slice = Slice { even_rows, inner, sets: [even_sets.clone(), odd_sets] };
                let by_cells = limits.cells / (slice.sets[EVEN].len() * slice.sets[ODD].len());
                let by_members = limits.members / (slice.sets[inner].len() * group);
                let tiles = evenly(units.len(), by_cells.min(by_members).max(1));
                total += self.sum_slice(&shelf, slice, tiles.map(|tile| &units[tile]), pace)?;
            }
        }
        Ok(total)
    }

    fn sum_slice<'u>(
        &mut self,
        shelf: &Arc<Shelf>,
        slice: Slice,
        tiles: impl Iterator<Item = &'u [Unit]>,
        pace: &mut Pace,
    ) -> Result<u128> {
        // A tiler that fails is dropped with its half-done sums.
        let mut tiler = match self.tiler.take().filter(|tiler| tiler.slice == slice) {
            Some(tiler) => tiler,
            None => Tiler::new(self.counter, Arc::clone(shelf), slice, pace)?,
        };
        let total =
            tiles.map(|units| tiler.sum(units, &mut self.scratch, pace)).sum::<Result<u128>>()?;
        self.tiler = Some(tiler);
        Ok(total)
    }
}

/// `0..length` in as few ranges of at most `most` as can be, and those of like length.
fn evenly(length: usize, most: usize) -> impl Iterator<Item = Range<usize>> {
    let parts = length.div_ceil(most);
    (0..parts).map(move |part| part * length / parts..(part + 1) * length / parts)
}
