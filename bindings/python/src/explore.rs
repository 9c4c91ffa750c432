//! `queenside.heatmap`, `rank`, `sample` and `approximate`.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use queenside::{Approximator, Heatmap, Heatmapper, Labels, Ranker, Report, Sampler};

use crate::call::Call;
use crate::display::{self, Str};
use crate::errors::OrRaise;
use crate::options::{Given, Options};
use crate::table::Table;
use crate::{arguments, boards, memory};

/// A square's text in a heat map is up to 250 bytes, in a string that doubles and is copied once.
const BYTES_A_SQUARE: usize = 750;

/// Runs a builder with the options that all of these have. They share no trait, only names.
macro_rules! run {
    ($builder:expr, $options:expr, $report:expr) => {{
        let threads = $options.threads()?;
        let timeout = $options.timeout()?;
        Call::run($options.py(), |call| {
            ($builder.given(threads, |job, threads| job.threads(threads)))
                .given(timeout, |job, timeout| job.timeout(timeout))
                .given(call.reporter($report.as_ref()), |job, report| job.progress(report))
                .cancel(&call.cancel)
                .run()
        })
    }};
}

/// The number of solutions, and the count on each square, row by row.
#[pyfunction]
pub fn heatmap<'py>(
    puzzle: &Bound<'py, PyAny>,
    options: Options<'py>,
    report: Option<Py<PyAny>>,
) -> PyResult<(u128, Bound<'py, PyList>)> {
    let puzzle = boards::puzzle(puzzle)?;
    let map = run!(Heatmapper::new(puzzle), options, report)?;
    // pyo3 would panic if Python lacked the memory for an integer.
    memory::require_room(map.counts().len(), 64)?;
    Ok((map.total(), PyList::new(options.py(), map.counts())?))
}

#[pyfunction]
pub fn write_heatmap<'py>(
    puzzle: &Bound<'py, PyAny>,
    counts: &Bound<'py, PyAny>,
    options: Options<'py>,
) -> PyResult<Str<'py>> {
    let counts = arguments::each(counts, "counts", "an iterable of integers", |count| {
        arguments::large(count, "a count")
    })?;
    memory::require_room(counts.len(), BYTES_A_SQUARE)?;
    let map = Heatmap::new(boards::puzzle(puzzle)?, counts).or_raise()?;
    let labels = Labels::new(options.get("base", arguments::base)?);
    let format = options.optional("format", arguments::word)?.filter(|name| !name.is_empty());
    let text =
        Call::run(puzzle.py(), |_| map.write(format.as_deref().unwrap_or("table"), &labels))?;
    display::string(puzzle.py(), &text)
}

#[pyfunction]
pub fn rank(
    columns: &Bound<'_, PyAny>,
    options: Options<'_>,
    report: Option<Py<PyAny>>,
) -> PyResult<u128> {
    let columns = boards::columns_from(columns, options.get("base", arguments::base)?)?;
    let puzzle = match options.optional("puzzle", |puzzle, _| boards::puzzle(puzzle))? {
        Some(puzzle) => puzzle,
        None => boards::empty(&columns)?,
    };
    run!(Ranker::new(puzzle, &columns), options, report)
}

/// The samples, and their seed.
#[pyfunction]
pub fn sample(
    puzzle: &Bound<'_, PyAny>,
    options: Options<'_>,
    report: Option<Py<PyAny>>,
) -> PyResult<(Table, u64)> {
    let puzzle = boards::puzzle(puzzle)?;
    let count = options.get("count", arguments::amount)?;
    let seed = options.optional("seed", arguments::seed)?;
    let samples =
        run!(Sampler::new(&puzzle).count(count).given(seed, Sampler::seed), options, report)?;
    let (length, seed) = (samples.len(), samples.seed());
    Ok((Table::found(options.py(), puzzle, length, samples.into_columns())?, seed))
}

/// The fields of an `Approximation`.
#[pyfunction]
pub fn approximate<'py>(
    n: &Bound<'py, PyAny>,
    options: Options<'py>,
    report: Option<Py<PyAny>>,
) -> PyResult<Bound<'py, PyDict>> {
    let (size, threads) = (arguments::coordinate(n, "n")?, options.threads()?);
    let seconds = options.optional("seconds", arguments::seconds)?;
    let runs = options.optional("runs", arguments::natural)?;
    let seed = options.optional("seed", arguments::seed)?;
    let found = Call::run(n.py(), |call| {
        Approximator::new(size)
            .given(seconds, Approximator::duration)
            .given(runs, Approximator::runs)
            .given(seed, Approximator::seed)
            .given(threads, Approximator::threads)
            .given(call.reporter(report.as_ref()), Approximator::progress)
            .cancel(&call.cancel)
            .run()
    })?;
    let facts = PyDict::new(n.py());
    facts.set_item("n", found.size())?;
    facts.set_item("log10", found.log10())?;
    facts.set_item("log10_interval", found.log10_interval())?;
    facts.set_item("runs", found.runs())?;
    facts.set_item("seed", found.seed())?;
    facts.set_item("seconds", found.seconds())?;
    facts.set_item("_report", found.to_string())?;
    Ok(facts)
}
