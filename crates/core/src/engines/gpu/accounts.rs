//! The spans and trials that one card has started, and the sums of their strips so far.

use std::collections::HashMap;
use std::mem;
use std::time::Duration;

use super::dispatch::{Parcel, ParcelResult};
use super::recount::{FinishedSpan, miscount, value_on_cpu};
use super::trial::TrialStrip;
use crate::runtime::{Adapter, Cancel, Instant, Result};
use crate::units::{Backend, Computed, Span, Unit};

enum Purpose {
    /// A span, with its number in the backlog.
    Job(usize, Span),
    Trial(TrialStrip),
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
    adapter: &'a Adapter,
    cpu: &'a dyn Backend,
    stop: &'a Cancel,
    passes: u32,
    open: HashMap<u64, Account>,
    next_number: u64,
    open_trials: usize,
    finished: Vec<FinishedSpan>,
}

impl<'a> Accounts<'a> {
    pub fn new(adapter: &'a Adapter, cpu: &'a dyn Backend, stop: &'a Cancel, passes: u32) -> Self {
        let (open, finished) = Default::default();
        Self { adapter, cpu, stop, passes, open, next_number: 0, open_trials: 0, finished }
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
            self.finish(job, span, Computed { value: 0, took: Duration::ZERO }, None);
            return Vec::new();
        }
        self.open(Purpose::Job(job, span), units)
    }

    pub fn open_trial(&mut self, trial: TrialStrip) -> Vec<Parcel> {
        self.open_trials += 1;
        self.open(Purpose::Trial(trial), vec![(trial.unit, vec![trial.set])])
    }

    fn open(&mut self, purpose: Purpose, units: Vec<(Unit, Vec<u16>)>) -> Vec<Parcel> {
        let (number, values) = (self.next_number, vec![0; units.len()]);
        self.next_number += 1;
        let with_strips = units.into_iter().enumerate().filter(|(_, (_, sets))| !sets.is_empty());
        let parcel = |(place, (unit, sets))| Parcel::new(number, place, unit, sets, self.passes);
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
        let value = values.iter().sum();
        match purpose {
            Purpose::Job(job, span) if has_large_cell => self.leave_to_cpu(job, span)?,
            Purpose::Job(job, span) => {
                self.finish(job, span, Computed { value, took }, Some(values))
            }
            Purpose::Trial(trial) => {
                let expected = u128::from(trial.unit.weight) * trial.value;
                if value != expected && !has_large_cell {
                    return Err(miscount(self.adapter, "a trial strip", value, expected));
                }
                self.open_trials -= 1;
            }
        }
        Ok(())
    }

    /// Computes a span that the shader cannot.
    pub fn leave_to_cpu(&mut self, job: usize, span: Span) -> Result<()> {
        let began = Instant::now();
        let value = value_on_cpu(self.cpu, span, self.stop)?;
        self.finish(job, span, Computed { value, took: began.elapsed() }, None);
        Ok(())
    }

    fn finish(&mut self, job: usize, span: Span, computed: Computed, values: Option<Vec<u128>>) {
        self.finished.push(FinishedSpan { job, span, computed, from_card: values });
    }

    /// The spans that were finished since the last call. They wait while any shader is on trial.
    pub fn take_finished(&mut self) -> Vec<FinishedSpan> {
        if self.open_trials > 0 { Vec::new() } else { mem::take(&mut self.finished) }
    }
}
