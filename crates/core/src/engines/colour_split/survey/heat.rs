//! The squares of a unit's solutions.
//!
//! A pair of one colour is in as many solutions as its cell has pairs of the other colour. That
//! number goes to the pair's item and member, and at the end from each of those to its squares.

use super::lists::queens_in;
use super::pairs::{Surveyor, UnitPairs};
use crate::runtime::{Result, Watch, memory};
use crate::units::{EVEN, ODD, Span};

impl Surveyor<'_> {
    /// For each square, row by row, how much of the units' values has a queen there.
    ///
    /// Under a scheme with symmetries, only the sum over a square's eight images has a meaning.
    pub fn heat(&mut self, span: Span, watch: &mut Watch) -> Result<Vec<u128>> {
        let survey = self.survey;
        let size = survey.scheme.lines().size;
        let (mut heat, mut credits) = (vec![0; size.pow(2) as usize], Default::default());
        for unit in survey.scheme.units_from(span.first).take(span.len() as usize) {
            let Some(pairs) = self.open(unit, watch)? else { continue };
            let (fuller, emptier) = (pairs.fuller, pairs.fuller ^ 1);
            if !pairs.count(fuller, watch)? {
                continue;
            }
            for colour in [emptier, fuller] {
                pairs.credit(colour, &mut credits, watch)?;
                for rows in [EVEN, ODD] {
                    let quarter = &survey.quarters[rows][rows ^ colour];
                    let placements = &pairs.sides[colour][rows].placements;
                    watch.tick(placements.len())?;
                    for (placement, &credit) in placements.iter().zip(&credits[rows]) {
                        for queen in queens_in(quarter, unit.rows[rows], placement) {
                            heat[(queen.row * size + queen.column) as usize] += u128::from(credit);
                        }
                    }
                }
            }
        }
        Ok(heat)
    }
}

impl UnitPairs {
    /// Credits a colour's items and members from the other colour's counts, which this uses up. It
    /// also counts the colour's own pairs.
    ///
    /// A credit counts solutions that share a quarter's queens and a unit, which are far below 2^64.
    fn credit(
        &mut self,
        colour: usize,
        credits: &mut [Vec<u64>; 2],
        watch: &mut Watch,
    ) -> Result<()> {
        let other = (colour ^ 1) % 2;
        for (cell, &weight) in self.cells.iter_mut().zip(&self.weights) {
            cell[other] *= u64::from(u32::from(weight) * self.unit.weight);
        }
        for (credits, side) in credits.iter_mut().zip(&self.sides[colour]) {
            credits.clear();
            memory::grow(credits, 0, side.placements.len())?;
        }
        let [items, members] = credits.each_mut().map(Vec::as_mut_slice);
        self.for_pairs(colour, watch, move |[item, member], cell| {
            let solutions = cell[other % 2];
            items[item as usize] += solutions;
            members[member as usize] += solutions;
            cell[colour % 2] += 1;
        })?;
        Ok(())
    }
}
