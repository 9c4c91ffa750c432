//! The thread that keeps one card busy. It prepares each dispatch while the one before runs.

use std::collections::HashSet;
use std::thread::{self, Scope};
use std::time::Duration;

use super::accounts::Accounts;
use super::card::{Commands, Running};
use super::dispatch::{Dispatch, Parcel};
use super::queues::{QueueKey, Queues};
use super::recount::FinishedSpan;
use super::shaders::{ShaderKey, Shaders};
use super::station::{History, Station, Supply};
use super::throttle::Throttle;
use crate::runtime::Result;
use crate::units::{ODD, Unit};

/// A card that loses the same strips this often is given up.
const MOST_LOSSES: u32 = 3;

/// A sample mixes the classes, so it may take this many dispatches' worth to fill one queue.
const DISPATCHES_AHEAD: usize = 3;

/// Most crowded spans have no strips, so their number needs a bound of its own.
const MOST_SPANS_AT_ONCE: usize = 4096;

impl Station {
    /// Computes spans until there are no more.
    pub fn run(&mut self, supply: Supply, report: impl Fn(Vec<FinishedSpan>)) -> Result<()> {
        let Self { shaders, history } = self;
        let accounts = Accounts::new(&shaders.card, supply);
        let (queues, on_trial, has_more) = (Queues::default(), HashSet::new(), true);
        thread::scope(|scope| {
            Feeder { scope, supply, shaders, history, accounts, queues, on_trial, has_more }
                .run(report)
        })
    }
}

struct Feeder<'a, 'env> {
    scope: &'a Scope<'a, 'env>,
    supply: Supply<'a>,
    shaders: &'a Shaders,
    history: &'a mut History,
    accounts: Accounts<'a>,
    queues: Queues,
    on_trial: HashSet<ShaderKey>,
    has_more: bool,
}

impl Feeder<'_, '_> {
    fn run(mut self, report: impl Fn(Vec<FinishedSpan>)) -> Result<()> {
        let (shaders, stop) = (self.shaders, self.supply.stop);
        let mut running: Option<(QueueKey, Dispatch, Running)> = None;
        while self.has_more || !self.accounts.are_closed() {
            stop.poll()?;
            self.fill()?;
            // A wait for the compiler must not pass for the time of the running dispatch.
            let next = self.queues.next();
            let next = next.filter(|(key, _)| running.is_none() || shaders.is_ready(key.shader));
            let next = next.map(|(key, unit)| self.prepare(key, unit)).transpose()?;
            let wait =
                |(key, dispatch, running)| Ok((key, dispatch, shaders.card.wait(running, stop)?));
            let ended: Result<_> = running.take().map(wait).transpose();
            let ended = ended?;
            running =
                next.map(|(key, dispatch, commands)| (key, dispatch, shaders.card.start(commands)));
            if let Some((key, dispatch, (words, took))) = ended {
                self.settle(key, dispatch, &words, took)?;
            }
            report(self.accounts.take_finished());
        }
        self.history.passed.extend(&self.on_trial);
        Ok(())
    }

    /// Starts spans until there are strips enough for a dispatch.
    fn fill(&mut self) -> Result<()> {
        let Supply { classes, next_span, .. } = self.supply;
        for _ in 0..MOST_SPANS_AT_ONCE {
            let is_enough = self.queues.next().is_some_and(|(key, _)| {
                let wanted = self.dispatch_size(key).0;
                self.queues.strips(key) >= wanted
                    || self.queues.all_strips() >= DISPATCHES_AHEAD * wanted
            });
            let next = if self.has_more && !is_enough { next_span() } else { break };
            let Some((job, span)) = next else {
                self.has_more = false;
                break;
            };
            let units =
                Vec::from_iter(classes.scheme.units_from(span.first).take(span.len() as usize));
            let class_of = |unit: &Unit| unit.rows[ODD].count_ones();
            let shader = ShaderKey { class: class_of(&units[0]), shallower: 0 };
            let class = classes.get(shader.class);
            let is_one_class = units.iter().all(|unit| class_of(unit) == shader.class);
            if is_one_class
                && (class.suits_shader() || !units.iter().any(|&u| class.class.has_room(u)))
            {
                let units = units.into_iter().map(|unit| (unit, class.strips(unit))).collect();
                let parcels = self.accounts.open_span(job, span, units);
                self.queues.add(QueueKey { shader, losses: 0 }, parcels);
            } else {
                self.accounts.leave_to_cpu(job, span)?;
            }
        }
        Ok(())
    }

    /// The most strips of a dispatch, and of each of its workgroups. After a loss, both are small.
    fn dispatch_size(&self, key: QueueKey) -> (usize, u32) {
        let sizing = &self.shaders.card.sizing;
        let each = if key.losses > 0 { 1 } else { sizing.each };
        let throttle = self.history.throttles.get(&key.shader).copied().unwrap_or_default();
        (throttle.strips.min(sizing.groups.saturating_mul(each) as usize), each)
    }

    fn prepare(&mut self, key: QueueKey, unit: Unit) -> Result<(QueueKey, Dispatch, Commands)> {
        let (shaders, Supply { classes, stop, .. }) = (self.shaders, self.supply);
        let shader = shaders.get(classes, key.shader, unit, stop)?;
        let (mut most, each) = self.dispatch_size(key);
        if !self.history.passed.contains(&key.shader) && self.on_trial.insert(key.shader) {
            // The trials run alone, since some drivers finish compiling in the first dispatch.
            let parcels = shader.trials.iter().flat_map(|&trial| self.accounts.open_trial(trial));
            most = most.min(self.queues.add_first(key, parcels.collect()));
            // Without this thread, the next shader is compiled when it is needed.
            let compile = move || shaders.compile_next(classes, key.shader.class, stop);
            let _ = thread::Builder::new().spawn_scoped(self.scope, compile);
        }
        let dispatch = self.queues.take(key, most);
        let class = classes.get(key.shader.class);
        let commands = dispatch.prepare(&shaders.card, &shader.pipeline, class, each)?;
        Ok((key, dispatch, commands))
    }

    /// Enters what a dispatch counted, and queues again what it did not.
    fn settle(
        &mut self,
        key: QueueKey,
        dispatch: Dispatch,
        words: &[u32],
        took: Duration,
    ) -> Result<()> {
        let (card, size) = (&self.shaders.card, self.supply.classes.scheme.lines().size);
        let throttle = self.history.throttles.entry(key.shader).or_default();
        // A frontier of one row cannot overflow, so results that go on saying so are no results.
        let Some(results) = dispatch.read(words).filter(|_| key.shader.shallower < size) else {
            if key.losses + 1 == MOST_LOSSES {
                return Err(card.failed("it lost the same strips three times"));
            }
            *throttle = Throttle::default();
            self.history.losses += 1;
            self.queues.add(QueueKey { losses: key.losses + 1, ..key }, dispatch.parcels);
            return Ok(());
        };
        throttle.learn(dispatch.strips, took, card.sizing.groups);
        let shader = ShaderKey { shallower: key.shader.shallower + 1, ..key.shader };
        for (parcel, result) in dispatch.parcels.into_iter().zip(results) {
            let share = took.mul_f64(parcel.strips.len() as f64 / dispatch.strips as f64);
            self.accounts.enter(&parcel, &result, share)?;
            if !result.overflowed.is_empty() {
                self.history.overflows += result.overflowed.len() as u64;
                let again = Parcel { strips: result.overflowed, ..parcel };
                self.queues.add(QueueKey { shader, losses: 0 }, [again]);
            }
        }
        Ok(())
    }
}
