//! Counting the leaves of a search, in parts that can be taken in any order and on any thread.

use crate::runtime::{Cancel, Meter, Result, Workers};

pub(super) trait Tree: Sync {
    type Node: Copy + Sync;

    /// A subtree with fewer open lines than this takes well under a millisecond.
    const POLLED_LINES: u32;

    /// A leaf has none.
    fn open_lines(&self, node: Self::Node) -> u64;

    fn extensions(&self, node: Self::Node) -> impl Iterator<Item = Self::Node>;

    /// Cuts the tree `depth` levels below `root`. Returns the leaves, and how many threads worked.
    fn leaves(
        &self,
        root: Self::Node,
        depth: u32,
        (workers, progress): (Workers, &mut Meter),
    ) -> Result<(u128, usize)> {
        let mut parts = vec![root];
        for _ in 0..depth {
            parts = parts.into_iter().flat_map(|node| self.extensions(node)).collect();
        }
        let count = |part, cancel: &Cancel| self.count_polling(parts[part], cancel).map(u128::from);
        workers.sum_scattered(parts.len(), count, progress)
    }

    fn count_polling(&self, node: Self::Node, cancel: &Cancel) -> Result<u64> {
        if self.open_lines(node).count_ones() < Self::POLLED_LINES {
            return Ok(self.count(node));
        }
        cancel.poll()?;
        self.extensions(node).map(|next| self.count_polling(next, cancel)).sum()
    }

    fn count(&self, node: Self::Node) -> u64 {
        if self.open_lines(node) == 0 {
            return 1;
        }
        self.extensions(node).map(|next| self.count(next)).sum()
    }
}
