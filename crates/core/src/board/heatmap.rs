//! How many solutions have a queen on each square.

use super::{Base, Puzzle};
use crate::runtime::{Error, Result};

/// For each square of a puzzle, the number of its solutions that have a queen there.
///
/// Every row and every column adds up to the [`total`](Self::total). `Display` gives a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heatmap {
    puzzle: Puzzle,
    counts: Vec<u128>,
    pub(crate) title: Option<String>,
    pub(crate) base: Base,
}

impl Heatmap {
    pub(crate) fn new(puzzle: Puzzle, counts: Vec<u128>) -> Self {
        Self { puzzle, counts, title: None, base: Base::Zero }
    }

    /// A map from its [`counts`](Self::counts), as saved earlier. Fails unless there is one for each
    /// square, and every row adds up to the same.
    pub fn from_counts(puzzle: Puzzle, counts: Vec<u128>) -> Result<Self> {
        let (size, map) = (puzzle.size(), Self::new(puzzle, counts));
        let sum = |row: &[u128]| row.iter().try_fold(0_u128, |sum, &count| sum.checked_add(count));
        let first = map.rows().next().and_then(sum);
        if map.counts.len() as u64 != u64::from(size).pow(2)
            || !map.rows().all(|row| first.is_some() && sum(row) == first)
        {
            return Err(Error::invalid(format!("these counts are no heat map for N = {size}")));
        }
        Ok(map)
    }

    /// The puzzle whose solutions were counted.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// N, the number of rows and of columns.
    pub fn size(&self) -> u32 {
        self.puzzle.size()
    }

    /// The number of solutions.
    pub fn total(&self) -> u128 {
        // The board without rows has one solution, which has no queens.
        self.rows().next().map_or(1, |row| row.iter().sum())
    }

    /// The count of each square, row by row.
    pub fn counts(&self) -> &[u128] {
        &self.counts
    }

    /// The counts of each row, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u128]> {
        self.counts.chunks(self.size().max(1) as usize)
    }

    /// A heading for the picture, such as a file name. It is shown as text, whatever it holds.
    #[must_use]
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// The number of the first row and column in the picture.
    #[must_use]
    pub fn base(self, base: Base) -> Self {
        Self { base, ..self }
    }
}
