//! The CPU's back end, which sends each class of units to the tiles or to the strips.

use std::sync::OnceLock;

use super::Engine;
use super::routes::{Route, route};
use super::sampling::StripSampler;
use super::strips::StripWorker;
use crate::board::Puzzle;
use crate::engines::colour_split::{TileWorker, Tiles};
use crate::runtime::vector::VectorPath;
use crate::runtime::{Cancel, Instant, Random, Result, Watch, Workers, host_tag};
use crate::units::{
    Backend, Backlog, Class, Computed, Lines, Maker, News, ODD, OnNews, Scheme, Span,
};

/// On smaller boards, whole units are quick enough to sample.
const SMALLEST_SAMPLED_BY_STRIPS: u32 = 24;

pub(crate) struct Cpu {
    engine: Engine,
    /// A span's value and time may be estimated, without bias, from a random part of it.
    pub(super) may_estimate: bool,
    tiles: Tiles,
    /// Each class is worked out when the strips first need it.
    classes: Vec<OnceLock<Class>>,
}

/// What one thread keeps from span to span.
struct CpuWorker<'a> {
    tiles: TileWorker<'a>,
    strips: StripWorker,
    /// With this, the strips only estimate.
    sampler: Option<StripSampler>,
}

impl Cpu {
    /// For an empty board of a size that the scheme takes.
    pub fn new(size: u32, engine: Engine, path: VectorPath) -> Self {
        let empty = Puzzle::new(size).expect("every size that the scheme takes is a board");
        Self::over(Lines { size, symmetric: true }, &empty, engine, path)
    }

    /// For any classical puzzle of such a size. Only an empty board has symmetric lines.
    pub fn over(lines: Lines, puzzle: &Puzzle, engine: Engine, path: VectorPath) -> Self {
        let classes = vec![OnceLock::new(); lines.count(ODD) as usize + 1];
        let tiles = Tiles::new(Scheme::over(lines), puzzle, path);
        Self { engine, may_estimate: false, tiles, classes }
    }

    fn route(&self, odd_rows: u32) -> Route {
        let lines = self.scheme().lines();
        // The strips know no constraints.
        if !lines.symmetric {
            return Route::Tiles;
        }
        route(self.engine, lines.size, odd_rows, self.tiles.path)
    }

    fn compute_span(
        &self,
        span: Span,
        worker: &mut CpuWorker,
        watch: &mut Watch,
    ) -> Result<Computed> {
        // A span lies within a batch, and so within a class.
        let mut units = self.scheme().units_from(span.first).take(span.len() as usize).peekable();
        let odd_rows = units.peek().map_or(0, |unit| unit.rows[ODD].count_ones());
        let Route::Strips(routes) = self.route(odd_rows) else {
            return worker.tiles.compute(span, watch);
        };
        let new_class = || Class::new(self.scheme().lines(), odd_rows);
        let class = self.classes[odd_rows as usize].get_or_init(new_class);
        units.try_fold(Computed::default(), |sum, unit| {
            let (began, strips) = (Instant::now(), &mut worker.strips);
            let Computed { value, took } = match &mut worker.sampler {
                Some(sampler) => sampler.draw(strips, class, unit, routes, watch)?,
                None => {
                    let value = strips.value(class, unit, routes, watch)?;
                    Computed { value, took: began.elapsed() }
                }
            };
            Ok(Computed { value: sum.value + value, took: sum.took + took })
        })
    }
}

impl Backend for Cpu {
    fn scheme(&self) -> &Scheme {
        &self.tiles.scheme
    }

    fn makers(&self) -> Vec<Maker> {
        let engine = match self.engine {
            Engine::Auto => "colour-split".into(),
            chosen => chosen.to_string(),
        };
        vec![Maker { engine, device: format!("cpu of {}", host_tag()) }]
    }

    fn vector_path(&self) -> Option<&'static str> {
        Some(self.tiles.path.name())
    }

    fn memory_bytes(&self, threads: usize) -> u64 {
        let lines = self.scheme().lines();
        let has_tiles = (0..=lines.count(ODD)).any(|class| self.route(class) == Route::Tiles);
        match has_tiles {
            true => self.tiles.memory_bytes(threads),
            false => threads as u64 * StripWorker::memory_bytes(lines.size),
        }
    }

    /// Each thread takes a span at a time. Neighbouring spans of one run go to the same thread,
    /// which can reuse what it has prepared.
    fn compute(&self, backlog: Backlog, workers: Workers, hear: &mut OnNews) -> Result<usize> {
        // Jobs past an early end, which may be countless, must not form a group.
        let run_of = |job| Some(self.scheme().run_around((backlog.span)(job)?.first));
        let group = |job| run_of(job).ok_or(job);
        let is_sampled =
            self.may_estimate && self.scheme().lines().size >= SMALLEST_SAMPLED_BY_STRIPS;
        let start_worker = || {
            let mut worker = CpuWorker {
                tiles: TileWorker::new(&self.tiles),
                strips: StripWorker::new(self.tiles.path),
                sampler: is_sampled.then(|| StripSampler::new(Random::fresh_seed())),
            };
            move |job, cancel: &Cancel| {
                let Some(span) = (backlog.span)(job) else { return Ok(None) };
                self.compute_span(span, &mut worker, &mut Watch::start(cancel)?).map(Some)
            }
        };
        let maker = &self.makers()[0];
        workers.run(backlog.length, group, start_worker, |done| {
            hear(News { maker, done, miscount: None })
        })
    }
}
