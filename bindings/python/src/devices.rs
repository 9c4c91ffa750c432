//! `queenside.devices`.

use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::call::Call;

/// The fields of each `Adapter`.
#[pyfunction]
pub fn devices(py: Python<'_>) -> PyResult<Vec<Bound<'_, PyDict>>> {
    let describe = |adapter: &queenside::Adapter| {
        let facts = PyDict::new(py);
        facts.set_item("device", adapter.device().to_string())?;
        facts.set_item("name", adapter.name())?;
        facts.set_item("api", adapter.api())?;
        facts.set_item("driver", adapter.driver())?;
        facts.set_item("software", adapter.is_software())?;
        Ok(facts)
    };
    Call::run(py, |_| queenside::devices())?.iter().map(describe).collect()
}
