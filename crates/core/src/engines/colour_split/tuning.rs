//! The choices that change the counter's speed and never its results.

use crate::units::Class;

/// Measured on the machine of docs/performance.md, which has 512 KB of second-level cache a core.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    /// A colour of m queens is joined densely while m² / N is at most this. The share of its pairs
    /// that have no common diagonal falls steadily with that ratio.
    pub dense_up_to: f64,
    /// Column sets are sliced until one unit has at most this many cells, and its lists about this
    /// many members. That bounds a thread's memory.
    pub slice_cells: usize,
    pub slice_members: usize,
    /// Units share a tile up to this many cells, and about this many members. Larger tiles sieve
    /// better and pad less, until they miss the cache. Where both joins are dense no cell is looked up
    /// by itself, and a tile has twice as many.
    pub tile_cells: usize,
    pub tile_members: usize,
    /// The dense join halves its groups by a diagonal while they keep this many members.
    pub class_group: usize,
    /// The sparse join sorts a list into buckets of about this many members. Smaller ones sieve better,
    /// and take longer to merge.
    pub bucket_members: usize,
}

impl Tuning {
    pub fn is_dense(&self, class: &Class, colour: usize) -> bool {
        let queens: u32 = class.queens(colour).iter().sum();
        f64::from(queens.pow(2)) <= self.dense_up_to * f64::from(class.lines.size)
    }

    pub const MEASURED: Self = Self {
        dense_up_to: 6.1,
        slice_cells: super::cells::MAX_ITEM_OFFSET,
        slice_members: 1 << 20,
        tile_cells: 1 << 19,
        tile_members: 1 << 20,
        class_group: 24,
        bucket_members: 16,
    };
}
