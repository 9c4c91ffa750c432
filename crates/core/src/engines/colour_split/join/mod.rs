//! The join: finding the pairs from two lists of one colour that share no diagonal.
//!
//! One side, the *items*, stands on the even rows, which all the units of a tile share. The other,
//! the *members*, stands on the odd rows of any of them. Members are transposed into the bits of a
//! vector, so that a few table look-ups match an item against hundreds of them (`tables`). Where
//! pairs are common, `dense` counts them without visiting any. Where they are rare, `sparse` skips
//! most matches and visits each pair.

mod adders;
mod dense;
mod hits;
mod lanes;
mod quads;
mod sort;
mod sparse;
mod tables;
#[cfg(test)]
mod tests;

use super::cells::Tally;
use super::list::{Placement, PlacementList};
use super::quarter::Quarter;
use super::tuning::Tuning;
use crate::runtime::vector::{Vector, WithVector};
use crate::runtime::{Result, Watch};

/// The members on one column set, as their diagonals.
#[derive(Clone, Copy)]
pub(super) struct Group<'a> {
    pub members: &'a [u64],
    /// A pair's cell is this plus the offset of the item's group.
    pub offset: u32,
}

/// The items of a join, before they are prepared.
pub(super) struct Items<'a> {
    pub quarter: &'a Quarter,
    pub rows: u32,
    pub list: &'a PlacementList<Placement>,
    /// The offset of group i is i times this.
    pub stride: u32,
    pub tuning: &'a Tuning,
}

/// Prepared items, ready to meet any number of members.
pub(super) trait Join: Send {
    /// Tells `tally` of every pair.
    fn run(&mut self, groups: &[Group], tally: &mut dyn Tally, watch: &mut Watch) -> Result<()>;
}

/// The two joins, for one instruction set.
#[derive(Clone, Copy)]
pub(super) struct Kernels {
    pub dense: fn(&Items, &mut Watch) -> Result<Box<dyn Join>>,
    pub sparse: fn(&Items, &mut Watch) -> Result<Box<dyn Join>>,
}

impl WithVector for Kernels {
    fn with<V: Vector>() -> Self {
        Self {
            dense: |items, watch| Ok(Box::new(dense::Dense::<V>::new(items, watch)?)),
            sparse: |items, watch| Ok(Box::new(sparse::Sparse::<V>::new(items, watch)?)),
        }
    }
}
