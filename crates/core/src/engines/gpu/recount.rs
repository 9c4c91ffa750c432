//! Having the CPU compute again what a card has finished.

use std::fmt::Display;
use std::time::Duration;

use crate::runtime::{Adapter, Cancel, Error, Random, Result, Workers, host_name};
use crate::units::{Backend, Backlog, Computed, Span};

/// On larger boards a core needs minutes for a batch, so it recounts one of the batch's units.
const LARGEST_FOR_WHOLE_BATCHES: u32 = 24;

/// The cards count for at least this many times as long as they wait for recounts.
const WORK_PER_WAIT: u32 = 20;

pub(super) struct FinishedSpan {
    /// The span's number in the backlog.
    pub job: usize,
    pub span: Span,
    pub computed: Computed,
    /// The value of each unit, if a card computed them.
    pub from_card: Option<Vec<u128>>,
}

/// Some units of a finished span, and what the card made of them.
pub(super) struct Recount {
    span: Span,
    value: u128,
}

impl Recount {
    /// Picks one of the spans that a card computed, and takes it from the list.
    pub fn pick(
        finished: &mut Vec<FinishedSpan>,
        size: u32,
        random: &mut Random,
    ) -> Option<(FinishedSpan, Self)> {
        let places =
            Vec::from_iter((0..finished.len()).filter(|&at| finished[at].from_card.is_some()));
        let picked = finished.swap_remove(*places.get(random.below(places.len()))?);
        let mut recount = Self { span: picked.span, value: picked.computed.value };
        if let Some(values) = picked.from_card.as_ref().filter(|_| size > LARGEST_FOR_WHOLE_BATCHES)
        {
            let place = random.below(values.len());
            let unit = picked.span.first + place as u64;
            recount = Self { span: Span { first: unit, last: unit }, value: values[place] };
        }
        Some((picked, recount))
    }

    pub fn run(&self, adapter: &Adapter, cpu: &dyn Backend, stop: &Cancel) -> Result<()> {
        match value_on_cpu(cpu, self.span, stop)? {
            value if value == self.value => Ok(()),
            value => Err(miscount(adapter, format_args!("units {}", self.span), self.value, value)),
        }
    }
}

/// How long the calls so far have counted, and how long they then waited for their last recounts.
///
/// A task is over in seconds, often before any recount is. If every task waited, the cards would
/// mostly stand idle, and if none did, they would go unchecked.
#[derive(Default)]
pub(super) struct Patience {
    pub worked: Duration,
    pub waited: Duration,
}

impl Patience {
    pub fn allows_a_wait(&self) -> bool {
        self.waited * WORK_PER_WAIT <= self.worked
    }
}

/// Computes a span on the calling thread.
pub(super) fn value_on_cpu(cpu: &dyn Backend, span: Span, stop: &Cancel) -> Result<u128> {
    let mut value = 0;
    let backlog = Backlog { length: 1, span: &|_| Some(span) };
    cpu.compute(backlog, Workers::alone(stop), &mut |done| {
        value += done.iter().map(|(_, computed)| computed.value).sum::<u128>();
        Ok(())
    })?;
    Ok(value)
}

pub(super) fn miscount(adapter: &Adapter, what: impl Display, found: u128, on_cpu: u128) -> Error {
    Error::miscount(format!(
        "{adapter} on {} miscounted {what}: it found {found}, and the CPU {on_cpu}",
        host_name()
    ))
}
