//! The squares of a unit's solutions.
//!
//! A pair of one colour is in as many solutions as its cell has pairs of the other colour. That
//! number goes to the pair's item and member, and at the end from each of those to its squares.

use super::super::board::Survey;
use super::super::list::Placement;
use super::super::quarter::Quarter;
use super::lanes::MOST_WORTH;
use super::pairs::{Surveyor, UnitPairs};
use crate::engines::bits::bits;
use crate::runtime::{Result, Watch, memory};
use crate::units::{EVEN, ODD, Span};

impl Surveyor<'_> {
    /// For each square, row by row, how much of the units' values has a queen there.
    ///
    /// Under a scheme with symmetries, only the sum over a square's eight images has a meaning. Under
    /// any other, `only_row` spares the work for the other rows, whose numbers then mean nothing.
    pub fn heat(
        &mut self,
        span: Span,
        only_row: Option<u32>,
        watch: &mut Watch,
    ) -> Result<Vec<u128>> {
        let survey = self.survey;
        let size = survey.scheme.lines().size as usize;
        let (mut heat, mut credits) = (vec![0; size * size], [Vec::new(), Vec::new()]);
        for unit in survey.scheme.units_from(span.first).take(span.len() as usize) {
            let Some(pairs) = self.open(unit, watch)? else { continue };
            if !pairs.count_fuller(survey, watch)? {
                continue;
            }
            for colour in [pairs.fuller ^ 1, pairs.fuller] {
                let quarter = |rows: usize| &survey.quarters[rows][rows ^ colour];
                let lines = |rows: usize| quarter(rows).rows(unit.rows[rows]);
                let sides: &[usize] = match only_row.map(|row| (row as usize % 2, row / 2)) {
                    None => &[EVEN, ODD],
                    Some((rows, line)) if lines(rows) >> line & 1 == 1 => &[rows],
                    // The fuller colour's credits need the emptier one's counts.
                    Some(_) if colour != pairs.fuller => {
                        pairs.count_emptier(survey, watch)?;
                        continue;
                    }
                    Some(_) => continue,
                };
                pairs.credit(survey, colour, sides, &mut credits, watch)?;
                for &rows in sides {
                    let credited = pairs.sides[colour][rows].placements.iter().zip(&credits[rows]);
                    watch.tick(credited.len())?;
                    spread(credited, quarter(rows), lines(rows), &mut heat, size);
                }
            }
        }
        Ok(heat)
    }
}

impl UnitPairs {
    /// Credits a colour's `sides`, at least, from the other colour's counts, which this uses up. With
    /// both sides, it also counts the emptier colour's own pairs.
    ///
    /// A credit is part of the unit's value, and so far below 2^64 even on the largest board.
    fn credit(
        &mut self,
        survey: &Survey,
        colour: usize,
        sides: &[usize],
        credits: &mut [Vec<u64>; 2],
        watch: &mut Watch,
    ) -> Result<()> {
        let (cells, factor) = (&mut self.cells[colour ^ 1], self.unit.weight as u8);
        let weigh = |bits, (cell, &weight): (&mut u32, &u8)| {
            *cell *= u32::from(weight * factor);
            bits | *cell
        };
        let bits = survey.path.run(
            #[inline(always)]
            || cells.iter_mut().zip(&self.weights).fold(0, weigh),
        );
        for (credits, side) in credits.iter_mut().zip(&self.sides[colour]) {
            credits.clear();
            memory::grow(credits, 0, side.placements.len())?;
        }
        if colour != self.fuller && bits <= MOST_WORTH {
            return sides
                .iter()
                .try_for_each(|&rows| self.meet(survey, rows, &mut credits[rows], watch));
        }
        let [items, members] = credits.each_mut().map(Vec::as_mut_slice);
        let is_emptier = colour != self.fuller;
        self.for_pairs(survey, colour, watch, move |[item, member], pairs, &solutions| {
            items[item as usize] += u64::from(solutions);
            members[member as usize] += u64::from(solutions);
            if is_emptier {
                *pairs += 1;
            }
        })
    }
}

/// Adds the credits of placements on some rows of a quarter to their squares.
fn spread<'a>(
    credited: impl Iterator<Item = (&'a Placement, &'a u64)>,
    quarter: &Quarter,
    rows: u32,
    heat: &mut [u128],
    size: usize,
) {
    let rows: Vec<usize> = bits(rows).collect();
    // Two queens' columns are one byte, and adding up by that byte halves the work.
    let mut sums = vec![[0_u64; 256]; rows.len().div_ceil(2)];
    for (placement, credit) in credited {
        for (sums, byte) in sums.iter_mut().zip(placement.columns.to_le_bytes()) {
            sums[usize::from(byte)] += credit;
        }
    }
    for (two, sums) in rows.chunks(2).zip(&sums) {
        for (queen, row) in two.iter().enumerate() {
            let squares =
                &mut heat[(2 * row + quarter.row_parity) * size + quarter.column_parity..];
            for column in 0..quarter.width {
                let with =
                    |other: usize| sums[(column << (4 * queen) | other << (4 - 4 * queen)) % 256];
                squares[2 * column] += u128::from((0..quarter.width).map(with).sum::<u64>());
            }
        }
    }
}
