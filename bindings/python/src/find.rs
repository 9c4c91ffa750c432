//! `queenside.find`.

use pyo3::prelude::*;
use queenside::Find;

use crate::call::Call;
use crate::options::{Given, Options};
use crate::puzzle::Puzzle;
use crate::solution::Solution;
use crate::{arguments, boards};

#[pyfunction]
pub fn find(puzzle: &Bound<'_, PyAny>, options: Options<'_>) -> PyResult<Option<Solution>> {
    let find = Find::new(boards::puzzle(puzzle)?)
        .given(options.optional("seed", arguments::seed)?, Find::seed)
        .given(options.timeout()?, Find::timeout);
    let found = Call::run(puzzle.py(), |call| find.cancel(&call.cancel).run())?;
    Ok(found.map(|found| Solution::found(found.into_columns(), Puzzle::given(puzzle))))
}
