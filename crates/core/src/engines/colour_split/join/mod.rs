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
mod members;
mod prefix;
mod quads;
mod sides;
mod sparse;
mod tables;
#[cfg(test)]
mod tests;
mod visit;

pub(super) use members::Members;
pub(crate) use prefix::prefix_join;
pub(super) use sides::{Items, Join, TileMembers, Typical};
pub(super) use visit::{MOST_KEPT, Pair, Visit};

use super::list::Placement;
use super::quarter::Quarter;
use crate::runtime::vector::{Vector, WithVector};
use crate::runtime::{Result, Watch};

type Prepared<J> = Result<Box<J>>;

/// The joins, for one instruction set.
#[derive(Clone, Copy)]
pub(super) struct Kernels {
    pub dense: fn(&Items, &mut Watch) -> Prepared<dyn Join>,
    pub sparse: fn(&Items, &mut Watch) -> Prepared<dyn Join>,
    pub visit: fn(&Quarter, u32, &[Placement], &mut Watch) -> Prepared<dyn Visit>,
}

impl WithVector for Kernels {
    fn with<V: Vector>() -> Self {
        Self {
            dense: |items, watch| Ok(Box::new(dense::Dense::<V>::new(items, watch)?)),
            sparse: |items, watch| Ok(Box::new(sparse::Sparse::<V>::by_groups(items, watch)?)),
            visit: visit::prepare::<V>,
        }
    }
}
