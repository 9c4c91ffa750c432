//! Cutting ranges of units into tiles that fit the caches and the memory.

use std::ops::Range;
use std::sync::Arc;

use super::class_lists::ClassLists;
use super::counter::Counter;
use super::tile::{Scratch, Slice, Tiler};
use crate::runtime::{Instant, Result, Watch};
use crate::units::{Computed, EVEN, ODD, Span, Unit, evenly};

/// A unit of the smallest boards takes about as long as this many steps of a join.
const STEPS_PER_SMALL_UNIT: usize = 1000;

/// One thread's share of a [`Counter`].
pub(crate) struct Worker<'a> {
    counter: &'a Counter,
    /// The last one used, which the next range is likely to need, and which keeps its class's lists alive.
    tiler: Option<Tiler<'a>>,
    scratch: Scratch,
}

impl<'a> Worker<'a> {
    pub fn new(counter: &'a Counter) -> Self {
        Self { counter, tiler: None, scratch: Scratch::default() }
    }

    /// The sum of the units' values. Long ranges cost less per unit than short ones.
    pub fn sum(&mut self, units: Range<u64>, watch: &mut Watch) -> Result<u128> {
        let scheme = &self.counter.scheme;
        assert!(units.end <= scheme.unit_count());
        if let Some(small) = self.counter.small() {
            let count = units.clone().count();
            watch.tick(STEPS_PER_SMALL_UNIT * count)?;
            let units = scheme.units_from(units.start).take(count);
            return Ok(units.map(|unit| u128::from(small.value(unit))).sum());
        }
        let (mut first, mut total) = (units.start, 0);
        while first < units.end {
            let end = scheme.run_around(first).end.min(units.end);
            let run = scheme.units_from(first).take((end - first) as usize).collect();
            total += self.sum_run(run, watch)?;
            first = end;
        }
        Ok(total)
    }

    /// Sums a span, and times that without the lists which a whole count builds only once.
    pub fn compute(&mut self, span: Span, watch: &mut Watch) -> Result<Computed> {
        let (began, earlier_lists) = (Instant::now(), self.scratch.list_time);
        let value = self.sum(span.units(), watch)?;
        let took = began.elapsed().saturating_sub(self.scratch.list_time - earlier_lists);
        Ok(Computed { value, took })
    }

    /// The steps so far that went into such lists.
    pub fn list_steps(&self) -> u64 {
        self.scratch.list_steps
    }

    /// Sums units that share their even rows.
    fn sum_run(&mut self, mut units: Vec<Unit>, watch: &mut Watch) -> Result<u128> {
        let counter = self.counter;
        let even_rows = units[0].rows[EVEN];
        let class_lists = counter.class_lists(units[0].rows[ODD].count_ones());
        let sets = [EVEN, ODD].map(|parity| class_lists.class.kept(even_rows, parity));
        let queens = [EVEN, ODD].map(|parity| counter.queens(parity, even_rows));
        let inner = if queens[EVEN] < queens[ODD] { EVEN } else { ODD };
        let fuller = &counter.quarters[EVEN][inner ^ 1];
        units.retain(|&unit| class_lists.class.has_room(unit));
        if units.is_empty() {
            return Ok(0);
        }

        let tuning = counter.tuning;
        let group = fuller.typical_group(queens[inner ^ 1].div_ceil(2)).ceil() as usize;
        let most_sets = (tuning.slice_members / group).min(tuning.slice_cells.isqrt()).max(1);
        let mut total = 0;
        for even_sets in evenly(sets[EVEN].len(), most_sets) {
            for odd_sets in evenly(sets[ODD].len(), most_sets) {
                let slice = Slice { even_rows, inner, sets: [even_sets.clone(), odd_sets] };
                let by_cells = tuning.tile_cells / (slice.sets[EVEN].len() * slice.sets[ODD].len());
                let by_members = tuning.tile_members / (slice.sets[inner].len() * group);
                let tiles = evenly(units.len(), by_cells.min(by_members).max(1));
                total +=
                    self.sum_slice(&class_lists, slice, tiles.map(|tile| &units[tile]), watch)?;
            }
        }
        Ok(total)
    }

    fn sum_slice<'u>(
        &mut self,
        class_lists: &Arc<ClassLists>,
        slice: Slice,
        tiles: impl Iterator<Item = &'u [Unit]>,
        watch: &mut Watch,
    ) -> Result<u128> {
        // A tiler that fails is dropped with its half-done sums.
        let mut tiler = match self.tiler.take().filter(|tiler| tiler.slice == slice) {
            Some(tiler) => tiler,
            None => Tiler::new(self.counter, Arc::clone(class_lists), slice, watch)?,
        };
        let total =
            tiles.map(|units| tiler.sum(units, &mut self.scratch, watch)).sum::<Result<u128>>()?;
        self.tiler = Some(tiler);
        Ok(total)
    }
}
