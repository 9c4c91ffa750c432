//! The batches that one run answers for: which are left, and where their values go.

use std::path::Path;

use super::Ledger;
use super::checkpoint::Checkpoint;
use super::lines::Id;
use super::records::Origins;
use crate::runtime::{Cancel, Error, ErrorKind, Meter, Result, Warn, Workers, memory};
use crate::units::{Backend, Backlog, Batches, Maker, News, Shard, batch_costs};

/// A whole board, or a shard of it.
#[derive(Debug)]
pub(crate) struct Share {
    ledger: Ledger,
    /// The numbers of its batches, in rising order.
    members: Vec<usize>,
    checkpoint: Option<Checkpoint>,
    origins: Origins,
    /// The cost of each batch. It is empty until [`weigh`](Self::weigh), which a quick
    /// count can spare itself.
    costs: Vec<u32>,
    all_costs: f64,
    costs_done: f64,
    /// What was said of a card's miscount in this run, after which the share gives no sum.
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
        let mut members: Vec<usize> = memory::collect(batches.count(), 0..)?;
        if let Some(shard) = shard {
            let owners = Shard::owners(&batches, shard.of, cancel)?;
            members.retain(|&batch| owners[batch] == shard.index);
        }
        let mut share = Self {
            ledger: Ledger::new(batches)?,
            members,
            checkpoint: None,
            origins: Origins::default(),
            costs: Vec::new(),
            all_costs: 0.0,
            costs_done: 0.0,
            miscount: None,
        };
        if let Some(path) = checkpoint {
            let Self { ledger, members, .. } = &mut share;
            let mut checkpoint = Checkpoint::resume(path, ledger, warn, cancel)?;
            let origins = ledger.settle(|batch| members.binary_search(&batch).is_ok(), warn)?;
            if let Some(shard) = shard.filter(|&shard| ledger.shards.insert(shard)) {
                checkpoint.add_shard(shard);
            }
            (share.origins, share.checkpoint) = (origins, Some(checkpoint));
            share.origins.resumed_batches = (share.members.len() - share.pending().count()) as u64;
        }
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
    pub fn record(&mut self, batch: usize, value: u128, maker: &Maker) -> Result<()> {
        self.check_trust(maker)?;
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
            self.origins.add_engine(&maker.engine);
            if let Some(checkpoint) = &mut self.checkpoint {
                checkpoint.add_record(span, value, maker);
            }
        }
        Ok(())
    }

    /// Call this several times a second.
    pub fn save(&mut self) -> Result<()> {
        self.checkpoint.as_mut().map_or(Ok(()), |checkpoint| checkpoint.log.save())
    }

    fn save_now(&mut self) -> Result<()> {
        self.checkpoint.as_mut().map_or(Ok(()), |checkpoint| checkpoint.log.save_now())
    }

    /// Has `backend` compute all that is pending, and returns how many threads worked.
    pub fn compute(
        &mut self,
        backend: &dyn Backend,
        workers: Workers,
        progress: &mut Meter,
    ) -> Result<usize> {
        if progress.is_wanted() {
            self.weigh(workers.cancel)?;
            progress.pace.resume(self.fraction_done());
        }
        let pending = memory::collect(self.members.len(), self.pending())?;
        if !pending.is_empty() {
            backend.makers().iter().try_for_each(|maker| self.check_trust(maker))?;
        }
        let batches = self.batches().clone();
        let backlog =
            Backlog { length: pending.len(), span: &|job| Some(batches.span(pending[job])) };
        let outcome = backend.compute(backlog, workers, &mut |News { maker, done, miscount }| {
            if let Some(problem) = miscount {
                return Err(self.distrust(maker, problem));
            }
            for &(job, computed) in done {
                self.record(pending[job], computed.value, maker)?;
            }
            self.save()?;
            progress.reach(self.fraction_done());
            Ok(())
        });
        // Whoever stops a count must hear if its work could not be kept.
        if let Err(ErrorKind::Cancelled | ErrorKind::TimedOut) =
            outcome.as_ref().map_err(Error::kind)
        {
            self.save_now()?;
        }
        outcome
    }

    /// Sets aside all that a card has ever computed here, since it miscounted. Returns the error.
    pub fn distrust(&mut self, card: &Maker, problem: &str) -> Error {
        self.ledger.suspects.insert(Id::of_device(&card.device));
        let problem = match &mut self.checkpoint {
            Some(checkpoint) => format!("{problem}; {}", checkpoint.set_aside(card)),
            None => problem.to_owned(),
        };
        Error::miscount(self.miscount.insert(problem).as_str())
    }

    fn check_trust(&self, Maker { device, .. }: &Maker) -> Result<()> {
        if self.ledger.suspects.contains(&Id::of_device(device)) {
            return Err(Error::miscount(format!("{device} has miscounted earlier in this count")));
        }
        Ok(())
    }

    /// The total, and what made it in this run and before. Fails unless the share is complete.
    pub fn close(mut self) -> Result<(u128, Origins)> {
        if let Some(problem) = &self.miscount {
            return Err(Error::miscount(problem));
        }
        self.save_now()?;
        let total = self.ledger.sum(self.members.iter().copied()).ok_or_else(|| {
            let left: u64 = self.pending().map(|batch| self.batches().span(batch).len()).sum();
            Error::checkpoint(format!("the count is incomplete: {left} units have no result"))
        })?;
        Ok((total, self.origins))
    }
}
