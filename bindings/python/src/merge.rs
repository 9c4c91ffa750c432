//! `queenside.merge`.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use queenside::Merge;

use crate::arguments;
use crate::call::Call;
use crate::options::{Given, Options};

/// The fields of a `Merged`.
#[pyfunction]
pub fn merge<'py>(
    paths: &Bound<'py, PyAny>,
    options: Options<'py>,
    report: Option<Py<PyAny>>,
) -> PyResult<Bound<'py, PyDict>> {
    let path = |path: &Bound<'_, PyAny>| arguments::path(path, "each of paths");
    let paths = arguments::each(paths, "paths", "an iterable of paths", path)?;
    let threads = options.threads()?;
    let merged = Call::run(options.py(), |call| {
        Merge::new(paths)
            .given(threads, Merge::threads)
            .given(call.reporter(report.as_ref()), Merge::progress)
            .on_warning(call.warner(2))
            .cancel(&call.cancel)
            .run()
    })?;
    let facts = PyDict::new(options.py());
    facts.set_item("n", merged.size())?;
    facts.set_item("total", merged.total())?;
    facts.set_item("batches", merged.batches())?;
    facts.set_item("recounted_batches", merged.recounted_batches())?;
    Ok(facts)
}
