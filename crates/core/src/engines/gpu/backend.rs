//! The cards of one device as a back end.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, TryLockError};
use std::{mem, thread};

use super::adapters::{is_forked, refuse_if_forked};
use super::card::Card;
use super::choice::choose_adapters;
use super::classes::Classes;
use super::collector::{Cards, Collector, TICK, maker};
use super::recount::Patience;
use super::shaders::Shaders;
use super::station::{History, Station, Supply};
use crate::runtime::{Adapter, Cancel, Device, Result, Warn, Workers};
use crate::units::{Backend, Backlog, Maker, OnNews, Scheme};

/// One board on some cards.
pub(super) struct GpuCounter {
    classes: Classes,
    /// This computes the spans that the shader cannot, and the recounts.
    cpu: Box<dyn Backend>,
    has_recounts: bool,
    adapters: Vec<Adapter>,
    frontier_bytes: u64,
    /// The cards serve one call at a time.
    pub(super) cards: Mutex<Cards>,
}

/// Opens the cards of a device for the board of `cpu`.
pub(crate) fn open(
    device: Device,
    cpu: Box<dyn Backend>,
    has_recounts: bool,
    warn: &mut Warn,
) -> Result<Box<dyn Backend>> {
    let lines = cpu.scheme().lines();
    let open = |(adapter, raw)| Card::open(adapter, &raw, lines);
    let cards = those_that_open(choose_adapters(device)?.into_iter().map(open), warn)?;
    Ok(Box::new(GpuCounter::new(cards, cpu, has_recounts)))
}

/// Fails only if no card opens.
pub(super) fn those_that_open<T>(
    attempts: impl Iterator<Item = Result<T>>,
    warn: &mut Warn,
) -> Result<Vec<T>> {
    let (cards, failures): (Vec<_>, Vec<_>) = attempts.partition(Result::is_ok);
    for failure in failures.into_iter().filter_map(Result::err) {
        if cards.is_empty() {
            return Err(failure);
        }
        warn(&format!("{}; the other cards count without it", failure.problem()));
    }
    cards.into_iter().collect()
}

impl GpuCounter {
    pub fn new(cards: Vec<Card>, cpu: Box<dyn Backend>, has_recounts: bool) -> Self {
        let station = |card| Station { shaders: Shaders::new(card), history: History::default() };
        Self {
            classes: Classes::new(cpu.scheme().clone()),
            cpu,
            has_recounts,
            adapters: cards.iter().map(|card| card.adapter.clone()).collect(),
            frontier_bytes: cards.iter().map(|card| card.sizing.frontier_bytes()).sum(),
            cards: Mutex::new((cards.into_iter().map(station).collect(), Patience::default())),
        }
    }

    fn wait_for_cards(&self, cancel: &Cancel) -> Result<MutexGuard<'_, Cards>> {
        loop {
            cancel.poll()?;
            match self.cards.try_lock() {
                Ok(cards) => return Ok(cards),
                Err(TryLockError::Poisoned(cards)) => return Ok(cards.into_inner()),
                Err(TryLockError::WouldBlock) => thread::sleep(TICK / 4),
            }
        }
    }
}

impl Backend for GpuCounter {
    fn scheme(&self) -> &Scheme {
        &self.classes.scheme
    }

    fn makers(&self) -> Vec<Maker> {
        self.adapters.iter().map(maker).collect()
    }

    fn vector_path(&self) -> Option<&'static str> {
        None
    }

    fn gpus(&self) -> usize {
        self.adapters.len()
    }

    fn memory_bytes(&self, _: usize) -> u64 {
        self.frontier_bytes
    }

    fn compute(&self, backlog: Backlog, workers: Workers, hear: &mut OnNews) -> Result<usize> {
        refuse_if_forked()?;
        let cards = &mut *self.wait_for_cards(workers.cancel)?;
        let next_job = AtomicUsize::new(0);
        let next_span = &|| {
            let job = Some(next_job.fetch_add(1, Relaxed)).filter(|&job| job < backlog.length)?;
            Some((job, (backlog.span)(job)?))
        };
        // The caller's token may run a condition that is slow, or bound to its own thread.
        let stop = &Cancel::new();
        let supply = Supply { classes: &self.classes, cpu: &*self.cpu, stop, next_span };
        // Each card's feeder takes a core, and the others are idle.
        let idle = workers.threads.saturating_sub(self.gpus()).max(1);
        let recounters = if self.has_recounts { idle } else { 0 };
        thread::scope(|scope| {
            let collector = Collector::new(scope, supply, recounters, &self.adapters, hear);
            collector.run(cards, workers.cancel)
        })?;
        Ok(self.gpus())
    }
}

impl Drop for GpuCounter {
    fn drop(&mut self) {
        // Closing the parent's devices could hang a forked child.
        if is_forked() {
            mem::forget(mem::take(&mut self.cards));
        }
    }
}
