//! Counting only the solutions that a turn leaves unchanged.

use super::counted::Work;
use super::job::CountJob;
use crate::board::{Kind, Method, Symmetry};
use crate::engines::search::symmetric::SymmetricSearch;
use crate::runtime::{Cancel, Reporter, Result};
use crate::verbs::explore::parts::SearchParts;
use crate::verbs::explore::subpuzzle::Subpuzzle;
use crate::verbs::lister::{Lister, Selection};
use crate::verbs::symmetry::Symmetries;

pub(super) fn run(job: &CountJob, reporter: &mut Reporter) -> Result<Work> {
    let symmetry = job.options.symmetry;
    let (mut total, threads) = count(job, symmetry, reporter)?;
    // A class has two solutions if a quarter turn keeps them, and four if only a half turn does.
    if job.options.unique && job.puzzle.size() > 1 {
        total = match symmetry {
            Symmetry::QuarterTurn => total / 2,
            _ => (total + count(job, Symmetry::QuarterTurn, &mut Reporter::new(None))?.0) / 4,
        };
    }
    let engine = match job.options.method {
        Method::Auto => "symmetric",
        Method::Recursive => "recursive",
        Method::Stack => "stack",
    };
    Ok(Work { total, engine, vector_path: None, threads })
}

fn count(job: &CountJob, symmetry: Symmetry, reporter: &mut Reporter) -> Result<(u128, usize)> {
    let (size, options) = (job.puzzle.size(), &job.options);
    match (options.method, job.puzzle.kind()) {
        (Method::Auto, Kind::ClassicalEmpty) if SymmetricSearch::takes(size) => {
            Symmetries::new(size, options.threads, &options.cancel).count(symmetry, reporter)
        }
        (
            method,
            Kind::ClassicalEmpty
            | Kind::ClassicalConstrained
            | Kind::VariantEmpty
            | Kind::VariantConstrained
            | Kind::Regions,
        ) => {
            let selection = Selection { method, symmetry };
            // The method's own limit on the size comes first.
            Lister::new(&job.puzzle, selection)?;
            let parts = SearchParts::new(&Subpuzzle::new(job.puzzle.clone())?, selection)?;
            let count = |part, cancel: &Cancel| parts.lister(part)?.pass(u128::MAX, cancel);
            reporter.sum_scattered(job.workers(parts.is_small), parts.all().len(), count)
        }
    }
}
