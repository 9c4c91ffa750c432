//! The values of the batches that are done.

use std::collections::BTreeSet;

use super::lines::{Id, LineCodec};
use super::records::Record;
use crate::runtime::{Result, memory};
use crate::units::{Batches, Shard, Span};

/// What is known of one board's count.
#[derive(Debug)]
pub(crate) struct Ledger {
    pub batches: Batches,
    /// The shards that have contributed.
    pub shards: BTreeSet<Shard>,
    /// The cards that were caught miscounting.
    pub(super) suspects: BTreeSet<Id>,
    /// The records that have been read, until they are [settled](Self::settle).
    pub(super) waiting: Vec<Record>,
    /// Each batch that is done has its value here. The total passes 64 bits, but a batch stays
    /// thousands of times below that.
    values: Vec<Option<u64>>,
}

impl Ledger {
    pub fn new(batches: Batches) -> Result<Self> {
        let values = memory::filled(None, batches.count())?;
        let (shards, suspects, waiting) = Default::default();
        Ok(Self { batches, shards, suspects, waiting, values })
    }

    pub fn value(&self, batch: usize) -> Option<u64> {
        self.values[batch]
    }

    /// Enters a batch's value, and returns whether it is new. Fails with the value held, if that
    /// is another.
    pub fn enter(&mut self, batch: usize, value: u64) -> Result<bool, u64> {
        match self.values[batch] {
            Some(held) if held != value => Err(held),
            _ => Ok(self.values[batch].replace(value).is_none()),
        }
    }

    /// The sum of some batches, if all of them are done.
    pub fn sum(&self, batches: impl IntoIterator<Item = usize>) -> Option<u128> {
        batches.into_iter().map(|batch| self.values[batch].map(u128::from)).sum()
    }

    /// The lines that set aside, in any checkpoint of this board, the cards that have miscounted.
    pub fn marks(&self) -> Vec<String> {
        let lines = LineCodec::new(self.batches.size());
        self.suspects.iter().map(|&device| lines.suspect(device).trim_end().to_owned()).collect()
    }

    /// The longest runs of units that are not done.
    pub fn gaps(&self) -> Result<Vec<Span>> {
        let mut gaps: Vec<Span> = Vec::new();
        let missing = self.batches.spans().zip(&self.values).filter(|(_, value)| value.is_none());
        for (span, _) in missing {
            match gaps.last_mut() {
                Some(gap) if gap.last + 1 == span.first => gap.last = span.last,
                _ => memory::push(&mut gaps, span)?,
            }
        }
        Ok(gaps)
    }
}
