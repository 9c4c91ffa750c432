//! The batches that one run answers for: which are left, and where their values go.

use std::path::Path;

use super::checkpoint::Checkpoint;
use super::{Ledger, Warn, refusal};
use crate::runtime::{Cancel, Error, ErrorKind, Pace, Result};
use crate::units::{Batches, Shard, batch_costs};

/// A whole board, or a shard of it.
#[derive(Debug)]
pub(crate) struct Share {
    ledger: Ledger,
    /// Rising.
    members: Vec<usize>,
    checkpoint: Option<Checkpoint>,
    /// By batch. Empty until [`weigh`](Self::weigh), which a quick count can spare itself.
    costs: Vec<u32>,
    pace: Pace,
}

impl Share {
    pub fn open(
        batches: Batches,
        shard: Option<Shard>,
        checkpoint: Option<&Path>,
        warn: &mut Warn,
        cancel: &Cancel,
    ) -> Result<Self> {
        let mut ledger = Ledger::new(batches)?;
        let resume = |path| Checkpoint::resume(path, &mut ledger, warn, cancel);
        let mut checkpoint = checkpoint.map(resume).transpose()?;
        let mut members: Vec<usize> = (0..ledger.batches.count()).collect();
        if let Some(shard) = shard {
            if let Some(checkpoint) = &mut checkpoint
                && ledger.shards.insert(shard)
            {
                checkpoint.add_shard(shard);
            }
            let owners = Shard::owners(&ledger.batches, shard.of, cancel)?;
            members.retain(|&batch| owners[batch] == shard.index);
        }
        let pace = Pace::new(0.0, 0.0);
        let mut share = Self { ledger, members, checkpoint, costs: Vec::new(), pace };
        share.save()?;
        Ok(share)
    }

    /// Starts to keep the pace.
    pub fn weigh(&mut self, cancel: &Cancel) -> Result<()> {
        self.costs = batch_costs(self.batches(), cancel)?;
        let all: f64 = self.members.iter().map(|&batch| self.cost(batch)).sum();
        let left: f64 = self.pending().map(|batch| self.cost(batch)).sum();
        self.pace = Pace::new(all - left, left);
        Ok(())
    }

    pub fn batches(&self) -> &Batches {
        &self.ledger.batches
    }

    pub fn pace(&self) -> &Pace {
        &self.pace
    }

    pub fn cost(&self, batch: usize) -> f64 {
        self.costs.get(batch).map_or(0.0, |&cost| cost.into())
    }

    /// The batches that are not done, rising.
    pub fn pending(&self) -> impl Iterator<Item = usize> {
        self.members.iter().copied().filter(|&batch| self.ledger.value(batch).is_none())
    }

    /// Takes a batch's value. It reaches the checkpoint with the next [`save`](Self::save).
    pub fn record(&mut self, batch: usize, value: u128) -> Result<()> {
        let span = self.batches().span(batch);
        let value = u64::try_from(value).map_err(|_| {
            Error::new(ErrorKind::Internal, format!("units {span} cannot be worth {value}"))
        })?;
        let is_news = self.ledger.enter(batch, value).map_err(|held| {
            refusal(format!("results disagree: units {span} came to {held}, and then to {value}"))
        })?;
        if is_news {
            self.pace.advance(self.cost(batch));
            if let Some(checkpoint) = &mut self.checkpoint {
                checkpoint.add_record(span, value);
            }
        }
        Ok(())
    }

    /// Call this several times a second.
    pub fn save(&mut self) -> Result<()> {
        self.checkpoint.as_mut().map_or(Ok(()), Checkpoint::save)
    }

    /// The sum of the share, which must be complete.
    pub fn close(mut self) -> Result<u128> {
        self.checkpoint.as_mut().map_or(Ok(()), Checkpoint::save_now)?;
        self.ledger.sum(self.members.iter().copied()).ok_or_else(|| {
            let left: u64 = self.pending().map(|batch| self.batches().span(batch).len()).sum();
            refusal(format!("the count is incomplete: {left} units have no result"))
        })
    }
}
