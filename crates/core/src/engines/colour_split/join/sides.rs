//! The two sides of a join, and what the dense and the sparse join both offer.

use std::sync::Arc;

use super::super::cells::Tally;
use super::super::list::{Placement, PlacementList};
use super::super::quarter::Quarter;
use super::super::tuning::Tuning;
use super::members::Members;
use crate::runtime::{Result, Watch};

/// The items of a join, before they are prepared.
pub(in crate::engines::colour_split) struct Items<'a> {
    pub quarter: &'a Quarter,
    pub rows: u32,
    pub list: &'a PlacementList<Placement>,
    /// The offset of group i is i times this. The dense join takes only 1.
    pub stride: u32,
    pub typical: Typical,
    pub tuning: &'a Tuning,
}

/// Roughly how long things are. These are the same for a whole class, since they decide how its
/// shared lists are arranged.
#[derive(Clone, Copy)]
pub(in crate::engines::colour_split) struct Typical {
    pub item_group: usize,
    pub member_group: usize,
    pub member_list: usize,
}

/// The members of a tile: the first `groups` groups of each list. Their offsets are `stride` apart, and
/// those of the lists `per_list`. A pair's cell is the sum of its two offsets.
#[derive(Clone, Copy)]
pub(in crate::engines::colour_split) struct TileMembers<'a> {
    pub lists: &'a [Arc<Members>],
    pub groups: usize,
    pub stride: usize,
    pub per_list: usize,
}

impl<'a> TileMembers<'a> {
    /// Each list with the offset of its first group.
    #[inline(always)]
    pub(super) fn each(self) -> impl Iterator<Item = (&'a Members, u32)> {
        self.lists.iter().enumerate().map(move |(i, list)| (&**list, (i * self.per_list) as u32))
    }
}

/// Prepared items, ready to meet any number of members.
pub(in crate::engines::colour_split) trait Join: Send {
    fn arrange(&self, list: PlacementList<u64>, watch: &mut Watch) -> Result<Members>;

    /// Tells `tally` of every pair. A join of this kind and class has arranged the lists.
    fn run(&mut self, members: TileMembers, tally: &mut dyn Tally, watch: &mut Watch)
    -> Result<()>;
}
