//! How many solutions have a queen on each square.

use super::{Base, Puzzle};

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
