//! The cards of one device as a back end.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, TryLockError};
use std::{mem, thread};

use super::adapters::{choose_adapters, is_forked, refuse_if_forked};
use super::card::Card;
use super::classes::Classes;
use super::collector::{Collector, TICK};
use super::recount::Patience;
use super::station::{Station, Supply};
use crate::runtime::{Cancel, Device, Result, Workers};
use crate::units::{Backend, Backlog, OnComputed, Scheme};

/// One board on some cards.
pub(super) struct GpuCounter {
    classes: Classes,
    /// This computes the spans that the shader cannot, and the recounts.
    cpu: Box<dyn Backend>,
    has_recounts: bool,
    card_count: usize,
    frontier_bytes: u64,
    /// The cards serve one call at a time.
    pub(super) cards: Mutex<(Vec<Station>, Patience)>,
}

/// Opens the cards of a device for the board of `cpu`.
pub(crate) fn open(
    device: Device,
    cpu: Box<dyn Backend>,
    has_recounts: bool,
) -> Result<Box<dyn Backend>> {
    let lines = cpu.scheme().lines();
    let open = |(adapter, raw)| Card::open(adapter, &raw, lines);
    let cards = choose_adapters(device)?.into_iter().map(open).collect::<Result<_>>()?;
    Ok(Box::new(GpuCounter::new(cards, cpu, has_recounts)))
}

impl GpuCounter {
    pub fn new(cards: Vec<Card>, cpu: Box<dyn Backend>, has_recounts: bool) -> Self {
        Self {
            classes: Classes::new(cpu.scheme().clone()),
            cpu,
            has_recounts,
            card_count: cards.len(),
            frontier_bytes: cards.iter().map(|card| card.sizing.frontier_bytes()).sum(),
            cards: Mutex::new((cards.into_iter().map(Station::new).collect(), Patience::default())),
        }
    }

    fn wait_for_cards(&self, cancel: &Cancel) -> Result<MutexGuard<'_, (Vec<Station>, Patience)>> {
        loop {
            cancel.poll()?;
            match self.cards.try_lock() {
                Ok(cards) => return Ok(cards),
                Err(TryLockError::Poisoned(cards)) => return Ok(cards.into_inner()),
                Err(TryLockError::WouldBlock) => thread::sleep(TICK / 4),
            }
        }
    }

    /// Each card's feeder takes a core, and the others are idle.
    fn recounting_threads(&self, threads: usize) -> usize {
        if self.has_recounts { threads.saturating_sub(self.card_count).max(1) } else { 0 }
    }
}

impl Backend for GpuCounter {
    fn scheme(&self) -> &Scheme {
        &self.classes.scheme
    }

    fn vector_path(&self) -> Option<&'static str> {
        None
    }

    fn gpus(&self) -> usize {
        self.card_count
    }

    fn memory_bytes(&self, _: usize) -> u64 {
        self.frontier_bytes
    }

    fn compute(
        &self,
        backlog: Backlog,
        workers: Workers,
        report: &mut OnComputed,
    ) -> Result<usize> {
        refuse_if_forked()?;
        let (stations, patience) = &mut *self.wait_for_cards(workers.cancel())?;
        let next_job = AtomicUsize::new(0);
        let next_span = &|| {
            let job = Some(next_job.fetch_add(1, Relaxed)).filter(|&job| job < backlog.length)?;
            Some((job, (backlog.span)(job)?))
        };
        // The caller's token may run a condition that is slow, or bound to its own thread.
        let stop = &Cancel::new();
        let supply = Supply { classes: &self.classes, cpu: &*self.cpu, stop, next_span };
        let idle_threads = self.recounting_threads(workers.threads());
        thread::scope(|scope| {
            let collector = Collector::new(scope, supply, idle_threads, report);
            collector.run(stations, patience, workers.cancel())
        })?;
        Ok(self.card_count)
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
