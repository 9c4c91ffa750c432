//! Working the queues of one colour's rows until a strip is counted.

use super::queue::{self, MAX_PLANES, PASS, Pass, Plane, RowQueue};
use crate::runtime::vector::{Vector, VectorPath, WithVector};
use crate::runtime::{Result, Watch, memory};
use crate::units::{ColourCounter, EVEN, ODD, StripRow, Strips};

/// Sets of as many columns still differ without their lowest bit, so a tally's index leaves it out.
const TALLIES: usize = 1 << 14;

/// One thread's backtracking search.
pub(crate) struct Backtracker {
    pass: fn(usize) -> Pass,
    /// RowQueue r has the nodes with r rows to go, and so queue 0 the leaves.
    queues: Vec<RowQueue>,
    /// These count the leaves of a strip, by the odd columns that they leave open.
    tallies: Vec<u32>,
    leaves: u64,
}

impl WithVector for Backtracker {
    fn with<V: Vector>() -> Self {
        Self { pass: queue::pass::<V>, queues: Vec::new(), tallies: Vec::new(), leaves: 0 }
    }
}

impl Backtracker {
    pub fn new(path: VectorPath) -> Self {
        path.make()
    }

    /// Empties the queues, and sets them up for a colour's rows. Returns the number of those.
    fn prepare(&mut self, strips: Strips, colour: usize) -> Result<usize> {
        let mut rows: Vec<StripRow> = strips.class.rows(strips.unit, colour).collect();
        rows.reverse();
        let on_odd = strips.class.queens(colour)[ODD] as usize;
        memory::grow(&mut self.tallies, 0, TALLIES)?;
        memory::grow(&mut self.queues, RowQueue::default(), rows.len() + 1)?;
        for (to_go, queue) in self.queues.iter_mut().enumerate() {
            memory::grow(&mut queue.planes, Plane::EMPTY, to_go / 2 + 1)?;
            (queue.length, queue.attacks) = (0, [[0; 2]; MAX_PLANES]);
        }
        for (field, row) in (1..).zip(&rows) {
            let attacks = &mut self.queues[field].attacks;
            let mut close = |field: usize, shift: i32| {
                attacks[field / 2][usize::from(shift < 0)] |= 1 << (shift & 15) << (field % 2 * 16);
            };
            for (later_field, later) in (1..field).zip(&rows) {
                close(later_field, row.sum as i32 - later.sum as i32);
                close(later_field, row.difference as i32 - later.difference as i32);
            }
            // She also closes her column, in the rows on columns of her own parity.
            (if field <= on_odd { 0 } else { on_odd + 1 }..field).for_each(|later| close(later, 0));
        }
        Ok(rows.len())
    }

    /// Works on a queue until fewer than `least` nodes wait there.
    fn drain(&mut self, to_go: usize, least: usize, watch: &mut Watch) -> Result<()> {
        let pass = (self.pass)(to_go);
        while self.queues[to_go].length >= least {
            let (later, own) = self.queues.split_at_mut(to_go);
            watch.tick(pass(&mut own[0], &mut later[to_go - 1]) / 8)?;
            if to_go == 1 {
                self.tally();
            } else if later[to_go - 1].length >= PASS {
                self.drain(to_go - 1, PASS, watch)?;
            }
        }
        Ok(())
    }

    fn tally(&mut self) {
        let (leaves, tallies) = (&mut self.queues[0], &mut self.tallies[..TALLIES]);
        let mut add = |open: u32| {
            let tally = &mut tallies[open as usize / 2 % TALLIES];
            *tally = tally.wrapping_add(1);
        };
        // Eight reads before their writes keep the processor from waiting on a write that might alias.
        let (eights, rest) = leaves.planes[0].0[..leaves.length].as_chunks::<8>();
        eights.iter().for_each(|&eight| eight.into_iter().for_each(&mut add));
        rest.iter().copied().for_each(add);
        self.leaves += std::mem::take(&mut leaves.length) as u64;
    }
}

impl ColourCounter for Backtracker {
    fn count(
        &mut self,
        strips: Strips,
        colour: usize,
        cells: &mut [u32],
        watch: &mut Watch,
    ) -> Result<()> {
        let (class, odd_sets) = (strips.class, strips.odd_sets());
        let rows = self.prepare(strips, colour)?;
        let (all_odd, on_odd) = (class.lines.all(ODD), class.queens(colour)[ODD] as usize);
        let index = |light| (class.lines_of(colour ^ 1, light, ODD) / 2) as usize;
        // Only the tallies that are read need clearing. The others may wrap round.
        odd_sets.iter().for_each(|set| self.tallies[index(set.columns)] = 0);
        for (even_set, cells) in strips.even_sets.iter().zip(cells.chunks_mut(odd_sets.len())) {
            let even_columns = class.lines_of(colour, even_set.columns, EVEN);
            let field = |i| if i <= on_odd { all_odd } else { even_columns };
            let root = &mut self.queues[rows];
            for (i, plane) in root.planes.iter_mut().enumerate() {
                plane.0[0] = field(2 * i) | field(2 * i + 1) << 16;
            }
            (root.length, self.leaves) = (1, 0);
            if rows == 0 {
                root.planes[0].0[0] = all_odd;
                self.tally();
            }
            (1..=rows).rev().try_for_each(|to_go| self.drain(to_go, 1, watch))?;
            // The largest strips have some millions.
            assert!(self.leaves <= u32::MAX.into(), "a strip's tallies may have overflowed");
            for (cell, set) in cells.iter_mut().zip(odd_sets) {
                *cell = std::mem::take(&mut self.tallies[index(set.columns)]);
            }
        }
        Ok(())
    }
}
