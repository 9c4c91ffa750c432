//! Estimating a unit's value and its time from a few of its strips.
//!
//! Backtracking takes as long for a strip whether it has one or many, so every draw backtracks. The
//! prefix join has a cost of its own for each call, and is too slow for many draws. So it is timed
//! now and then beside backtracking, and a draw's time is scaled by the ratio so far.

use std::collections::HashMap;
use std::time::Duration;

use super::routes::ColourRoute::{self, Backtrack, PrefixJoin};
use super::strips::{STRIPS_AT_ONCE, StripWorker};
use crate::runtime::{Instant, Random, Result, Watch};
use crate::units::{Class, ColumnSet, Computed, DARK, LIGHT, Strips, Unit};

/// A draw takes about this many strips, evenly spaced from a random start.
const DRAWN_STRIPS: usize = 3;

/// The join is timed on this many neighbouring strips.
const JOINED_STRIPS: usize = 32;

pub(super) struct StripSampler {
    random: Random,
    /// By a colour's queens, these are the seconds for a strip in all the comparisons so far: by the
    /// join, and by backtracking.
    compared: HashMap<[u32; 2], [f64; 2]>,
    /// The seconds that went into draws pay for comparisons, which may take half as long.
    allowance: HashMap<[u32; 2], f64>,
}

impl StripSampler {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed), compared: HashMap::new(), allowance: HashMap::new() }
    }

    /// The value has no bias: each strip has the same chance, and counts for one over that chance.
    pub fn draw(
        &mut self,
        worker: &mut StripWorker,
        class: &Class,
        unit: Unit,
        routes: [ColourRoute; 2],
        watch: &mut Watch,
    ) -> Result<Computed> {
        let all: Vec<ColumnSet> = class.strips(unit).copied().collect();
        if all.is_empty() {
            return Ok(Computed::default());
        }
        let step = all.len().div_ceil(DRAWN_STRIPS);
        let drawn: Vec<_> =
            all.iter().copied().skip(self.random.below(step)).step_by(step).collect();
        let strips = Strips { class, unit, even_sets: &drawn };
        let mut seconds = [0.0; 2];
        for colour in [LIGHT, DARK] {
            seconds[colour] = worker.fill(strips, colour, Backtrack, watch)?;
        }
        let value = worker.cells.value(strips) * step as u128;
        for colour in [LIGHT, DARK].into_iter().filter(|&colour| routes[colour] == PrefixJoin) {
            let queens = class.queens(colour);
            let mut allowance =
                self.allowance.get(&queens).map_or(0.0, |left| left + seconds[colour] / 2.0);
            if allowance >= 0.0 {
                let began = Instant::now();
                self.compare(worker, Strips { even_sets: &all, ..strips }, colour, watch)?;
                allowance -= began.elapsed().as_secs_f64();
            }
            self.allowance.insert(queens, allowance);
            let [joining, backtracking] = self.compared[&queens];
            seconds[colour] *= joining / backtracking.max(f64::MIN_POSITIVE);
        }
        let took = Duration::try_from_secs_f64((seconds[LIGHT] + seconds[DARK]) * step as f64);
        Ok(Computed { value, took: took.unwrap_or_default() })
    }

    /// Times both engines on some of `all` of a unit's strips.
    fn compare(
        &mut self,
        worker: &mut StripWorker,
        all: Strips,
        colour: usize,
        watch: &mut Watch,
    ) -> Result<()> {
        let (length, taken) = (all.even_sets.len(), all.even_sets.len().min(JOINED_STRIPS));
        let joined = &all.even_sets[self.random.below(length - taken + 1)..][..taken];
        let backtracked: Vec<_> = joined.iter().copied().step_by(8).collect();
        let mut time =
            |even_sets, route| worker.fill(Strips { even_sets, ..all }, colour, route, watch);
        if self.compared.is_empty() {
            // The first call also pays for its memory, which a count does once.
            time(joined, PrefixJoin)?;
        }
        let with_strips = time(joined, PrefixJoin)?;
        let without = time(&[], PrefixJoin)?.min(with_strips);
        let calls = length.div_ceil(STRIPS_AT_ONCE) as f64;
        let joining = (with_strips - without) / taken as f64 + without * calls / length as f64;
        let backtracking = time(&backtracked, Backtrack)? / backtracked.len() as f64;
        let sums = self.compared.entry(all.class.queens(colour)).or_default();
        *sums = [sums[0] + joining, sums[1] + backtracking];
        Ok(())
    }
}
