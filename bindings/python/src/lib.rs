//! `queenside._native`: the core, translated for the package in python/queenside.
//!
//! The doc comments of the classes and their methods are their Python docstrings.

mod arguments;
mod boards;
mod buffer;
mod call;
mod count;
mod display;
mod errors;
mod explore;
mod guarded;
mod memory;
mod options;
mod pairs;
mod plan;
mod puzzle;
mod puzzle_making;
mod receipt;
mod report;
mod rows;
mod solution;
mod solutions;
mod table;
mod trace;
mod tuples;
mod verdict;

use pyo3::prelude::*;

/// The compiled part of queenside. Nothing here is public under this name.
#[pymodule(name = "_native")]
mod native {
    use std::ffi::OsString;

    use pyo3::exceptions::PyKeyError;
    use pyo3::prelude::*;
    use pyo3::types::PySequence;

    use crate::options::{Answer, Options};
    use crate::{count, explore, pairs, puzzle_making, solutions, table, trace, verdict};
    #[pymodule_export]
    use crate::{
        plan::{Plan, Runner},
        puzzle::Puzzle,
        solution::Solution,
        table::Table,
        trace::Recording,
        verdict::Verdict,
    };

    /// Every function of the package comes through here, with its arguments by name.
    #[pyfunction]
    fn run<'py>(verb: &str, options: Options<'py>) -> Answer<'py> {
        let tables = [
            count::VERBS,
            explore::VERBS,
            pairs::VERBS,
            puzzle_making::VERBS,
            solutions::VERBS,
            table::VERBS,
            trace::VERBS,
            verdict::VERBS,
        ];
        match tables.into_iter().flatten().find(|(name, _)| *name == verb) {
            Some((_, run)) => run(&options),
            None => Err(PyKeyError::new_err(verb.to_owned())),
        }
    }

    #[pyfunction]
    fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| queenside_cli::run(arguments))
    }

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        module.add("DEFAULT_STEP_LIMIT", queenside::Trace::DEFAULT_LIMIT)?;
        let sample = queenside::Estimator::DEFAULT_DURATION;
        module.add("DEFAULT_SAMPLE_SECONDS", sample.as_secs_f64())?;
        PySequence::register::<Solution>(module.py())
    }
}
