//! Batches: the runs of units that checkpoints record and shards deal out.
//!
//! Frozen, so that the records of any two runs line up.

use std::fmt;
use std::ops::Range;

use super::Scheme;

/// Consecutive units, written `first-last`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Span {
    pub first: u64,
    pub last: u64,
}

impl Span {
    pub fn parse(text: &str) -> Option<Self> {
        let (first, last) = text.split_once('-')?;
        let span = Self { first: first.parse().ok()?, last: last.parse().ok()? };
        (span.first <= span.last && span.last < u64::MAX).then_some(span)
    }

    pub fn units(self) -> Range<u64> {
        self.first..self.last + 1
    }

    pub fn len(self) -> u64 {
        self.last + 1 - self.first
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.first, self.last)
    }
}

/// The batches of one board, numbered from 0.
///
/// The units that share their even rows, a run, are cheapest computed together. So each run is cut
/// into batches of its own: as few as can be, and those of like length.
#[derive(Clone, Debug)]
pub(crate) struct Batches {
    scheme: Scheme,
    /// This holds the first unit and the first batch of each run, and then the numbers of units and
    /// of batches, which are below 2^28.
    starts: Vec<[u32; 2]>,
}

impl Batches {
    pub fn new(scheme: Scheme) -> Self {
        let most_units = most_units(scheme.lines().size);
        let (mut starts, mut unit, mut batch) = (vec![[0, 0]], 0, 0);
        while unit < scheme.unit_count() {
            let length = scheme.run_around(unit).end - unit;
            (unit, batch) = (unit + length, batch + length.div_ceil(most_units));
            starts.push([unit as u32, batch as u32]);
        }
        Self { scheme, starts }
    }

    pub fn exist_for(size: u32) -> bool {
        (Scheme::MIN_SIZE..=Scheme::MAX_SIZE).contains(&size)
    }

    pub fn scheme(&self) -> &Scheme {
        &self.scheme
    }

    pub fn size(&self) -> u32 {
        self.scheme.lines().size
    }

    pub fn count(&self) -> usize {
        self.starts[self.starts.len() - 1][1] as usize
    }

    pub fn span(&self, batch: usize) -> Span {
        let run = self.starts.partition_point(|start| start[1] as usize <= batch) - 1;
        let ([first, first_batch], [length, pieces]) = self.run(run);
        let start = |piece| first + piece * length / pieces;
        let piece = batch as u64 - first_batch;
        Span { first: start(piece), last: start(piece + 1) - 1 }
    }

    pub fn spans(&self) -> impl Iterator<Item = Span> {
        (0..self.count()).map(|batch| self.span(batch))
    }

    /// The batch with exactly these units.
    pub fn number(&self, span: Span) -> Option<usize> {
        if span.first >= self.scheme.unit_count() {
            return None;
        }
        let run = self.starts.partition_point(|start| u64::from(start[0]) <= span.first) - 1;
        let ([first, first_batch], [length, pieces]) = self.run(run);
        let batch = (first_batch + ((span.first - first) * pieces).div_ceil(length)) as usize;
        (batch < self.count() && self.span(batch) == span).then_some(batch)
    }

    /// A run's first unit and first batch, and how many it has of each.
    fn run(&self, run: usize) -> ([u64; 2], [u64; 2]) {
        let [own, next] = [run, run + 1].map(|run| self.starts[run].map(u64::from));
        (own, [next[0] - own[0], next[1] - own[1]])
    }
}

/// Small boards are quickest in long batches. From N = 20, short ones let 64 shards balance, and
/// keep what a kill loses to minutes.
fn most_units(size: u32) -> u64 {
    if size < 20 { 64 } else { 16 }
}
