//! Whether a board with constraints is quicker counted by the colour split or in order.
//!
//! The colour split pays for every unit, however few solutions are left, and the in-order search
//! for every queen it places. Constraints move the two costs too far apart for a rule of thumb, so
//! both are sampled. The samples count steps and not seconds, so that a puzzle gets the same engine
//! in every run and on every machine.
//!
//! The rule of thumb that seeded samples are bound to, `Subpuzzle::lines`, is no substitute: it leaves
//! boards with blocked squares to a search that takes up to four times as long.

use crate::board::{Puzzle, Remainder};
use crate::engines::colour_split::{TileWorker, Tiles};
use crate::runtime::vector::VectorPath;
use crate::runtime::{Cancel, ErrorKind, Random, Result, Scatter, Watch};
use crate::units::{Lines, Scheme};

/// The in-order search places a queen in about the time of this many steps of the colour split. It
/// need only be right within a factor of two.
const STEPS_PER_QUEEN: f64 = 1.1;

const PROBES: u32 = 1000;

/// Sampling the colour split may take this share of the in-order search's steps.
const SAMPLING_SHARE: f64 = 0.03;
/// It never takes more steps than this, which last a few tenths of a second.
const MOST_SAMPLED_STEPS: f64 = 6e7;
/// It ends early when the colour split has led by this factor after this many ranges.
const CLEAR_LEAD: (f64, usize) = (4.0, 6);

const UNITS_PER_RANGE: u64 = 32;

/// The puzzle must be of a size that the scheme takes.
pub(super) fn colour_split_wins(
    puzzle: &Puzzle,
    path: VectorPath,
    cancel: &Cancel,
) -> Result<bool> {
    let Some(remainder) = Remainder::of(puzzle)? else { return Ok(false) };
    let in_order = queens_placed(&remainder) * STEPS_PER_QUEEN;
    let budget = (SAMPLING_SHARE * in_order).min(MOST_SAMPLED_STEPS);
    let watch = &mut Watch::start(cancel)?.with_budget(budget as u64);
    let scheme = Scheme::over(Lines { size: puzzle.size(), symmetric: false });
    let (units, tiles) = (scheme.unit_count(), Tiles::new(scheme, puzzle, path.narrow()));
    let ranges = units.div_ceil(UNITS_PER_RANGE) as usize;
    let (order, mut worker, mut colour_split) =
        (Scatter::new(ranges), TileWorker::new(&tiles), 0.0);
    for drawn in 1..=ranges {
        let first = order.nth(drawn - 1) as u64 * UNITS_PER_RANGE;
        // A range that is cut short still tells the least that the whole would take.
        let outcome = worker.sum(first..units.min(first + UNITS_PER_RANGE), watch);
        colour_split = (watch.steps() - worker.list_steps()) as f64 * ranges as f64 / drawn as f64;
        match outcome {
            Err(error) if error.kind() == ErrorKind::TimedOut => break,
            outcome => outcome?,
        };
        if colour_split * CLEAR_LEAD.0 < in_order && drawn >= CLEAR_LEAD.1 {
            break;
        }
    }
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
    let (mut placed, mut random) = (0.0, Random::new(0));
    for _ in 0..PROBES {
        let (mut columns, mut sums, mut differences, mut paths) = (0, 0_u64, 0_u64, 1.0);
        for (&row, allowed) in remainder.rows.iter().zip(&allowed) {
            let mut open = allowed & !(columns | sums >> row | differences >> (31 - row));
            if open == 0 {
                break;
            }
            paths *= f64::from(open.count_ones());
            placed += paths;
            for _ in 0..random.below(open.count_ones() as usize) {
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

    #[test]
    fn light_constraints_go_to_the_colour_split_and_heavy_ones_do_not_on_every_path() {
        let light = Puzzle::new(18).unwrap().with_blocked([(3, 4)]).unwrap();
        let solution = crate::find(24).unwrap().unwrap().into_columns();
        let heavy = Puzzle::new(24).unwrap().with_queens((0..9).zip(solution)).unwrap();
        for path in VectorPath::available() {
            assert!(colour_split_wins(&light, path, &Cancel::new()).unwrap());
            assert!(!colour_split_wins(&heavy, path, &Cancel::new()).unwrap());
        }
    }

    #[test]
    fn the_tree_of_eight_queens_has_about_2056_nodes() {
        let remainder = Remainder::of(&Puzzle::new(8).unwrap()).unwrap().unwrap();
        assert!((1850.0..2260.0).contains(&queens_placed(&remainder)));
    }
}
