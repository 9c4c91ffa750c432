//! Batches: the runs of units that checkpoints record and shards deal out.
//!
//! Frozen, so that the records of any two runs line up.

use std::fmt;
use std::ops::Range;

use crate::colour_split::Scheme;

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
#[derive(Clone, Debug)]
pub(crate) struct Batches {
    scheme: Scheme,
}

impl Batches {
    /// Few enough that a kill loses minutes at N = 28, and enough that its file stays small.
    pub const UNITS: u64 = 16;

    pub fn new(size: u32) -> Self {
        Self { scheme: Scheme::new(size) }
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
        self.scheme.unit_count().div_ceil(Self::UNITS) as usize
    }

    pub fn span(&self, batch: usize) -> Span {
        let first = batch as u64 * Self::UNITS;
        Span { first, last: (first + Self::UNITS).min(self.scheme.unit_count()) - 1 }
    }

    /// The batch with exactly these units.
    pub fn number(&self, span: Span) -> Option<usize> {
        let batch = usize::try_from(span.first / Self::UNITS).ok()?;
        (batch < self.count() && self.span(batch) == span).then_some(batch)
    }
}
