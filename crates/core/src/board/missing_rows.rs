//! The rows of a board that have no queen.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::OnceLock;

use crate::runtime::{Result, memory};

/// The rows are kept as the gaps between the queens, so a nearly empty board of any size takes
/// next to no memory until somebody asks for the whole list.
#[derive(Clone, Default)]
pub(crate) struct MissingRows {
    gaps: Vec<Range<u32>>,
    listed: OnceLock<Vec<u32>>,
}

impl MissingRows {
    /// Adds rows that lie below all those so far.
    pub fn push(&mut self, gap: Range<u32>) -> Result<()> {
        if gap.is_empty() { Ok(()) } else { memory::push(&mut self.gaps, gap) }
    }

    pub fn count(&self) -> usize {
        self.gaps.iter().map(ExactSizeIterator::len).sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = u32> {
        self.gaps.iter().cloned().flatten()
    }

    pub fn listed(&self) -> Result<&[u32]> {
        let mut rows = Vec::new();
        if self.listed.get().is_none() {
            memory::reserve(&mut rows, self.count())?;
            rows.extend(self.iter());
        }
        Ok(self.listed.get_or_init(|| rows))
    }
}

impl PartialEq for MissingRows {
    fn eq(&self, other: &Self) -> bool {
        self.gaps == other.gaps
    }
}

impl Eq for MissingRows {}

impl Hash for MissingRows {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.gaps.hash(state);
    }
}

impl fmt::Debug for MissingRows {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
