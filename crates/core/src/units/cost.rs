//! What each batch costs, relative to the others.
//!
//! Progress and estimates only lean on this model, but shards are dealt by it. So it is frozen with
//! the checkpoint format, keeps to integers, and takes nothing from the kernel. Its shape was fitted
//! to the times of batches at N = 18 to 24.

use std::cmp::Reverse;

use super::crowding::spread;
use super::{Batches, EVEN, Lines, ODD, Unit};
use crate::runtime::{Cancel, Result, memory};

/// Returns the cost of each batch, which is never zero.
pub(crate) fn batch_costs(batches: &Batches, cancel: &Cancel) -> Result<Vec<u32>> {
    let model = Model::new(batches.scheme().lines());
    let mut units = batches.scheme().units_from(0);
    let mut members: Vec<Unit> = Vec::new();
    // The units of a run have one breadth.
    let (mut run, mut breadth) = (None, 0);
    let mut cost = |batch| -> Result<u32> {
        if batch % 4096 == 0 {
            cancel.poll()?;
        }
        members.clear();
        members.extend(units.by_ref().take(batches.span(batch).len() as usize));
        if run != Some(members[0].rows[EVEN]) {
            (run, breadth) = (Some(members[0].rows[EVEN]), model.breadth(members[0]));
        }
        Ok((members.len() as u64 * breadth * model.room(&members)) as u32)
    };
    let mut costs = memory::filled(0, batches.count())?;
    for (batch, place) in costs.iter_mut().enumerate() {
        *place = cost(batch)?;
    }
    Ok(costs)
}

struct Model {
    lines: Lines,
    /// For each parity and number of lines, this lists the ranks of all such sets in rising order.
    ranks: [Vec<Vec<u32>>; 2],
    /// The spread of each set, for each parity.
    spreads: [Vec<u64>; 2],
}

impl Model {
    fn new(lines: Lines) -> Self {
        let ranks = [EVEN, ODD].map(|parity| {
            let mut ranks = vec![Vec::new(); lines.count(parity) as usize + 1];
            for set in 0..=lines.all(parity) {
                ranks[set.count_ones() as usize].push(lines.rank(set, parity));
            }
            ranks.iter_mut().for_each(|ranks| ranks.sort_unstable());
            ranks
        });
        let spreads = [EVEN, ODD].map(|parity| {
            (0..=lines.all(parity)).map(|set| spread(lines, set, parity).into()).collect()
        });
        Self { lines, ranks, spreads }
    }

    /// The share of the column sets that the symmetries leave to a unit, to the power 3/4: the sieve
    /// does better on longer lists. From 64 to 4160.
    fn breadth(&self, unit: Unit) -> u64 {
        let (mut kept, mut all) = (1, 1);
        for parity in [EVEN, ODD] {
            let ranks = &self.ranks[parity][unit.rows[parity].count_ones() as usize];
            kept *= ranks.partition_point(|&rank| rank <= unit.rows[EVEN]) as u64;
            all *= ranks.len() as u64;
        }
        let share = (kept << 16) / all;
        64 + (share * share.isqrt()).isqrt()
    }

    /// How much room the fuller colour has in a batch's units. Its m queens need rows whose spread
    /// is about 2 (m³ - m) / 3, and well short of that there is next to nothing to join. From 2 to
    /// some 200.
    fn room(&self, units: &[Unit]) -> u64 {
        let spread = |rows: [u32; 2]| {
            self.spreads[EVEN][rows[EVEN] as usize] + self.spreads[ODD][rows[ODD] as usize]
        };
        let light_spread =
            units.iter().map(|unit| spread(unit.rows)).sum::<u64>() / units.len() as u64;
        let light: u32 = units[0].rows.iter().map(|rows| rows.count_ones()).sum();
        let dark_spread = spread([EVEN, ODD].map(|parity| self.lines.all(parity))) - light_spread;
        let (queens, Reverse(spread)) =
            (light, Reverse(light_spread)).max((self.lines.size - light, Reverse(dark_spread)));
        let of_10_000 = 15_000 * spread / u64::from(queens.pow(3) - queens);
        2 + of_10_000.saturating_sub(7_000).isqrt()
    }
}
