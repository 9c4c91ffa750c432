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
    let (board, timeout) = (boards::puzzle(puzzle)?, options.timeout()?);
    let seed = options.optional("seed", arguments::seed)?;
    let found = Call::run(puzzle.py(), |call| {
        Find::new(board)
            .given(seed, Find::seed)
            .given(timeout, Find::timeout)
            .cancel(&call.cancel)
            .run()
    })?;
    Ok(found.map(|found| Solution::found(found.into_columns(), Puzzle::given(puzzle))))
}
