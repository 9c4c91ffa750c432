//! Samples in one flat buffer.

use super::draws::DrawnNumber;
use crate::board::{Origin, Puzzle, Solution};
use crate::runtime::{Error, Result, Watch, getters, memory};

const MOST_SAMPLES: usize = 1_000_000_000;

/// Random solutions of one puzzle, in the order drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Samples {
    origin: Origin,
    size: u32,
    length: usize,
    seed: u64,
    columns: Vec<u32>,
}

impl Samples {
    /// Only reserves the memory, so that too many samples are refused before the count.
    pub(super) fn with_room(puzzle: &Puzzle, length: usize, seed: u64) -> Result<Self> {
        let (size, mut columns) = (puzzle.size(), Vec::new());
        memory::reserve(&mut columns, length.saturating_mul(size as usize))?;
        if length > MOST_SAMPLES {
            return Err(Error::limit(format!(
                "sample draws at most {MOST_SAMPLES} solutions a call; for more, use further seeds"
            )));
        }
        // The draws will need their room in pieces, which a system grants until it is too late.
        memory::reserve(&mut Vec::<DrawnNumber>::new(), length)?;
        Ok(Self { origin: Origin::of(puzzle), size, length, seed, columns })
    }

    /// Fills the reserved memory with zeros.
    pub(super) fn clear(&mut self, watch: &mut Watch) -> Result<()> {
        for _ in 0..self.length {
            watch.tick(1 + self.size as usize)?;
            self.columns.resize(self.columns.len() + self.size as usize, 0);
        }
        Ok(())
    }

    pub(super) fn slot(&mut self, sample: usize) -> &mut [u32] {
        &mut self.columns[sample * self.size as usize..][..self.size as usize]
    }

    /// The result for a puzzle without a solution.
    pub(super) fn emptied(self) -> Self {
        Self { length: 0, columns: Vec::new(), ..self }
    }

    /// The number of samples.
    pub fn len(&self) -> usize {
        self.length
    }

    /// Whether there are none: none were asked for, or the puzzle has no solution.
    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    getters! {
        /// N, the number of columns in each sample.
        size: u32,
        /// The seed that gives these samples.
        seed: u64,
        /// The columns of all the samples, one sample after another.
        columns: &[u32],
    }

    /// The columns of each sample.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[u32]> {
        let size = self.size as usize;
        (0..self.length).map(move |sample| &self.columns[sample * size..][..size])
    }

    /// A copy of each sample.
    pub fn solutions(&self) -> impl ExactSizeIterator<Item = Solution> {
        self.iter().map(|columns| self.origin.solution(columns.to_vec()))
    }

    /// The same columns, without a copy.
    pub fn into_columns(self) -> Vec<u32> {
        self.columns
    }
}
