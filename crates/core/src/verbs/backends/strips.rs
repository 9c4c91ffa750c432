//! Computing units strip by strip, each colour by its own engine.

use super::routes::ColourRoute;
use crate::engines::colour_split::prefix_join;
use crate::engines::strips::Backtracker;
use crate::runtime::vector::VectorPath;
use crate::runtime::{Instant, Result, Watch};
use crate::units::{Class, ColourCounter, ColumnSet, EVEN, StripCells, Strips, Unit, evenly};

/// The strips that are counted together share the prefix join's tables, and bound its memory.
pub(super) const STRIPS_AT_ONCE: usize = 512;

/// One thread's engines for the colours, and its cells.
pub(super) struct StripWorker {
    backtracker: Backtracker,
    prefix_join: Box<dyn ColourCounter>,
    pub cells: StripCells,
}

impl StripWorker {
    pub fn new(path: VectorPath) -> Self {
        let (backtracker, prefix_join) = (Backtracker::new(path), prefix_join(path));
        Self { backtracker, prefix_join, cells: StripCells::default() }
    }

    /// Roughly the most memory that one holds, which was measured.
    pub fn memory_bytes(size: u32) -> u64 {
        (80e6 * 0.7_f64.powi(30 - size as i32)) as u64
    }

    /// Fills the cells of one colour, and returns the seconds that this took.
    pub fn fill(
        &mut self,
        strips: Strips,
        colour: usize,
        route: ColourRoute,
        watch: &mut Watch,
    ) -> Result<f64> {
        let counter = match route {
            ColourRoute::Backtrack => &mut self.backtracker,
            ColourRoute::PrefixJoin => &mut *self.prefix_join,
        };
        let began = Instant::now();
        self.cells.fill(strips, colour, counter, watch)?;
        Ok(began.elapsed().as_secs_f64())
    }

    pub fn value(
        &mut self,
        class: &Class,
        unit: Unit,
        routes: [ColourRoute; 2],
        watch: &mut Watch,
    ) -> Result<u128> {
        let all: Vec<ColumnSet> = class.strips(unit).copied().collect();
        watch.tick(class.column_sets[EVEN].len())?;
        let (fuller, emptier, mut value) = (class.fuller, class.fuller ^ 1, 0);
        for some in evenly(all.len(), STRIPS_AT_ONCE) {
            let strips = Strips { class, unit, even_sets: &all[some] };
            self.fill(strips, fuller, routes[fuller], watch)?;
            let strips = Strips { even_sets: &self.cells.drop_empty(strips, fuller), ..strips };
            if !strips.even_sets.is_empty() {
                self.fill(strips, emptier, routes[emptier], watch)?;
                value += self.cells.value(strips);
            }
        }
        Ok(value)
    }
}
