//! Computing a unit strip by strip, with an engine of one's choice for each colour.

use std::ops::Range;

use super::{Class, ColumnSet, EVEN, ODD, Unit, column_weight};
use crate::runtime::{Result, Watch, memory};

/// Some strips of one unit.
#[derive(Clone, Copy)]
pub(crate) struct Strips<'a> {
    pub class: &'a Class,
    pub unit: Unit,
    /// Each strip has one of these, which are among the unit's kept sets.
    pub even_sets: &'a [ColumnSet],
}

impl<'a> Strips<'a> {
    /// Each strip has a cell for each of these.
    pub fn odd_sets(self) -> &'a [ColumnSet] {
        self.class.kept(self.unit.rows[EVEN], ODD)
    }
}

/// A way to count the placements of one colour.
pub(crate) trait ColourCounter {
    /// Sets each cell to the number of ways for `colour` to take its share of the unit's rows and
    /// of the cell's columns. The cells of one strip lie side by side.
    fn count(
        &mut self,
        strips: Strips,
        colour: usize,
        cells: &mut [u32],
        watch: &mut Watch,
    ) -> Result<()>;
}

/// The cells of both colours.
#[derive(Default)]
pub(crate) struct StripCells([Vec<u32>; 2]);

impl StripCells {
    /// Has `counter` fill the cells of one colour.
    pub fn fill(
        &mut self,
        strips: Strips,
        colour: usize,
        counter: &mut dyn ColourCounter,
        watch: &mut Watch,
    ) -> Result<()> {
        let (cells, length) =
            (&mut self.0[colour], strips.even_sets.len() * strips.odd_sets().len());
        memory::grow(cells, 0, length)?;
        counter.count(strips, colour, &mut cells[..length], watch)
    }

    /// Once `colour` is filled, drops the strips in which it has no placement, with their cells.
    /// Returns the even sets of the others.
    pub fn drop_empty(&mut self, strips: Strips, colour: usize) -> Vec<ColumnSet> {
        let (cells, length) = (&mut self.0[colour], strips.odd_sets().len());
        let mut kept = Vec::new();
        for (strip, &even_set) in strips.even_sets.iter().enumerate() {
            let own = strip * length..(strip + 1) * length;
            if cells[own.clone()].iter().any(|&cell| cell != 0) {
                if kept.len() < strip {
                    cells.copy_within(own, kept.len() * length);
                }
                kept.push(even_set);
            }
        }
        kept
    }

    /// The strips' part of their unit's value, once both colours are filled.
    pub fn value(&self, strips: Strips) -> u128 {
        let (lines, even_rows) = (strips.class.lines, strips.unit.rows[EVEN]);
        let odd_sets = strips.odd_sets();
        // A strip's cells have two weights: one below the rank of the unit's rows, and one at it.
        let below = odd_sets.partition_point(|set| set.rank < even_rows);
        let [light, dark] = self.0.each_ref().map(|cells| cells.chunks(odd_sets.len()));
        let mut value = 0;
        for (even_set, (light, dark)) in strips.even_sets.iter().zip(light.zip(dark)) {
            for cells in [0..below, below..odd_sets.len()].into_iter().filter(|at| !at.is_empty()) {
                let weight = column_weight(lines, even_rows, [even_set, &odd_sets[cells.start]]);
                // The sum counts solutions with given rows and even columns, and so is below 2^64.
                let pairs = light[cells.clone()].iter().zip(&dark[cells]);
                let sum: u64 =
                    pairs.map(|(&light, &dark)| u64::from(light) * u64::from(dark)).sum();
                value += u128::from(weight) * u128::from(sum);
            }
        }
        value * u128::from(strips.unit.weight)
    }
}

/// Cuts `0..length` into as few ranges of at most `most` as can be, and those of like length.
pub(crate) fn evenly(length: usize, most: usize) -> impl Iterator<Item = Range<usize>> {
    let parts = length.div_ceil(most);
    (0..parts).map(move |part| part * length / parts..(part + 1) * length / parts)
}
