//! `queenside._native`: the core, translated for the package in python/queenside.
//!
//! The doc comments of the classes and their methods are their Python docstrings.

mod arguments;
mod buffer;
mod call;
mod count;
mod display;
mod errors;
mod find;
mod plan;
mod puzzle;
mod solution;
mod solutions;
mod trace;
mod verdict;

use pyo3::prelude::*;

/// The compiled part of queenside. Nothing here is public under this name.
#[pymodule(name = "_native")]
mod native {
    use std::ffi::OsString;

    use pyo3::prelude::*;
    use pyo3::types::PySequence;

    #[pymodule_export]
    use crate::{
        count::{count, estimate},
        find::find,
        plan::{Plan, Runner},
        puzzle::Puzzle,
        solution::Solution,
        solutions::Solutions,
        trace::Recording,
        verdict::{Verdict, check},
    };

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
