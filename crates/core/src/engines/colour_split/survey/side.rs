//! The items or the members of one colour in one unit.

use super::super::list::Placement;
use crate::runtime::{Result, Watch, memory};

/// The offset of a column set that no pair of a unit's even rows can have.
pub(super) const UNUSED: u32 = u32::MAX;

/// No list has more than 12 queens, which leaves the bits of a placement's columns from here on free.
pub(super) const GROUP_SHIFT: u32 = 48;

/// The number of a marked placement's column set.
fn group_of(placement: &Placement) -> usize {
    (placement.columns >> GROUP_SHIFT) as usize
}

#[derive(Default)]
pub(super) struct Side {
    pub placements: Vec<Placement>,
    /// A pair's cell is the sum of its two offsets.
    pub offsets: Vec<u32>,
}

impl Side {
    /// Becomes those of a list whose column sets have cells, in the same order.
    pub fn select(&mut self, list: &[Placement], offsets: &[u32], watch: &mut Watch) -> Result<()> {
        watch.tick(list.len())?;
        memory::grow(&mut self.placements, Placement::default(), list.len())?;
        memory::grow(&mut self.offsets, 0, list.len())?;
        let (placements, own_offsets, mut kept) =
            (&mut self.placements[..], &mut self.offsets[..], 0);
        for placement in list {
            let offset = offsets[group_of(placement)];
            (placements[kept], own_offsets[kept]) = (*placement, offset);
            kept += usize::from(offset != UNUSED);
        }
        self.placements.truncate(kept);
        self.offsets.truncate(kept);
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
