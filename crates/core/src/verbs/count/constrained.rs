//! Whether a board with constraints is quicker counted by the colour split or in order.
//!
//! The colour split pays for every unit, however few solutions are left, and the in-order search
//! for every queen it places. Constraints move the two costs too far apart for a rule of thumb, so
//! both are sampled.

use std::time::{Duration, Instant};

use crate::board::Remainder;
use crate::engines::colour_split::Counter;
use crate::runtime::{Cancel, Result, Scatter, dice, unless_later_than};

/// What the in-order search takes to place a queen. It need only be right within a factor of two.
const SECONDS_PER_QUEEN: f64 = 1e-8;

const PROBES: u32 = 1000;

/// Timing the colour split may take this share of the in-order search's time,
const SAMPLING_SHARE: f64 = 0.03;
/// but never longer than this,
const LONGEST_SAMPLING: Duration = Duration::from_millis(300);
/// and ends early when the colour split has led by this factor after this many ranges.
const CLEAR_LEAD: (f64, usize) = (4.0, 6);

const UNITS_PER_RANGE: u64 = 32;

/// `remainder` and `counter` are of the same puzzle.
pub(super) fn colour_split_wins(
    remainder: &Remainder,
    counter: &Counter,
    cancel: &Cancel,
) -> Result<bool> {
    let in_order = queens_placed(remainder) * SECONDS_PER_QUEEN;
    let allowed =
        Duration::from_secs_f64((SAMPLING_SHARE * in_order).min(LONGEST_SAMPLING.as_secs_f64()));
    let (units, began) = (counter.unit_count(), Instant::now());
    let ranges = units.div_ceil(UNITS_PER_RANGE) as usize;
    let (order, mut worker, mut colour_split) = (Scatter::new(ranges), counter.worker(), 0.0);
    unless_later_than(allowed, cancel, |cancel| {
        for drawn in 1..=ranges {
            let first = order.nth(drawn - 1) as u64 * UNITS_PER_RANGE;
            // A range that is cut short still tells the least that the whole would take.
            let outcome = worker.sum(first..units.min(first + UNITS_PER_RANGE), cancel);
            let spent = began.elapsed().saturating_sub(worker.list_time());
            colour_split = spent.as_secs_f64() * ranges as f64 / drawn as f64;
            outcome?;
            if colour_split * CLEAR_LEAD.0 < in_order && drawn >= CLEAR_LEAD.1 {
                break;
            }
        }
        Ok(())
    })?;
    Ok(colour_split < in_order)
}

/// Knuth's estimate of a search tree's size (1975): go down it at random, and take every level to
/// branch everywhere as it did on the way. The board has at most 32 rows.
fn queens_placed(remainder: &Remainder) -> f64 {
    let in_place = |open: &u64| -> u64 {
        let bit = |(j, column)| (open >> j & 1) << column;
        remainder.columns.iter().enumerate().map(bit).sum()
    };
    let allowed: Vec<u64> = remainder.open.iter().map(in_place).collect();
    let mut placed = 0.0;
    for probe in 0..PROBES {
        let (mut columns, mut sums, mut differences, mut paths) = (0, 0_u64, 0_u64, 1.0);
        for (&row, allowed) in remainder.rows.iter().zip(&allowed) {
            let mut open = allowed & !(columns | sums >> row | differences >> (31 - row));
            if open == 0 {
                break;
            }
            paths *= f64::from(open.count_ones());
            placed += paths;
            for _ in 0..dice((probe, row)) % u64::from(open.count_ones()) {
                open &= open - 1;
            }
            let queen = open & open.wrapping_neg();
            columns |= queen;
            sums |= queen << row;
            differences |= queen << (31 - row);
        }
    }
    placed / f64::from(PROBES)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Puzzle;
    use crate::runtime::vector::VectorPath;

    /// The lead is some hundredfold here, which no load on the machine will hide.
    #[test]
    fn light_constraints_go_to_the_colour_split() {
        let puzzle = Puzzle::new(22).unwrap().with_blocked([(3, 4)]).unwrap();
        let remainder = Remainder::of(&puzzle).unwrap().unwrap();
        let counter = Counter::constrained(&puzzle, VectorPath::fastest());
        assert!(colour_split_wins(&remainder, &counter, &Cancel::new()).unwrap());
    }

    #[test]
    fn the_tree_of_eight_queens_has_about_2056_nodes() {
        let remainder = Remainder::of(&Puzzle::new(8).unwrap()).unwrap().unwrap();
        assert!((1850.0..2260.0).contains(&queens_placed(&remainder)));
    }
}
