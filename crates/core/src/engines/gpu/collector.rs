//! The calling thread's part: it starts the feeders and the recounts, and reports what they pass.
//!
//! A span that is being recounted is held back, so one that turns out wrong is never reported.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, Scope};
use std::time::Duration;

use super::recount::{FinishedSpan, Patience, recount};
use super::station::{Station, Supply};
use crate::runtime::{Adapter, Cancel, Error, Instant, Random, Result};
use crate::units::{Computed, Maker, News, OnNews};

/// How often the calling thread reports and polls its token.
pub(super) const TICK: Duration = Duration::from_millis(20);

pub(super) fn maker(card: &Adapter) -> Maker {
    Maker { engine: "gpu-strips".into(), device: card.identity.clone() }
}

/// What a back end keeps from one call to the next.
pub(super) type Cards = (Vec<Station>, Patience);

enum Notice {
    /// The card with this number has finished these spans.
    Finished(usize, Vec<FinishedSpan>),
    FeederDone,
    /// The CPU agrees with the card on the span with this number.
    Agreed(usize),
    /// The work of the card with this number has failed.
    Failed(usize, Error),
    Panicked(Box<dyn std::any::Any + Send>),
}

pub(super) struct Collector<'scope, 'env, 'report> {
    scope: &'scope Scope<'scope, 'env>,
    supply: Supply<'env>,
    adapters: &'env [Adapter],
    hear: &'scope mut OnNews<'report>,
    sender: Sender<Notice>,
    notices: Receiver<Notice>,
    feeders: usize,
    /// The most threads that recount at once.
    recounters: usize,
    /// The spans that are being recounted, by number, each with its card.
    held: HashMap<usize, (usize, Computed)>,
    /// What each card has yet to report.
    passed: Vec<Vec<(usize, Computed)>>,
}

impl<'scope, 'env, 'report> Collector<'scope, 'env, 'report> {
    pub fn new(
        scope: &'scope Scope<'scope, 'env>,
        supply: Supply<'env>,
        recounters: usize,
        adapters: &'env [Adapter],
        hear: &'scope mut OnNews<'report>,
    ) -> Self {
        let (sender, notices) = mpsc::channel();
        let (feeders, held) = (adapters.len(), HashMap::new());
        let passed = vec![Vec::new(); adapters.len()];
        Self { scope, supply, adapters, hear, sender, notices, feeders, recounters, held, passed }
    }

    pub fn run(mut self, cards: &'env mut Cards, cancel: &Cancel) -> Result<()> {
        let mut outcome = self.try_run(cards, cancel);
        self.supply.stop.cancel();
        // A miscount matters more than whatever else ended the call, and voids what is unreported.
        for notice in Vec::from_iter(self.notices.try_iter()) {
            self.recounters = 0;
            if let Err(error) = self.take(notice)
                && error.is_miscount()
            {
                outcome = Err(error);
            }
        }
        if !outcome.as_ref().is_err_and(Error::is_miscount) {
            outcome = outcome.and(self.report());
        }
        outcome
    }

    fn try_run(&mut self, cards: &'env mut Cards, cancel: &Cancel) -> Result<()> {
        let ((stations, patience), supply, began) = (cards, self.supply, Instant::now());
        for (card, station) in stations.iter_mut().enumerate() {
            let sender = self.sender.clone();
            let report = move |finished| drop(sender.send(Notice::Finished(card, finished)));
            self.spawn(card, move || station.run(supply, report).map(|()| Notice::FeederDone))?;
        }
        self.collect_while(|collector| collector.feeders > 0, cancel)?;
        patience.worked += began.elapsed();
        if patience.allows_a_wait() {
            let began = Instant::now();
            self.collect_while(|collector| !collector.held.is_empty(), cancel)?;
            patience.waited += began.elapsed();
        }
        for (job, (card, computed)) in self.held.drain() {
            self.passed[card].push((job, computed));
        }
        Ok(())
    }

    fn report(&mut self) -> Result<()> {
        (0..self.adapters.len()).try_for_each(|card| {
            let done = &std::mem::take(&mut self.passed[card]);
            (self.hear)(News { maker: &maker(&self.adapters[card]), done, miscount: None })
        })
    }

    fn collect_while(&mut self, goes_on: fn(&Self) -> bool, cancel: &Cancel) -> Result<()> {
        let mut reported = Instant::now();
        while goes_on(self) {
            if let Ok(notice) = self.notices.recv_timeout(TICK.saturating_sub(reported.elapsed())) {
                self.take(notice)?;
            }
            if reported.elapsed() >= TICK {
                self.report()?;
                cancel.poll()?;
                reported = Instant::now();
            }
        }
        Ok(())
    }

    fn take(&mut self, notice: Notice) -> Result<()> {
        match notice {
            Notice::Finished(card, mut finished) => {
                self.start_recounts(card, &mut finished)?;
                self.passed[card].extend(finished.iter().map(|span| (span.job, span.computed)));
            }
            Notice::FeederDone => self.feeders -= 1,
            Notice::Agreed(job) => {
                if let Some((card, computed)) = self.held.remove(&job) {
                    self.passed[card].push((job, computed));
                }
            }
            Notice::Failed(card, error) => {
                // The threads may take seconds to end, and a kill meanwhile must find the card marked.
                if error.is_miscount() {
                    let maker = &maker(&self.adapters[card]);
                    (self.hear)(News { maker, done: &[], miscount: Some(error.problem()) })?;
                }
                return Err(error);
            }
            Notice::Panicked(panic) => resume_unwind(panic),
        }
        Ok(())
    }

    fn start_recounts(&mut self, card: usize, finished: &mut Vec<FinishedSpan>) -> Result<()> {
        let Supply { classes, cpu, stop, .. } = self.supply;
        let (size, adapter) = (classes.scheme.lines().size, &self.adapters[card]);
        let random = &mut Random::new(Random::fresh_seed());
        while self.held.len() < self.recounters
            && let Some(picked) = FinishedSpan::pick(finished, random)
        {
            let (job, part) = (picked.job, picked.part_to_recount(size, random));
            self.held.insert(job, (card, picked.computed));
            let work = move || recount(part, adapter, cpu, stop).map(|()| Notice::Agreed(job));
            self.spawn(card, work)?;
        }
        Ok(())
    }

    /// Starts a thread that sends one last notice, however it ends.
    fn spawn(
        &self,
        card: usize,
        work: impl FnOnce() -> Result<Notice> + Send + 'scope,
    ) -> Result<()> {
        let sender = self.sender.clone();
        let work = move || {
            let outcome = catch_unwind(AssertUnwindSafe(work));
            let failed = |error| Notice::Failed(card, error);
            let notice = outcome.map_or_else(Notice::Panicked, |end| end.unwrap_or_else(failed));
            drop(sender.send(notice));
        };
        let started = thread::Builder::new().spawn_scoped(self.scope, work);
        started.map(drop).map_err(|cause| Error::io("cannot start a thread", cause))
    }
}

/// The threads must end even if the caller's callback panics.
impl Drop for Collector<'_, '_, '_> {
    fn drop(&mut self) {
        self.supply.stop.cancel();
    }
}
