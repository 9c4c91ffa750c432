//! Counting only the solutions that a turn leaves unchanged.

use super::counted::Counted;
use super::job::CountJob;
use crate::board::{Kind, Method, Symmetry};
use crate::engines::search;
use crate::runtime::{Call, Result};
use crate::verbs::explore::parts::SearchParts;
use crate::verbs::explore::subpuzzle::Subpuzzle;
use crate::verbs::lister::{Lister, Selection};
use crate::verbs::{hopeless, symmetry};

pub(super) fn run(job: &CountJob, call: &mut Call) -> Result<Counted> {
    let symmetry = job.options.symmetry;
    let (mut total, threads) = count(job, symmetry, call)?;
    // A class has two solutions if a quarter turn keeps them, and four if only a half turn does.
    if job.options.unique && job.puzzle.size() > 1 {
        total = match symmetry {
            Symmetry::QuarterTurn => total / 2,
            _ => (total + count(job, Symmetry::QuarterTurn, call)?.0) / 4,
        };
    }
    Ok(job.counted(job.search_name("symmetric"), (total, threads)))
}

pub(super) fn count(job: &CountJob, symmetry: Symmetry, call: &mut Call) -> Result<(u128, usize)> {
    let (puzzle, method) = (&job.puzzle, job.options.method);
    let is_empty = matches!(puzzle.kind(), Kind::ClassicalEmpty);
    if method == Method::Auto && is_empty && search::symmetric::takes(puzzle.size()) {
        return symmetry::count(puzzle.size(), symmetry, call);
    }
    let selection = Selection { method, symmetry };
    // The method's own limit on the size comes first.
    Lister::new(puzzle, selection)?;
    let Some(puzzle) = hopeless::narrowed(puzzle, symmetry, &call.cancel)? else {
        return Ok((0, 1));
    };
    let (counts, threads) = SearchParts::new(&Subpuzzle::new(puzzle)?, selection)?.counts(call)?;
    Ok((counts.iter().sum(), threads))
}
