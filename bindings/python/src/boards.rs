//! Python's squares, diagonals and lists of columns as the core's.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyFrozenSet, PyList, PySet, PyString, PyTuple};
use queenside::{Base, Diagonal, Square};

use crate::arguments::{self, each, natural, wrong_type};
use crate::errors::OrRaise;
use crate::guarded;

const INTEGERS: &str = "an iterable of integers";

/// Sets and mappings iterate, but not over the rows in order.
fn is_unordered(value: &Bound<'_, PyAny>) -> PyResult<bool> {
    if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        return Ok(false);
    }
    let is_instance = guarded::import(value.py(), "builtins", "isinstance")?;
    let mapping = guarded::import(value.py(), "collections.abc", "Mapping")?;
    Ok(value.is_instance_of::<PySet>()
        || value.is_instance_of::<PyFrozenSet>()
        || guarded::call(&is_instance, (value, mapping))?.is_truthy()?)
}

pub fn columns(value: &Bound<'_, PyAny>) -> PyResult<Vec<u32>> {
    const EXPECTED: &str = "a sequence of integers";
    if is_unordered(value)? {
        return Err(wrong_type(value, "columns", EXPECTED));
    }
    each(value, "columns", EXPECTED, |column| natural(column, "a column"))
}

/// Columns that count from `base`.
pub fn counted_from(mut columns: Vec<u32>, base: Base) -> PyResult<Vec<u32>> {
    if base == Base::One {
        let size = columns.len();
        if let Some(row) = columns.iter().position(|&at| at == 0 || at as usize > size) {
            return Err(PyValueError::new_err(format!(
                "the queen of row {} is off the {size} x {size} board, \
                 whose columns count from 1 to {size}",
                row + 1
            )));
        }
        columns.iter_mut().for_each(|column| *column -= 1);
    }
    Ok(columns)
}

/// The empty board that has a row for each of `columns`.
pub fn empty(columns: &[u32]) -> PyResult<queenside::Puzzle> {
    queenside::Puzzle::new(u32::try_from(columns.len()).unwrap_or(u32::MAX)).or_raise()
}

/// Each is a (row, column) pair, or a chess name on the board of `size`.
pub fn squares(value: &Bound<'_, PyAny>, name: &str, size: u32) -> PyResult<Vec<Square>> {
    let item = format!("each square in {name}");
    each(value, name, "an iterable of squares", |square| {
        if square.is_instance_of::<PyString>() {
            return Square::parse(&arguments::word(square, &item)?, size, Base::Zero).or_raise();
        }
        arguments::pair(square, &item, "a (row, column) pair", "a row or column").map(Square::from)
    })
}

pub fn sums(value: &Bound<'_, PyAny>) -> PyResult<Vec<Diagonal>> {
    each(value, "the excluded sums", INTEGERS, |sum| natural(sum, "a sum").map(Diagonal::Sum))
}

pub fn differences(value: &Bound<'_, PyAny>) -> PyResult<Vec<Diagonal>> {
    each(value, "the excluded differences", INTEGERS, |by| {
        arguments::signed(by, "a difference").map(Diagonal::Difference)
    })
}
