//! A count's options, checked against each other and the limits.

use std::path::PathBuf;

use super::counted::Counted;
use crate::board::{Kind, Method, Puzzle, Symmetry};
use crate::engines::search;
use crate::long_run::Share;
use crate::runtime::{Call, Device, Error, Result};
use crate::units::{Batches, Scheme, Shard};
use crate::verbs::backends::Engine;
use crate::verbs::symmetry;

#[derive(Debug, Default)]
pub(super) struct CountOptions {
    pub method: Method,
    pub engine: Engine,
    pub unique: bool,
    pub symmetry: Symmetry,
    pub device: Device,
    pub checkpoint: Option<PathBuf>,
    pub shard: Option<(u32, u32)>,
}

/// A count whose options fit together, and which is within the limits.
#[derive(Debug)]
pub(super) struct CountJob {
    pub puzzle: Puzzle,
    pub options: CountOptions,
    shard: Option<Shard>,
}

impl CountJob {
    pub fn new(puzzle: Puzzle, options: CountOptions) -> Result<Self> {
        let shard = options.shard.map(|(index, of)| Shard::new(index, of)).transpose()?;
        if options.unique {
            crate::verbs::classes::require_empty(&puzzle)?;
        }
        let has_orbits =
            options.symmetry != Symmetry::None && search::symmetric::takes(puzzle.size());
        let is_empty = matches!(puzzle.kind(), Kind::ClassicalEmpty);
        if is_empty && puzzle.size() > Scheme::MAX_SIZE && !has_orbits {
            return Err(Error::limit(format!(
                "count takes an empty board up to N = {}, or 64 with a symmetry; for a larger one, \
                 use approximate for an estimate, or find for one solution",
                Scheme::MAX_SIZE
            )));
        }
        if options.unique && shard.is_some() {
            return Err(Error::invalid(
                "a shard has no unique count; join the shards' checkpoints end to end, and count \
                 with unique and that checkpoint",
            ));
        }
        let job = Self { puzzle, options, shard };
        if let Some(need) = job.lack_for_backend().filter(|_| job.options.device != Device::Cpu) {
            let refusal = Error::invalid(format!("a GPU needs {need}"));
            return Err(refusal.advise("leave out {}", "device", &[]));
        }
        let is_too_small = job.puzzle.size() < Scheme::MIN_SIZE;
        let lack_for_units =
            job.lack_for_backend().or(is_too_small.then_some("a board of N = 4 or more"));
        let Some(need) = lack_for_units else { return Ok(job) };
        let refusal = |option| format!("{option} needs {need}; count without one");
        match job.options {
            CountOptions { checkpoint: Some(_), .. } => {
                Err(Error::checkpoint(refusal("a checkpoint")))
            }
            CountOptions { shard: Some(_), .. } => Err(Error::invalid(refusal("a shard"))),
            CountOptions { engine: Engine::Auto, .. } => Ok(job),
            _ => Err(Error::invalid(refusal("a choice of engine"))),
        }
    }

    /// What this job lacks to go to a back end, if the board is large enough.
    pub fn lack_for_backend(&self) -> Option<&'static str> {
        match self.puzzle.kind() {
            _ if self.options.method != Method::Auto => Some("the auto method"),
            _ if self.options.symmetry != Symmetry::None => {
                Some("a count of all the solutions, not of one symmetry")
            }
            Kind::ClassicalEmpty => None,
            Kind::VariantEmpty | Kind::VariantConstrained | Kind::Regions => {
                Some("the classic rules")
            }
            Kind::ClassicalConstrained => {
                Some("an empty board, without fixed queens or blocked squares")
            }
        }
    }

    /// Whether some option asks for a back end, however small the board.
    pub fn needs_backend(&self) -> bool {
        let CountOptions { engine, device, checkpoint, shard, .. } = &self.options;
        *engine != Engine::Auto || *device != Device::Cpu || checkpoint.is_some() || shard.is_some()
    }

    pub fn open_share(&self, scheme: Scheme, call: &mut Call) -> Result<Share> {
        let checkpoint = self.options.checkpoint.as_deref();
        Share::open(Batches::new(scheme), self.shard, checkpoint, &mut call.warn, &call.cancel)
    }

    /// The report of a total that was reached on so many `threads`: by `engine`, unless a textbook
    /// method was asked for.
    pub fn counted(&self, engine: &str, (total, threads): (u128, usize)) -> Counted {
        let CountOptions { unique, method, symmetry, .. } = self.options;
        Counted {
            size: self.puzzle.size(),
            total,
            unique,
            partial: self.shard.is_some_and(|shard| shard.of > 1),
            shard: self.shard,
            method,
            engine: if method == Method::Auto { engine.to_owned() } else { method.to_string() },
            vector_path: None,
            threads,
            seconds: 0.0,
            symmetry: Some(symmetry).filter(|&turn| turn != Symmetry::None),
            resumed_batches: 0,
            digits: String::new(),
        }
    }

    /// The report of a share, which must be complete.
    pub fn summed(&self, share: Share, threads: usize) -> Result<Counted> {
        let (total, origins) = share.close()?;
        let counted = self.counted(&origins.engine(), (total, threads));
        Ok(Counted { resumed_batches: origins.resumed_batches, ..counted })
    }

    /// Checks a whole total, and turns it into classes if those were asked for.
    pub fn conclude(&self, mut counted: Counted, call: &mut Call) -> Result<Counted> {
        if !counted.partial {
            // Beside the count, this takes too little time to show on a progress bar.
            call.progress.begin(0.0);
            let CountOptions { symmetry, unique, .. } = self.options;
            counted.total = symmetry::settle(&self.puzzle, symmetry, counted.total, unique, call)?;
        }
        let seconds = call.progress.pace.elapsed().as_secs_f64();
        Ok(Counted { seconds, digits: counted.total.to_string(), ..counted })
    }
}
