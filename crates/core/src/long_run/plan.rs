//! Cutting what is left of a count into tasks for other processes.

use std::collections::VecDeque;

use super::share::Share;
use super::task::{Part, Task, TaskResult};
use crate::runtime::{Cancel, Device, Error, Result, memory};

/// A task is long enough to dwarf a scheduler's overhead, and short enough to lose without regret.
const TASK_SECONDS: f64 = 2.0;

/// The last tasks shrink so that the workers end together, but not below this.
const SHORTEST_TASK_SECONDS: f64 = 0.1;

/// A task costs at most this many times what has been timed, lest a rough rate make it huge.
const GROWTH: f64 = 8.0;

/// Hands out the pending batches of a share as tasks, sized by the times of the results so far.
#[derive(Debug)]
pub(crate) struct Schedule {
    pub share: Share,
    unissued: VecDeque<usize>,
    unissued_cost: f64,
    timed_cost: f64,
    timed_seconds: f64,
}

impl Schedule {
    pub fn new(mut share: Share, cancel: &Cancel) -> Result<Self> {
        share.weigh(cancel)?;
        let unissued = memory::collect(share.batches().count(), share.pending())?.into();
        let unissued_cost = share.pending().map(|batch| share.cost(batch)).sum();
        Ok(Self { share, unissued, unissued_cost, timed_cost: 0.0, timed_seconds: 0.0 })
    }

    pub fn next_task(&mut self, in_flight: usize, device: Device) -> Option<Task> {
        let share = &self.share;
        let cost_per_second = self.timed_cost / self.timed_seconds.max(1e-9);
        let budget = (self.unissued_cost / in_flight.max(1) as f64 / 2.0)
            .clamp(SHORTEST_TASK_SECONDS * cost_per_second, TASK_SECONDS * cost_per_second)
            .min(GROWTH * self.timed_cost);
        let (mut spans, mut cost) = (Vec::new(), 0.0);
        while let Some(batch) = self.unissued.pop_front() {
            spans.push(share.batches().span(batch));
            cost += share.cost(batch);
            if cost >= budget {
                break;
            }
        }
        self.unissued_cost -= cost;
        let (size, device) = (share.batches().size(), device.to_string());
        (!spans.is_empty()).then_some(Task { size, spans, device })
    }

    pub fn record(&mut self, result: &TaskResult) -> Result<()> {
        let (size, share) = (self.share.batches().size(), &mut self.share);
        if result.size != size {
            return Err(Self::foreign_result(size));
        }
        let mut trust = Ok(());
        for Part { maker, miscount, .. } in &result.parts {
            miscount.iter().for_each(|problem| trust = Err(share.distrust(maker, problem)));
        }
        trust?;
        for Part { maker, values, .. } in &result.parts {
            for &(span, value) in values {
                let batch = share.batches().number(span);
                let batch = batch.ok_or_else(|| Self::foreign_result(size))?;
                share.record(batch, value, maker)?;
                self.timed_cost += share.cost(batch);
            }
        }
        self.timed_seconds += result.took.as_secs_f64();
        share.save()
    }

    pub fn foreign_result(size: u32) -> Error {
        Error::invalid(format!("this is no result of a task for N = {size}"))
    }
}
