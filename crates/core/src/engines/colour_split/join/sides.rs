//! The two sides of a join, and what the dense and the sparse join both offer.

use super::super::cells::Tally;
use super::super::list::{Placement, PlacementList};
use super::super::quarter::Quarter;
use super::super::tuning::Tuning;
use crate::runtime::{Result, Watch};

/// The members on one column set, as their diagonals.
#[derive(Clone, Copy)]
pub(in crate::engines::colour_split) struct Group<'a> {
    pub members: &'a [u64],
    /// A pair's cell is this plus the offset of the item's group.
    pub offset: u32,
}

/// The items of a join, before they are prepared.
pub(in crate::engines::colour_split) struct Items<'a> {
    pub quarter: &'a Quarter,
    pub rows: u32,
    pub list: &'a PlacementList<Placement>,
    /// The offset of group i is i times this.
    pub stride: u32,
    pub tuning: &'a Tuning,
}

/// Prepared items, ready to meet any number of members.
pub(in crate::engines::colour_split) trait Join: Send {
    /// Tells `tally` of every pair.
    fn run(&mut self, groups: &[Group], tally: &mut dyn Tally, watch: &mut Watch) -> Result<()>;
}
