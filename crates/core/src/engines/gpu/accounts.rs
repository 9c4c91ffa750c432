//! The spans and trials that one card has started, and the sums of their strips so far.

use std::collections::HashMap;
use std::mem;
use std::time::Duration;

use super::card::Card;
use super::dispatch::{Parcel, ParcelResult};
use super::recount::{FinishedSpan, compare};
use super::station::Supply;
use super::trial::TrialStrip;
use crate::runtime::{Instant, Result};
use crate::units::{Computed, Span, Unit};

enum Purpose {
    /// A span, with its number in the backlog.
    Job(usize, Span),
    /// A trial strip, with its true value.
    Trial(u128),
}

struct Account {
    purpose: Purpose,
    /// The value of each unit so far.
    values: Vec<u128>,
    strips_left: usize,
    took: Duration,
    has_large_cell: bool,
}

pub(super) struct Accounts<'a> {
    card: &'a Card,
    supply: Supply<'a>,
    open: HashMap<u64, Account>,
    next_number: u64,
    finished: Vec<FinishedSpan>,
}

impl<'a> Accounts<'a> {
    pub fn new(card: &'a Card, supply: Supply<'a>) -> Self {
        let (open, finished) = Default::default();
        Self { card, supply, open, next_number: 0, finished }
    }

    pub fn are_closed(&self) -> bool {
        self.open.is_empty()
    }

    /// Opens an account for a span, given each unit's sets of columns, and returns its parcels.
    pub fn open_span(
        &mut self,
        job: usize,
        span: Span,
        units: Vec<(Unit, Vec<u16>)>,
    ) -> Vec<Parcel> {
        if units.iter().all(|(_, sets)| sets.is_empty()) {
            let (computed, from_card) = Default::default();
            self.finished.push(FinishedSpan { job, span, computed, from_card });
            return Vec::new();
        }
        self.open(Purpose::Job(job, span), units)
    }

    pub fn open_trial(&mut self, trial: TrialStrip) -> Vec<Parcel> {
        self.open(Purpose::Trial(trial.value), vec![(trial.unit, vec![trial.set])])
    }

    fn open(&mut self, purpose: Purpose, units: Vec<(Unit, Vec<u16>)>) -> Vec<Parcel> {
        let (number, values) = (self.next_number, vec![0; units.len()]);
        let passes = self.card.sizing.passes;
        self.next_number += 1;
        let with_strips = units.into_iter().enumerate().filter(|(_, (_, sets))| !sets.is_empty());
        let parcel = |(place, (unit, sets))| Parcel::new(number, place, unit, sets, passes);
        let parcels = Vec::from_iter(with_strips.map(parcel));
        let strips_left = parcels.iter().map(|parcel| parcel.strips.len()).sum();
        let took = Duration::ZERO;
        self.open
            .insert(number, Account { purpose, values, strips_left, took, has_large_cell: false });
        parcels
    }

    /// Enters the strips of a parcel that were counted.
    pub fn enter(&mut self, parcel: &Parcel, result: &ParcelResult, took: Duration) -> Result<()> {
        let account = self.open.get_mut(&parcel.account).expect("a parcel's account is open");
        account.values[parcel.place] += u128::from(parcel.unit.weight) * result.value;
        account.strips_left -= parcel.strips.len() - result.overflowed.len();
        account.took += took;
        account.has_large_cell |= result.has_large_cell;
        if account.strips_left > 0 {
            return Ok(());
        }
        let Account { purpose, values, took, has_large_cell, .. } =
            self.open.remove(&parcel.account).expect("the account was open just now");
        let computed = Computed { value: values.iter().sum(), took };
        match purpose {
            Purpose::Job(job, span) if has_large_cell => self.leave_to_cpu(job, span)?,
            Purpose::Job(job, span) => {
                self.finished.push(FinishedSpan { job, span, computed, from_card: values })
            }
            Purpose::Trial(_) if has_large_cell => {}
            Purpose::Trial(on_cpu) => {
                compare(&self.card.adapter, "a trial strip", computed.value, on_cpu)?
            }
        }
        Ok(())
    }

    /// Computes a span that the shader cannot.
    pub fn leave_to_cpu(&mut self, job: usize, span: Span) -> Result<()> {
        let began = Instant::now();
        let value = self.supply.cpu.values(&[span], self.supply.stop)?[0];
        let computed = Computed { value, took: began.elapsed() };
        self.finished.push(FinishedSpan { job, span, computed, from_card: vec![] });
        Ok(())
    }

    /// The spans that were finished since the last call. They wait while any shader is on trial.
    pub fn take_finished(&mut self) -> Vec<FinishedSpan> {
        let is_trial = |account: &Account| matches!(account.purpose, Purpose::Trial(_));
        if self.open.values().any(is_trial) { Vec::new() } else { mem::take(&mut self.finished) }
    }
}
