//! The CPU's back end, which sends each class of units to its engine.

use std::sync::OnceLock;

use super::Engine;
use super::routes::{ColourRoute, Route, route};
use super::sampling::StripSampler;
use super::worker::StripWorker;
use crate::engines::colour_split::{Counter, Worker};
use crate::runtime::vector::VectorPath;
use crate::runtime::{Cancel, Device, Instant, Random, Result, Watch, Workers};
use crate::units::{Backend, Backlog, Class, Computed, ODD, OnComputed, Scheme, Span, Unit};

/// On smaller boards, whole units are quick enough to sample.
const SMALLEST_SAMPLED_BY_STRIPS: u32 = 24;

pub(super) struct Mixed {
    engine: Engine,
    tiles: Counter,
    path: VectorPath,
    /// Each class is worked out when it is first needed.
    classes: Vec<OnceLock<Class>>,
}

impl Mixed {
    pub fn new(engine: Engine, size: u32, path: VectorPath) -> Self {
        let tiles = Counter::new(size, path);
        let classes = vec![OnceLock::new(); tiles.scheme().lines().count(ODD) as usize + 1];
        Self { engine, tiles, path, classes }
    }

    fn class(&self, odd_rows: u32) -> &Class {
        self.classes[odd_rows as usize].get_or_init(|| Class::new(self.scheme().lines(), odd_rows))
    }

    fn route(&self, odd_rows: u32) -> Route {
        route(self.engine, self.scheme().lines().size, odd_rows, self.path)
    }

    /// Computes the spans that go to the tiles, and hands each unit of the others to `by_strips`.
    fn work<S: FnMut(&Class, Unit, [ColourRoute; 2], &mut Watch) -> Result<Computed>>(
        &self,
        backlog: Backlog,
        workers: Workers,
        start_strips: impl Fn() -> S + Sync,
        report: &mut OnComputed,
    ) -> Result<usize> {
        let start_worker = || {
            let (mut by_tiles, mut by_strips) = (Worker::new(&self.tiles), start_strips());
            move |span: Span, cancel: &Cancel| {
                let watch = &mut Watch::start(cancel)?;
                // A span lies within a batch, and so within a class.
                let mut units =
                    self.scheme().units_from(span.first).take(span.len() as usize).peekable();
                let odd_rows = units.peek().map_or(0, |unit| unit.rows[ODD].count_ones());
                match self.route(odd_rows) {
                    Route::Tiles => by_tiles.compute(span, watch),
                    Route::Strips(routes) => units.try_fold(Computed::default(), |sum, unit| {
                        let Computed { value, took } =
                            by_strips(self.class(odd_rows), unit, routes, watch)?;
                        Ok(Computed { value: sum.value + value, took: sum.took + took })
                    }),
                }
            }
        };
        backlog.compute_on_threads(self.scheme(), workers, start_worker, report)
    }
}

impl Backend for Mixed {
    fn scheme(&self) -> &Scheme {
        self.tiles.scheme()
    }

    fn name(&self) -> &'static str {
        super::name(self.engine, Device::Cpu)
    }

    fn vector_path(&self) -> Option<&'static str> {
        Some(self.path.name())
    }

    fn memory_bytes(&self, threads: usize) -> u64 {
        let lines = self.scheme().lines();
        let has_tiles = (0..=lines.count(ODD)).any(|class| self.route(class) == Route::Tiles);
        match has_tiles {
            true => self.tiles.memory_bytes(threads),
            false => threads as u64 * StripWorker::memory_bytes(lines.size),
        }
    }

    fn compute(
        &self,
        backlog: Backlog,
        workers: Workers,
        report: &mut OnComputed,
    ) -> Result<usize> {
        let start_strips = || {
            let mut worker = StripWorker::new(self.path);
            move |class: &Class, unit, routes, watch: &mut Watch| {
                let began = Instant::now();
                let value = worker.value(class, unit, routes, watch)?;
                Ok(Computed { value, took: began.elapsed() })
            }
        };
        self.work(backlog, workers, start_strips, report)
    }

    fn sample(&self, backlog: Backlog, workers: Workers, report: &mut OnComputed) -> Result<usize> {
        if self.scheme().lines().size < SMALLEST_SAMPLED_BY_STRIPS {
            return self.compute(backlog, workers, report);
        }
        let start_strips = || {
            let mut sampler = StripSampler::new(self.path, Random::fresh_seed());
            move |class: &Class, unit, routes, watch: &mut Watch| {
                sampler.draw(class, unit, routes, watch)
            }
        };
        self.work(backlog, workers, start_strips, report)
    }
}
