//! `queenside._native`: the core, translated for the package in python/queenside.
//!
//! The doc comments of the classes and their methods are their Python docstrings.

mod arguments;
mod boards;
mod buffer;
mod call;
mod count;
mod devices;
mod display;
mod drawing;
mod errors;
mod explore;
mod find;
mod guarded;
mod hint;
mod memory;
mod merge;
mod options;
mod pairs;
mod plan;
mod puzzle;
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

    use pyo3::prelude::*;
    use pyo3::types::PySequence;

    #[pymodule_export]
    use crate::{
        count::{count, estimate},
        devices::devices,
        explore::{approximate, heatmap, rank, sample, write_heatmap},
        find::find,
        hint::{Findings, generate},
        merge::merge,
        pairs::{pairs_in_buffer, pairs_in_lists},
        plan::{Plan, Runner},
        puzzle::Puzzle,
        rows::read_board,
        solution::Solution,
        solutions::{Solutions, solution_array},
        table::{Table, restore_table, tabulate},
        trace::Recording,
        verdict::{Verdict, check},
    };

    #[pyfunction]
    fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| queenside_cli::run(arguments))
    }

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        crate::memory::require_reserve()?;
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        module.add("DEFAULT_STEP_LIMIT", queenside::Trace::DEFAULT_LIMIT)?;
        let sample = queenside::Estimator::DEFAULT_DURATION;
        module.add("DEFAULT_SAMPLE_SECONDS", sample.as_secs_f64())?;
        PySequence::register::<Solution>(module.py())
    }
}
