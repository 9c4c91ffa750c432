//! The squares of some lines, and what can be guessed about them before the search.
//!
//! The guesses use only IEEE addition, multiplication and division, in a fixed order, so they
//! are the same on every machine.

use std::collections::BTreeMap;

use super::grid::{Grid, Line};
use crate::board::Square;

const SCALING_ROUNDS: usize = 20;

/// Squares, grouped by the rows, columns and diagonals that they lie on.
pub(super) struct Groups {
    /// These come row by row.
    pub squares: Vec<Square>,
    /// The squares of each group. The given lines come first, in their order.
    pub members: Vec<Vec<usize>>,
    /// The row, column, sum and difference of each square.
    pub through: Vec<[usize; 4]>,
    /// Each pair of squares that lie a leap apart, in both orders.
    pub leaps: Vec<(usize, usize)>,
    line_count: usize,
}

impl Groups {
    /// The lines must be short, and not empty.
    pub fn new(grid: &Grid, lines: &[Line]) -> Self {
        let mut places = Vec::new();
        let mut numbers = BTreeMap::new();
        for (number, &line) in lines.iter().enumerate() {
            let crossings = grid.listed(line).unwrap_or_default();
            places.extend(crossings.iter().map(|&at| grid.square(line, at)));
            let square = grid.square(line, crossings[0]);
            let key = if grid.is_row(line) { (0, square.row) } else { (1, square.column) };
            numbers.insert(key, number);
        }
        places.sort_unstable();
        places.dedup();

        let mut members = vec![Vec::new(); lines.len()];
        let (attacks, mut through) = (grid.openings.attacks(), Vec::new());
        for (index, square) in places.iter().enumerate() {
            let own = attacks.lines(*square);
            through.push(std::array::from_fn(|direction| {
                let group = *numbers.entry((direction, own[direction])).or_insert_with(|| {
                    members.push(Vec::new());
                    members.len() - 1
                });
                members[group].push(index);
                group
            }));
        }
        let index_of = |square| places.binary_search(&square).ok();
        let leaps_of = |(from, &square)| {
            attacks.leaps_from(square).filter_map(index_of).map(move |to| (from, to))
        };
        let leaps = places.iter().enumerate().flat_map(leaps_of).collect();
        Self { squares: places, members, through, leaps, line_count: lines.len() }
    }

    /// Puts the likeliest squares of each line first, and returns the lines in the order that
    /// should break ties: those whose squares attack most come first, since they fail soonest.
    pub fn rank(&mut self) -> Vec<usize> {
        let weights = self.weights();
        let total = |group: &Vec<usize>| group.iter().map(|&square| weights[square]).sum();
        let totals: Vec<f64> = self.members.iter().map(total).collect();
        // A square lost along a diagonal leaves both its row and its column poorer.
        let attack = |&square: &usize| {
            let [row, column, sum, difference] =
                self.through[square].map(|group| totals[group] - weights[square]);
            row + column + 2.0 * (sum + difference)
        };
        let lines = &mut self.members[..self.line_count];
        let mean = |line: &Vec<usize>| line.iter().map(attack).sum::<f64>() / line.len() as f64;
        let attacks: Vec<f64> = lines.iter().map(mean).collect();
        for line in lines {
            line.sort_by(|&a, &b| weights[b].total_cmp(&weights[a]));
        }
        let mut order: Vec<usize> = (0..self.line_count).collect();
        order.sort_by(|&a, &b| attacks[b].total_cmp(&attacks[a]));
        order
    }

    /// How likely each square is to hold a queen, by Sinkhorn scaling: each group in turn is
    /// scaled to a total of 1. A diagonal need not hold a queen, so its factor stays at most 1.
    fn weights(&self) -> Vec<f64> {
        let mut weights = vec![1.0; self.squares.len()];
        let mut factors = vec![1.0; self.members.len()];
        for _ in 0..SCALING_ROUNDS {
            for (index, (group, factor)) in self.members.iter().zip(&mut factors).enumerate() {
                let total: f64 = group.iter().map(|&square| weights[square]).sum();
                let mut change = 1.0 / total.max(1e-9);
                if index >= self.line_count {
                    change = change.min(1.0 / *factor);
                }
                *factor *= change;
                group.iter().for_each(|&square| weights[square] *= change);
            }
        }
        weights
    }
}
