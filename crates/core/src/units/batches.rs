//! Batches: the runs of units that checkpoints record and shards deal out.
//!
//! Frozen, so that the records of any two runs line up.

use std::fmt;
use std::ops::Range;

use super::Scheme;

/// Consecutive units, written `first-last`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// This holds the first unit of each batch, and then the number of units, which is below 2^28.
    bounds: Vec<u32>,
}

impl Batches {
    pub fn new(scheme: Scheme) -> Self {
        let most_units = most_units(scheme.lines().size);
        let (mut bounds, mut first) = (vec![0], 0);
        while first < scheme.unit_count() {
            let length = scheme.run_around(first).end - first;
            let pieces = length.div_ceil(most_units);
            bounds.extend((1..=pieces).map(|piece| (first + piece * length / pieces) as u32));
            first += length;
        }
        Self { scheme, bounds }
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
        self.bounds.len() - 1
    }

    pub fn span(&self, batch: usize) -> Span {
        Span { first: self.bounds[batch].into(), last: u64::from(self.bounds[batch + 1]) - 1 }
    }

    /// The batch with exactly these units.
    pub fn number(&self, span: Span) -> Option<usize> {
        let batch = self.bounds.binary_search(&span.first.try_into().ok()?).ok()?;
        (batch < self.count() && self.span(batch) == span).then_some(batch)
    }
}

/// Small boards are quickest in long batches. From N = 20, short ones let 64 shards balance, and
/// keep what a kill loses to minutes.
fn most_units(size: u32) -> u64 {
    if size < 20 { 64 } else { 16 }
}
