//! The boundary between a long count and the engine that computes its units.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Scheme, Span};
use crate::runtime::{Result, Workers, host_tag};

/// A way to compute the units of one board.
///
/// A unit's value is a fact about the board, so every back end gives the same one. Checkpoints,
/// shards, estimates and tasks are written against this trait, and name no engine.
pub(crate) trait Backend: Send + Sync {
    fn scheme(&self) -> &Scheme;

    /// The name of its engine, in one word.
    fn engine(&self) -> &'static str;

    /// Who does the work. There is at least one.
    fn makers(&self) -> Vec<Maker> {
        vec![Maker { engine: self.engine().into(), device: format!("cpu of {}", host_tag()) }]
    }

    /// The instruction set that it runs on, if it is written over the vector layer.
    fn vector_path(&self) -> Option<&'static str>;

    /// How many GPUs it runs on.
    fn gpus(&self) -> usize {
        0
    }

    /// Roughly the most memory that a whole count on `threads` threads holds.
    fn memory_bytes(&self, threads: usize) -> u64;

    /// Computes the spans of `backlog`, starting them in order, and returns how many threads worked.
    ///
    /// A call takes many spans so that a device can keep several in flight. `report` runs on the
    /// calling thread, and hears of each finished span once, even if the call then fails or is
    /// cancelled. Unless that thread does the work itself, `report` runs many times a second, if
    /// need be with nothing new.
    fn compute(&self, backlog: Backlog, workers: Workers, report: &mut OnComputed)
    -> Result<usize>;

    /// Like [`compute`](Self::compute), but tells which of the makers did what.
    fn compute_by_maker(
        &self,
        backlog: Backlog,
        workers: Workers,
        hear: &mut OnNews,
    ) -> Result<usize> {
        let makers = self.makers();
        self.compute(backlog, workers, &mut |done| hear(&makers[0], News::Computed(done)))
    }

    /// Like [`compute`](Self::compute), but a span's value and time may be estimated from a random
    /// part of it. The value's estimate has no bias.
    fn sample(&self, backlog: Backlog, workers: Workers, report: &mut OnComputed) -> Result<usize> {
        self.compute(backlog, workers, report)
    }
}

/// Hears of finished spans, each with its number in the backlog.
pub(crate) type OnComputed<'a> = dyn FnMut(&[(usize, Computed)]) -> Result<()> + 'a;

pub(crate) type OnNews<'a> = dyn FnMut(&Maker, News) -> Result<()> + 'a;

pub(crate) enum News<'a> {
    Computed(&'a [(usize, Computed)]),
    /// The maker was caught just now. The call fails next, once its threads have ended.
    #[cfg_attr(not(feature = "gpu"), allow(dead_code, reason = "only cards are recounted"))]
    Miscount(&'a str),
}

/// An engine on a device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Maker {
    pub engine: String,
    /// This is the same from run to run, and tells the device from those of other machines.
    pub device: String,
}

/// The result for one span.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Computed {
    /// The sum of the units' values.
    pub value: u128,
    /// The time that the span would take within a whole count, so without any preparation that a
    /// whole count makes only once.
    pub took: Duration,
}

/// The spans for a back end to compute, numbered from 0. None is longer than a batch.
#[derive(Clone, Copy)]
pub(crate) struct Backlog<'a> {
    pub length: usize,
    /// Gives a span by its number, or `None` to end the work early. A back end asks just before it
    /// starts a span, and finishes every span that it starts.
    pub span: &'a (dyn Fn(usize) -> Option<Span> + Sync),
}
