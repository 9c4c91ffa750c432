//! The two ways to count: unit by unit on a back end, or part by part with a search.

use super::constrained::colour_split_wins;
use super::counted::Counted;
use super::job::CountJob;
use super::parts::Parts;
use super::{symmetric, torus, variants};
use crate::board::{Kind, Method, Remainder, Symmetry};
use crate::engines::search::torus::TorusSearch;
use crate::runtime::vector::VectorPath;
use crate::runtime::{Call, Result};
use crate::textbook;
use crate::units::{Backend, Batches, Lines, Scheme};
use crate::verbs::backends::{self, Cpu};
use crate::verbs::hopeless::is_hopeless;

/// Below this size, plain search is over before the colour split has built its lists. At this size,
/// the split is still no job for threads.
const SMALLEST_SPLIT: u32 = 12;

/// Up to this many open rows, any search takes a millisecond or so.
const FEW_ROWS: usize = 8;

pub(super) fn run(job: &CountJob, call: &mut Call) -> Result<Counted> {
    let (size, options) = (job.puzzle.size(), &job.options);
    if job.lack_for_backend().is_none() && (size >= SMALLEST_SPLIT || job.needs_backend()) {
        // A board too small for units is searched, but a missing device is still an error.
        let backend = backends::open(
            size.max(Scheme::MIN_SIZE),
            options.engine,
            options.device,
            &mut call.warn,
        )?;
        if size >= Scheme::MIN_SIZE {
            return by_units(job, &*backend, call);
        }
    }
    match options.symmetry {
        Symmetry::None => by_search(job, call),
        _ => symmetric::run(job, call),
    }
}

fn by_units(job: &CountJob, backend: &dyn Backend, call: &mut Call) -> Result<Counted> {
    let mut share = job.open_share(backend.scheme().clone(), call)?;
    let vector_path = share.pending().next().and(backend.vector_path());
    let (workers, progress) = call.workers(job.puzzle.size() <= SMALLEST_SPLIT);
    let threads = share.compute(backend, workers, progress)?;
    Ok(Counted { vector_path, ..job.summed(share.close()?, threads) })
}

fn by_orbits(job: &CountJob, call: &mut Call) -> Result<Counted> {
    let (mut total, threads) = torus::of_empty(job.puzzle.size(), call)?;
    if job.options.unique {
        // Burnside's lemma, as for the classical board.
        let mut kept_by = |turn| symmetric::count(job, turn, call).map(|(total, _)| total);
        total = (total + kept_by(Symmetry::HalfTurn)? + 2 * kept_by(Symmetry::QuarterTurn)?) / 8;
    }
    Ok(job.counted("torus", (total, threads)))
}

/// A classical board with constraints may still prove to be quicker by units.
pub(super) fn by_search(job: &CountJob, call: &mut Call) -> Result<Counted> {
    let (puzzle, size, method) = (&job.puzzle, job.puzzle.size(), job.options.method);
    let open_rows = (size as usize).saturating_sub(puzzle.queens().len());
    let is_torus = method == Method::Auto && TorusSearch::takes(puzzle);
    let parts = match (method, puzzle.kind()) {
        (_, Kind::VariantEmpty) if is_torus => return by_orbits(job, call),
        _ if is_torus => torus::parts(puzzle, &call.cancel)?,
        (_, Kind::VariantEmpty) if size > 1 && (method == Method::Auto || job.options.unique) => {
            variants::parts(puzzle, method, job.options.unique)?
        }
        (Method::Auto, _) => Parts::in_order(puzzle)?,
        (Method::Recursive | Method::Stack, _) => {
            // The limit on the size comes first, since fixing more queens would not lift it.
            let parts = textbook::Parts::new(puzzle, method)?;
            if open_rows > Remainder::MAX_ROWS {
                // Every method has this limit, with its exception for conflicting queens.
                Remainder::of(puzzle)?;
            }
            Parts::new(parts.part_count(), move |part, cancel| parts.count(part, cancel))
        }
    };
    let name = job.search_name(match puzzle.regions() {
        _ if is_torus => "torus",
        [] => "in-order",
        _ => "regions",
    });
    let (is_small, may_split) = match (method, puzzle.kind()) {
        (Method::Auto, Kind::ClassicalEmpty) => (size < SMALLEST_SPLIT, false),
        (Method::Auto, Kind::ClassicalConstrained) => (false, Batches::exist_for(size)),
        _ => (false, false),
    };
    if is_small || open_rows <= FEW_ROWS {
        return Ok(job.counted(name, parts.sum(true, call)?));
    }
    if let Some(total) = parts.trial(&call.cancel)? {
        return Ok(job.counted(name, (total, 1)));
    }
    if is_hopeless(puzzle, &call.cancel)? {
        return Ok(job.counted("find", (0, 1)));
    }
    let path = VectorPath::fastest();
    if may_split && colour_split_wins(puzzle, path, &call.cancel)? {
        let lines = Lines { size, symmetric: false };
        return by_units(job, &Cpu::over(lines, puzzle, job.options.engine, path), call);
    }
    Ok(job.counted(name, parts.sum(false, call)?))
}
