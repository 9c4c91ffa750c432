//! Whether a board with constraints is quicker counted by the colour split or in order.
//!
//! The colour split pays for every unit, however few solutions are left, so its cost follows from
//! the size. The in-order search pays for every queen it places, and those are sampled.
//!
//! The rule of thumb that seeded samples are bound to, `Subpuzzle::lines`, is no substitute: it leaves
//! boards with blocked squares to a search that takes up to four times as long.

use crate::board::{Puzzle, Remainder};
use crate::runtime::{Random, Result};

const PROBES: u32 = 1000;

/// The puzzle must be of a size that the scheme takes.
pub(super) fn colour_split_wins(puzzle: &Puzzle) -> Result<bool> {
    // The search places this many queens in the time of the split, within a factor of two or so.
    // That time grows fourfold with each row, beside the fixed cost of its tables.
    let break_even = (1_u64 << (2 * puzzle.size() - 8)) as f64 + 2e6;
    Ok(Remainder::of(puzzle)?.is_some_and(|remainder| queens_placed(&remainder) > break_even))
}

/// Knuth's estimate of a search tree's size (1975): go down it at random, and take every level to
/// branch everywhere as it did on the way. The board has at most 32 rows.
fn queens_placed(remainder: &Remainder) -> f64 {
    let allowed = Vec::from_iter((0..remainder.rows.len()).map(|at| remainder.open_from(at, 0)));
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
    fn the_tree_of_eight_queens_has_about_2056_nodes() {
        let remainder = Remainder::of(&Puzzle::new(8).unwrap()).unwrap().unwrap();
        assert!((1850.0..2260.0).contains(&queens_placed(&remainder)));
    }
}
