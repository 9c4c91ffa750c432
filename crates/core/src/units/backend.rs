//! The boundary between a long count and the engine that computes its units.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Scheme, Span};
use crate::runtime::{Result, Workers};

/// A way to compute the units of one board.
///
/// A unit's value is a fact about the board, so every back end gives the same one. Checkpoints,
/// shards, estimates and tasks are written against this trait, and name no engine.
pub(crate) trait Backend: Send + Sync {
    fn scheme(&self) -> &Scheme;

    /// Who does the work. There is at least one.
    fn makers(&self) -> Vec<Maker>;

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
    /// A call takes many spans so that a device can keep several in flight. `hear` runs on the
    /// calling thread, and hears of each finished span once, even if the call then fails or is
    /// cancelled. Unless that thread does the work itself, `hear` runs many times a second, if
    /// need be with nothing new.
    fn compute(&self, backlog: Backlog, workers: Workers, hear: &mut OnNews) -> Result<usize>;

    /// The value of each span, computed on the calling thread.
    #[cfg(any(test, feature = "gpu"))]
    fn values(&self, spans: &[Span], cancel: &crate::Cancel) -> Result<Vec<u128>> {
        let mut values = vec![0; spans.len()];
        let backlog = Backlog { length: spans.len(), span: &|job| Some(spans[job]) };
        self.compute(backlog, Workers::alone(cancel), &mut |news| {
            news.done.iter().for_each(|&(job, computed)| values[job] = computed.value);
            Ok(())
        })?;
        Ok(values)
    }
}

pub(crate) type OnNews<'a> = dyn FnMut(News) -> Result<()> + 'a;

pub(crate) struct News<'a> {
    pub maker: &'a Maker,
    /// The spans that it has finished, each with its number in the backlog.
    pub done: &'a [(usize, Computed)],
    /// The maker was caught just now. The call fails next, once its threads have ended.
    pub miscount: Option<&'a str>,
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
