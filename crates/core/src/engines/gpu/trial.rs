//! The strips that a new shader must get right before any of its results are reported.
//!
//! A recount can take minutes, while a strip takes a fraction of a second by plain backtracking. So
//! a driver that compiles the shader wrongly is found before it has cost a record.

use super::classes::GpuClass;
use crate::runtime::{Random, Result, Watch};
use crate::units::{Class, EVEN, ODD, StripRow, Unit, column_weight};

const MOST_TRIALS: usize = 16;

/// Once the trials have taken this many nodes, one that found solutions is enough.
const ENOUGH_NODES: u64 = 1 << 20;

/// The most crowded classes have next to no solutions, so the search for one ends here.
const MOST_NODES: u64 = 1 << 24;

/// A strip and its value, without the unit's weight.
#[derive(Clone, Copy, Debug)]
pub(super) struct TrialStrip {
    pub unit: Unit,
    pub set: u16,
    pub value: u128,
}

/// Counts random strips of some units that all have one.
pub(super) fn trials(
    class: &GpuClass,
    units: &[Unit],
    watch: &mut Watch,
) -> Result<Vec<TrialStrip>> {
    let (mut trials, mut random) = (Vec::new(), Random::new(1));
    let mut budget = MOST_NODES;
    while trials.len() < MOST_TRIALS && watch.steps() < budget {
        let unit = units[random.below(units.len())];
        let sets = class.strips(unit);
        let set = sets[random.below(sets.len())];
        let value = plain_strip(&class.class, unit, set, watch)?;
        budget = if value > 0 { ENOUGH_NODES } else { budget };
        trials.push(TrialStrip { unit, set, value });
    }
    Ok(trials)
}

fn plain_strip(class: &Class, unit: Unit, set: u16, watch: &mut Watch) -> Result<u128> {
    let even = &class.column_sets[EVEN][usize::from(set)];
    let mut ways_of = |colour| -> Result<Vec<u64>> {
        let mut search = PlainSearch {
            on_odd: class.queens(colour)[ODD] as usize,
            all_odd: class.lines.all(ODD),
            ways: vec![0; 1 << class.lines.count(ODD)],
            watch,
        };
        let rows = Vec::from_iter(class.rows(unit, colour));
        search.place(&rows, class.lines_of(colour, even.columns, EVEN), 0, 0)?;
        Ok(search.ways)
    };
    let ways = [ways_of(0)?, ways_of(1)?];
    let term = |odd| {
        let weight = column_weight(class.lines, unit.rows[EVEN], [even, odd]);
        let ways =
            [0, 1].map(|colour| ways[colour][class.lines_of(colour, odd.columns, ODD) as usize]);
        u128::from(weight) * u128::from(ways[0]) * u128::from(ways[1])
    };
    Ok(class.kept(unit.rows[EVEN], ODD).iter().map(term).sum())
}

struct PlainSearch<'a> {
    on_odd: usize,
    all_odd: u32,
    /// The placements so far, by the odd columns that they take.
    ways: Vec<u64>,
    watch: &'a mut Watch,
}

impl PlainSearch<'_> {
    fn place(&mut self, rows: &[StripRow], open: u32, sums: u32, differences: u32) -> Result<()> {
        self.watch.tick(1)?;
        let Some((row, later)) = rows.split_first() else {
            self.ways[(open ^ self.all_odd) as usize] += 1;
            return Ok(());
        };
        let open = if rows.len() == self.on_odd { self.all_odd } else { open };
        let mut free = open & !(sums >> row.sum | differences >> row.difference);
        while free != 0 {
            let queen = 1 << free.trailing_zeros();
            free ^= queen;
            let (sum, difference) = (queen << row.sum, queen << row.difference);
            self.place(later, open ^ queen, sums | sum, differences | difference)?;
        }
        Ok(())
    }
}
