//! Cutting ranges of units into tiles that fit the caches and the memory.

use std::ops::Range;
use std::sync::Arc;

use super::board::Tiles;
use super::class_lists::ClassLists;
use super::join::Members;
use super::tile::{Scratch, Slice, Tiler};
use crate::runtime::{Instant, Result, Watch};
use crate::units::{Computed, EVEN, ODD, Span, Unit, evenly};

/// One thread's share of a board's [`Tiles`].
pub(crate) struct TileWorker<'a> {
    board: &'a Tiles,
    /// The last one used, which the next range is likely to need, and which keeps its class's lists alive.
    tiler: Option<Tiler<'a>>,
    scratch: Scratch,
}

impl<'a> TileWorker<'a> {
    pub fn new(board: &'a Tiles) -> Self {
        Self { board, tiler: None, scratch: Scratch::default() }
    }

    /// The sum of the units' values. Long ranges cost less per unit than short ones.
    pub fn sum(&mut self, units: Range<u64>, watch: &mut Watch) -> Result<u128> {
        let scheme = &self.board.scheme;
        assert!(units.end <= scheme.unit_count());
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

    /// Sums units that share their even rows.
    fn sum_run(&mut self, mut units: Vec<Unit>, watch: &mut Watch) -> Result<u128> {
        let (board, even_rows) = (self.board, units[0].rows[EVEN]);
        let class_lists = board.class_lists(units[0].rows[ODD].count_ones());
        let class = &class_lists.class;
        let sets = [EVEN, ODD].map(|parity| class.kept(even_rows, parity));
        // A colour's items stand on the columns whose parity is the colour's number.
        let (inner, fuller) = (class.fuller ^ 1, &board.quarters[EVEN][class.fuller]);
        units.retain(|&unit| class.has_room(unit));
        if units.is_empty() {
            return Ok(0);
        }

        let tuning = board.tuning;
        let group = fuller.typical_group(class.queens(class.fuller)[EVEN]).ceil() as usize;
        let most_sets = (tuning.slice_members / group).min(tuning.slice_cells.isqrt()).max(1);
        let most_cells =
            tuning.tile_cells * if tuning.is_dense(class, class.fuller) { 2 } else { 1 };
        let mut total = 0;
        for even_sets in evenly(sets[EVEN].len(), most_sets) {
            for odd_sets in evenly(sets[ODD].len(), most_sets) {
                let slice = Slice { even_rows, inner, sets: [even_sets.clone(), odd_sets] };
                let by_cells = most_cells / (slice.sets[EVEN].len() * slice.sets[ODD].len());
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
        class_lists: &Arc<ClassLists<Members>>,
        slice: Slice,
        tiles: impl Iterator<Item = &'u [Unit]>,
        watch: &mut Watch,
    ) -> Result<u128> {
        // A tiler that fails is dropped with its half-done sums.
        let mut tiler = match self.tiler.take().filter(|tiler| tiler.slice == slice) {
            Some(tiler) => tiler,
            None => Tiler::new(self.board, Arc::clone(class_lists), slice, watch)?,
        };
        let total =
            tiles.map(|units| tiler.sum(units, &mut self.scratch, watch)).sum::<Result<u128>>()?;
        self.tiler = Some(tiler);
        Ok(total)
    }
}
