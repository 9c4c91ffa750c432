//! A finished board.

/// N queens of which none attacks another, as the column of each row.
///
/// Solutions sort lexicographically.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution(Vec<u32>);

impl Solution {
    /// For engines, which vouch for the columns.
    pub(crate) fn trusted(columns: Vec<u32>) -> Self {
        Self(columns)
    }

    /// The column of each row, from the top.
    pub fn columns(&self) -> &[u32] {
        &self.0
    }

    /// The same columns, without a copy.
    pub fn into_columns(self) -> Vec<u32> {
        self.0
    }
}

impl AsRef<[u32]> for Solution {
    fn as_ref(&self) -> &[u32] {
        &self.0
    }
}
