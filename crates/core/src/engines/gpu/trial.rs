//! The strips that a new shader must get right before any of its results are reported.
//!
//! A recount can take minutes, while the CPU backtracks over a strip in a fraction of a second. So a
//! driver that compiles the shader wrongly is found before it has cost a record.

use super::classes::GpuClass;
use crate::engines::strips::Backtracker;
use crate::runtime::vector::VectorPath;
use crate::runtime::{Random, Result, Watch};
use crate::units::{DARK, EVEN, LIGHT, StripCells, Strips, Unit};

const MOST_TRIALS: usize = 16;

/// Once the trials have taken this many steps, one that found solutions is enough.
const ENOUGH_STEPS: u64 = 1 << 17;

/// The most crowded classes have next to no solutions, so the search for one ends here.
const MOST_STEPS: u64 = 1 << 21;

/// A strip and its value.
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
    let mut backtracker = Backtracker::new(VectorPath::fastest());
    let (mut cells, mut budget) = (StripCells::default(), MOST_STEPS);
    while trials.len() < MOST_TRIALS && watch.steps() < budget {
        let unit = units[random.below(units.len())];
        let sets = class.strips(unit);
        let set = sets[random.below(sets.len())];
        let even_sets = &class.class.column_sets[EVEN][set.into()..][..1];
        let strips = Strips { class: &class.class, unit, even_sets };
        for colour in [LIGHT, DARK] {
            cells.fill(strips, colour, &mut backtracker, watch)?;
        }
        let value = cells.value(strips);
        budget = if value > 0 { ENOUGH_STEPS } else { budget };
        trials.push(TrialStrip { unit, set, value });
    }
    Ok(trials)
}
