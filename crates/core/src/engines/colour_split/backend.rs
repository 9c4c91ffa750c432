//! The joins as a back end.

use super::class_lists::ClassLists;
use super::counter::Counter;
use super::worker::Worker;
use crate::runtime::{Cancel, Result, Watch, Workers};
use crate::units::{Backend, Backlog, ODD, OnComputed, Scheme};

impl Backend for Counter {
    fn scheme(&self) -> &Scheme {
        &self.scheme
    }

    fn name(&self) -> &'static str {
        "colour-split"
    }

    fn vector_path(&self) -> Option<&'static str> {
        Some(self.path.name())
    }

    fn memory_bytes(&self, threads: usize) -> u64 {
        let lines = self.scheme.lines();
        let of_class = |class| -> u64 {
            self.quarters[ODD].iter().map(|quarter| ClassLists::bytes(lines, quarter, class)).sum()
        };
        // Two classes are alive while some threads have moved on and others have not.
        let overlap = |class| of_class(class) + if threads > 1 { of_class(class - 1) } else { 0 };
        let shared = (1..=lines.count(ODD)).map(overlap).max().unwrap_or(0);
        shared + threads as u64 * (shared / 4).min(100_000_000)
    }

    fn compute(
        &self,
        backlog: Backlog,
        workers: Workers,
        report: &mut OnComputed,
    ) -> Result<usize> {
        let start_worker = || {
            let mut worker = Worker::new(self);
            move |span, cancel: &Cancel| worker.compute(span, &mut Watch::start(cancel)?)
        };
        backlog.compute_on_threads(&self.scheme, workers, start_worker, report)
    }
}
