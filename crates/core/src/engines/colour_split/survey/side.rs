//! The items or the members of one colour in one unit.

use std::ops::Range;

use super::super::list::{Placement, PlacementList};
use crate::runtime::{Result, Watch, memory};
use crate::units::{EVEN, ODD};

#[derive(Default)]
pub(super) struct Side {
    pub placements: Vec<Placement>,
    /// A pair's cell is the sum of its two offsets.
    pub offsets: Vec<u32>,
    /// The placements that share each offset, by rising offset.
    groups: Vec<(u32, Range<usize>)>,
}

impl Side {
    /// Becomes the groups of a list on the column `sets` of one parity.
    pub fn select(
        &mut self,
        list: &PlacementList<Placement>,
        sets: &[Vec<usize>; 2],
        parity: usize,
        watch: &mut Watch,
    ) -> Result<()> {
        let stride = if parity == EVEN { sets[ODD].len() } else { 1 };
        self.placements.clear();
        self.offsets.clear();
        self.groups.clear();
        for (place, &set) in sets[parity].iter().enumerate() {
            let (group, offset) = (list.group(set), (place * stride) as u32);
            watch.tick(1 + group.len())?;
            if !group.is_empty() {
                let own = self.placements.len()..self.placements.len() + group.len();
                memory::reserve(&mut self.placements, group.len())?;
                self.placements.extend_from_slice(group);
                memory::grow(&mut self.offsets, offset, own.end)?;
                self.groups.push((offset, own));
            }
        }
        Ok(())
    }

    pub fn groups(&self) -> impl ExactSizeIterator<Item = (u32, &[Placement])> {
        self.groups.iter().map(|(offset, own)| (*offset, &self.placements[own.clone()]))
    }

    /// The placements with an offset, in the order of their columns.
    pub fn sorted_group(&self, offset: u32) -> Vec<Placement> {
        let before = |offset| self.offsets.partition_point(|&other| other < offset);
        let mut group = self.placements[before(offset)..before(offset + 1)].to_vec();
        group.sort_unstable_by_key(|placement| placement.columns);
        group
    }
}
