//! The items or the members of one colour in one unit.

use super::super::list::{Placement, PlacementList};
use crate::runtime::{Result, Watch, memory};
use crate::units::{EVEN, ODD};

#[derive(Default)]
pub(super) struct Side {
    pub placements: Vec<Placement>,
    /// A pair's cell is the sum of its two offsets, which rise.
    pub offsets: Vec<u32>,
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
        for (place, &set) in sets[parity].iter().enumerate() {
            let group = list.group(set);
            watch.tick(1 + group.len())?;
            memory::reserve(&mut self.placements, group.len())?;
            self.placements.extend_from_slice(group);
            memory::grow(&mut self.offsets, (place * stride) as u32, self.placements.len())?;
        }
        Ok(())
    }

    /// Each stretch of placements that share an offset, with that offset.
    pub fn groups(&self) -> impl Iterator<Item = (u32, &[Placement])> {
        let mut rest = &self.placements[..];
        self.offsets.chunk_by(u32::eq).map(move |offsets| {
            let group;
            (group, rest) = rest.split_at(offsets.len());
            (offsets[0], group)
        })
    }
}
