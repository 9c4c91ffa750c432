//! `queenside.find`.

use pyo3::prelude::*;
use queenside::Find;

use crate::arguments;
use crate::call::Call;
use crate::puzzle::Puzzle;
use crate::solution::Solution;

#[pyfunction]
pub fn find(
    puzzle: &Bound<'_, PyAny>,
    seed: Option<&Bound<'_, PyAny>>,
    timeout: Option<&Bound<'_, PyAny>>,
) -> PyResult<Option<Solution>> {
    let mut find = Find::new(arguments::puzzle(puzzle)?);
    if let Some(seed) = seed {
        find = find.seed(arguments::seed(seed)?);
    }
    if let Some(timeout) = timeout {
        find = find.timeout(arguments::seconds(timeout, "timeout")?);
    }
    let found = Call::run(puzzle.py(), |call| find.cancel(&call.cancel).run())?;
    Ok(found.map(|found| Solution::found(found.into_columns().into(), Puzzle::given(puzzle))))
}
