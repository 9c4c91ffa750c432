//! The batches that one run answers for: which are left, and where their values go.

use std::path::Path;

use super::Ledger;
use super::checkpoint::Checkpoint;
use crate::runtime::{Cancel, Error, ErrorKind, Meter, Result, Warn, Workers, memory};
use crate::units::{Backend, Backlog, Batches, Shard, batch_costs};

/// A whole board, or a shard of it.
#[derive(Debug)]
pub(crate) struct Share {
    ledger: Ledger,
    /// The numbers of its batches, in rising order.
    members: Vec<usize>,
    checkpoint: Option<Checkpoint>,
    /// The cost of each batch. It is empty until [`weigh`](Self::weigh), which a quick
    /// count can spare itself.
    costs: Vec<u32>,
    all_costs: f64,
    costs_done: f64,
    /// What was said of a device's miscount, after which the share takes and gives nothing.
    miscount: Option<String>,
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
        let mut members: Vec<usize> = memory::collect(ledger.batches.count(), 0..)?;
        if let Some(shard) = shard {
            if let Some(checkpoint) = &mut checkpoint
                && ledger.shards.insert(shard)
            {
                checkpoint.add_shard(shard);
            }
            let owners = Shard::owners(&ledger.batches, shard.of, cancel)?;
            members.retain(|&batch| owners[batch] == shard.index);
        }
        let (costs, all_costs, costs_done) = (Vec::new(), 0.0, 0.0);
        let mut share =
            Self { ledger, members, checkpoint, costs, all_costs, costs_done, miscount: None };
        share.save()?;
        Ok(share)
    }

    /// Works out what each batch costs, which progress and the sizes of tasks rest on.
    pub fn weigh(&mut self, cancel: &Cancel) -> Result<()> {
        self.costs = batch_costs(self.batches(), cancel)?;
        self.all_costs = self.members.iter().map(|&batch| self.cost(batch)).sum();
        self.costs_done =
            self.all_costs - self.pending().map(|batch| self.cost(batch)).sum::<f64>();
        Ok(())
    }

    pub fn batches(&self) -> &Batches {
        &self.ledger.batches
    }

    pub fn fraction_done(&self) -> f64 {
        if self.costs_done < self.all_costs { self.costs_done / self.all_costs } else { 1.0 }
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
        self.check_trust()?;
        let span = self.batches().span(batch);
        let value = u64::try_from(value).map_err(|_| {
            Error::new(ErrorKind::Internal, format!("units {span} cannot be worth {value}"))
        })?;
        let is_news = self.ledger.enter(batch, value).map_err(|held| {
            Error::checkpoint(format!(
                "results disagree: units {span} came to {held}, and then to {value}"
            ))
        })?;
        if is_news {
            self.costs_done += self.cost(batch);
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

    /// Has `backend` compute all that is pending, and returns how many threads worked.
    pub fn compute(
        &mut self,
        backend: &dyn Backend,
        workers: Workers,
        progress: &mut Meter,
    ) -> Result<usize> {
        if progress.is_wanted() {
            self.weigh(workers.cancel())?;
            progress.pace.resume(self.fraction_done());
        }
        let pending = memory::collect(self.members.len(), self.pending())?;
        let batches = self.batches().clone();
        let backlog =
            Backlog { length: pending.len(), span: &|job| Some(batches.span(pending[job])) };
        let outcome = backend.compute(backlog, workers, &mut |done| {
            for &(job, computed) in done {
                self.record(pending[job], computed.value)?;
            }
            self.save()?;
            progress.reach(self.fraction_done());
            Ok(())
        });
        outcome.map_err(
            |error| if error.is_miscount() { self.distrust(error.problem()) } else { error },
        )
    }

    /// Gives up all that this run has computed, because a device miscounted. Returns the error.
    pub fn distrust(&mut self, problem: &str) -> Error {
        let size = self.batches().size();
        let problem = match self.checkpoint.take() {
            Some(checkpoint) => format!("{problem}; {}", checkpoint.set_records_aside(size)),
            None => problem.to_owned(),
        };
        Error::miscount(self.miscount.get_or_insert(problem).as_str())
    }

    fn check_trust(&self) -> Result<()> {
        self.miscount.as_ref().map_or(Ok(()), |problem| Err(Error::miscount(problem)))
    }

    /// The sum of the share, which must be complete.
    pub fn close(mut self) -> Result<u128> {
        self.check_trust()?;
        self.checkpoint.as_mut().map_or(Ok(()), Checkpoint::save_now)?;
        self.ledger.sum(self.members.iter().copied()).ok_or_else(|| {
            let left: u64 = self.pending().map(|batch| self.batches().span(batch).len()).sum();
            Error::checkpoint(format!("the count is incomplete: {left} units have no result"))
        })
    }
}
