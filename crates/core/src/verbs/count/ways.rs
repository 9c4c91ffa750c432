//! The two ways to count: unit by unit on a back end, or part by part with a search.

use super::constrained::colour_split_wins;
use super::counted::Counted;
use super::job::CountJob;
use super::{torus, variants};
use crate::board::{Kind, Method, Puzzle, Symmetry};
use crate::engines::search::torus::TorusSearch;
use crate::runtime::vector::VectorPath;
use crate::runtime::{Call, Cancel, Result};
use crate::units::{Backend, Batches, Lines, Scheme};
use crate::verbs::backends::{self, Cpu};
use crate::verbs::hopeless::is_hopeless;
use crate::verbs::lister::{Lister, Selection};
use crate::verbs::parts::{CountPart, Parts};
use crate::verbs::symmetry;

/// Below this size, plain search is over before the colour split has built its lists. At this size,
/// the split is still no job for threads.
const SMALLEST_SPLIT: u32 = 12;

pub(super) fn run(job: &CountJob, call: &mut Call) -> Result<Counted> {
    let (size, options) = (job.puzzle.size(), &job.options);
    if job.lack_for_backend().is_none() && (size >= SMALLEST_SPLIT || job.needs_backend()) {
        // A board too small for units is searched, but a missing device is still an error.
        let least = size.max(Scheme::MIN_SIZE);
        let backend = backends::open(least, options.engine, options.device, false, &mut call.warn)?;
        if size >= Scheme::MIN_SIZE {
            return by_units(job, &*backend, call);
        }
    }
    if options.symmetry == Symmetry::None {
        return by_search(job, call);
    }
    let selection = Selection { method: options.method, symmetry: options.symmetry };
    Ok(job.counted("symmetric", symmetry::count(&job.puzzle, selection, call)?))
}

fn by_units(job: &CountJob, backend: &dyn Backend, call: &mut Call) -> Result<Counted> {
    let mut share = job.open_share(backend.scheme().clone(), call)?;
    let vector_path = share.pending().next().and(backend.vector_path());
    let (workers, progress) = call.workers(job.puzzle.size() <= SMALLEST_SPLIT);
    let threads = share.compute(backend, workers, progress)?;
    Ok(Counted { vector_path, ..job.summed(share, threads)? })
}

/// A classical board with constraints may still prove to be quicker by units.
pub(super) fn by_search(job: &CountJob, call: &mut Call) -> Result<Counted> {
    let (puzzle, size, method) = (&job.puzzle, job.puzzle.size(), job.options.method);
    let selection = Selection { method, symmetry: Symmetry::None };
    // The method's own limit on the size comes first, since fixing more queens would not lift it.
    if Lister::new(puzzle, selection)?.is_hopeless() {
        return Ok(job.counted("in-order", (0, 1)));
    }
    let by_listing = |part: &Puzzle, cancel: &Cancel| selection.count(part, cancel);
    let by_classes = |part: &Puzzle, cancel: &Cancel| variants::count_part(part, selection, cancel);
    let is_torus = TorusSearch::takes(puzzle);
    let (name, mut parts, count): (_, _, CountPart) = match (method, puzzle.kind()) {
        (Method::Auto, Kind::VariantEmpty) if is_torus => {
            return Ok(job.counted("torus", torus::of_empty(size, call)?));
        }
        (Method::Auto, _) if is_torus => {
            ("torus", torus::parts(puzzle, &call.cancel)?, &torus::count_part)
        }
        (_, Kind::VariantEmpty) if size > 1 && (method == Method::Auto || job.options.unique) => {
            ("in-order", variants::parts(puzzle), &by_classes)
        }
        (_, Kind::Regions) => ("regions", Parts::in_order(puzzle)?, &by_listing),
        _ => ("in-order", Parts::in_order(puzzle)?, &by_listing),
    };
    // A back end has taken any larger empty board.
    parts.is_small |= job.lack_for_backend().is_none();
    if parts.is_small {
        return Ok(job.counted(name, parts.sum(count, call)?));
    }
    if let Some(total) = parts.trial(count, &call.cancel)? {
        return Ok(job.counted(name, (total, 1)));
    }
    if is_hopeless(puzzle, &call.cancel)? {
        return Ok(job.counted("find", (0, 1)));
    }
    let may_split = matches!((method, puzzle.kind()), (Method::Auto, Kind::ClassicalConstrained));
    if may_split && Batches::exist_for(size) && colour_split_wins(puzzle)? {
        let (lines, path) = (Lines { size, symmetric: false }, VectorPath::fastest());
        return by_units(job, &Cpu::over(lines, puzzle, job.options.engine, path), call);
    }
    Ok(job.counted(name, parts.sum(count, call)?))
}
