//! The core's reports as Python's values, and in their named formats.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use pythonize::{PythonizeTypes, PythonizeUnnamedMappingAdapter, pythonize_custom};
use queenside::{Labels, Report};
use serde::Serialize;

use crate::call::Call;
use crate::options::{Answer, Options};
use crate::{arguments, display};

/// Results are immutable, so their lists are tuples.
struct Frozen;

impl PythonizeTypes for Frozen {
    type Map = PyDict;
    type NamedMap = PythonizeUnnamedMappingAdapter<PyDict>;
    type List = PyTuple;
}

/// What the command's JSON holds.
pub fn facts<'py>(py: Python<'py>, report: &impl Serialize) -> Answer<'py> {
    Ok(pythonize_custom::<Frozen, _>(py, report)?)
}

/// The facts, and the text.
pub fn described<'py>(py: Python<'py>, report: &impl Report) -> Answer<'py> {
    facts(py, &(report, report.to_string()))
}

/// The report in the `format` and `base` of the options. With no format, it is the usual one.
pub fn write<'py, R: Report + Sync>(report: &R, options: &Options<'py>) -> Answer<'py> {
    let labels = Labels::new(options.get("base", arguments::base)?);
    let format = options.get("format", arguments::word)?;
    let format = if format.is_empty() { R::FORMATS[0].0 } else { &format };
    let text = Call::run(options.py(), |_| report.write(format, &labels))?;
    display::string(options.py(), &text).map(Bound::into_any)
}
