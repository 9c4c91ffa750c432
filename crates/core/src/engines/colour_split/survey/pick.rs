//! The solution that a number within a unit's value stands for.
//!
//! The cells share out the value in the order of the column sets, and a cell's pairs come in the
//! order of their columns. Users keep seeds, so those orders must never change. Neither depends on
//! the order in which the join finds the pairs.

use std::collections::BTreeMap;

use super::super::list::Placement;
use super::pairs::Surveyor;
use crate::engines::bits::bits;
use crate::runtime::{Error, ErrorKind, Result, Watch, memory};
use crate::units::{DARK, EVEN, LIGHT, ODD, Unit};

impl Surveyor<'_> {
    /// The columns of the solutions with these rising numbers, one solution after another. A
    /// solution has as many numbers as its weight in the scheme.
    pub fn pick(
        &mut self,
        unit: Unit,
        numbers: impl ExactSizeIterator<Item = u128>,
        watch: &mut Watch,
    ) -> Result<Vec<u32>> {
        let survey = self.survey;
        let size = survey.scheme.lines().size as usize;
        let mut solutions = watch.filled(0, numbers.len() * size)?;
        let pairs = self.open(unit, watch)?.ok_or_else(disagreement)?;
        pairs.count_emptier(survey, watch)?;
        pairs.count_fuller(survey, watch)?;

        // Each pick is a cell, and the number of a pair of each colour within it.
        let (mut picks, mut cell, mut before) = (Vec::new(), 0, 0);
        for number in numbers.map(|number| number / u128::from(unit.weight)) {
            loop {
                let weight = u64::from(*pairs.weights.get(cell).ok_or_else(disagreement)?);
                let [light, dark] = pairs.cells.each_ref().map(|cells| u64::from(cells[cell]));
                let value = u128::from(light * dark * weight);
                if number < before + value {
                    let within = (number - before) as u64 / weight;
                    break memory::push(&mut picks, (cell as u32, [within / dark, within % dark]))?;
                }
                (cell, before) = (cell + 1, before + value);
            }
        }

        let width = pairs.sets[ODD].len() as u32;
        for colour in [LIGHT, DARK] {
            let mut sorted = [BTreeMap::new(), BTreeMap::new()];
            for (&(cell, numbers), columns) in picks.iter().zip(solutions.chunks_mut(size)) {
                let (offsets, [items, members]) =
                    ([cell - cell % width, cell % width], &mut sorted);
                let [items, members] = [(items, EVEN), (members, ODD)].map(|(groups, rows)| {
                    let side = &pairs.sides[colour][rows];
                    groups
                        .entry(offsets[rows ^ colour])
                        .or_insert_with_key(|&at| side.sorted_group(at))
                });
                watch.tick(items.len() * members.len())?;
                let pair = nth_pair(items, members, numbers[colour]).ok_or_else(disagreement)?;
                for rows in [EVEN, ODD] {
                    let on = &survey.quarters[rows][rows ^ colour];
                    for (queen, row) in bits(on.rows(unit.rows[rows])).enumerate() {
                        let column = (pair[rows].columns >> (4 * queen)) as usize % 16;
                        columns[2 * row + rows] = (2 * column + on.column_parity) as u32;
                    }
                }
            }
        }
        Ok(solutions)
    }
}

fn nth_pair<'a>(
    items: &'a [Placement],
    members: &'a [Placement],
    number: u64,
) -> Option<[&'a Placement; 2]> {
    let pairs = items.iter().flat_map(|item| members.iter().map(move |member| [item, member]));
    pairs.filter(|[item, member]| item.diagonals & member.diagonals == 0).nth(number as usize)
}

fn disagreement() -> Error {
    let message = "a unit has fewer solutions than were counted, so the samples are withheld";
    Error::new(ErrorKind::Internal, message)
}
