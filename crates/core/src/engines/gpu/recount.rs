//! Having the CPU compute again what a card has finished.

use std::fmt::Display;
use std::time::Duration;

use crate::runtime::{Adapter, Cancel, Error, Random, Result, host_name};
use crate::units::{Backend, Computed, Span};

/// On larger boards a core needs minutes for a batch, so it recounts one of the batch's units.
const LARGEST_FOR_WHOLE_BATCHES: u32 = 24;

/// The cards count for at least this many times as long as they wait for recounts.
const WORK_PER_WAIT: u32 = 20;

pub(super) struct FinishedSpan {
    /// The span's number in the backlog.
    pub job: usize,
    pub span: Span,
    pub computed: Computed,
    /// The value of each unit, or nothing if no card computed them.
    pub from_card: Vec<u128>,
}

impl FinishedSpan {
    /// Picks one of the spans that a card computed, and takes it from the list.
    pub fn pick(all: &mut Vec<Self>, random: &mut Random) -> Option<Self> {
        let places = Vec::from_iter((0..all.len()).filter(|&at| !all[at].from_card.is_empty()));
        Some(all.swap_remove(*places.get(random.below(places.len()))?))
    }

    /// Some of the units, and what the card made of them.
    pub fn part_to_recount(&self, size: u32, random: &mut Random) -> (Span, u128) {
        if size <= LARGEST_FOR_WHOLE_BATCHES {
            return (self.span, self.computed.value);
        }
        let place = random.below(self.from_card.len());
        let unit = self.span.first + place as u64;
        (Span { first: unit, last: unit }, self.from_card[place])
    }
}

/// Fails unless the CPU agrees with what a card found.
pub(super) fn recount(
    (span, found): (Span, u128),
    card: &Adapter,
    cpu: &dyn Backend,
    stop: &Cancel,
) -> Result<()> {
    compare(card, format_args!("units {span}"), found, cpu.values(&[span], stop)?[0])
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

pub(super) fn compare(card: &Adapter, what: impl Display, found: u128, on_cpu: u128) -> Result<()> {
    if found == on_cpu {
        return Ok(());
    }
    let problem = format!("miscounted {what}: it found {found}, and the CPU {on_cpu}");
    Err(Error::miscount(format!("{card} on {} {problem}", host_name())))
}
