//! Python values as the core's types, with errors that name the argument.

use std::path::PathBuf;
use std::time::Duration;

use pyo3::exceptions::{PyMemoryError, PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyFrozenSet, PyInt, PyMapping, PySet, PyString};
use queenside::{Base, Method, Reader, Square};

use crate::call::check_signals_at;
use crate::errors::OrRaise;
use crate::puzzle::Puzzle;

pub fn wrong_type(value: &Bound<'_, PyAny>, name: &str, expected: &str) -> PyErr {
    match value.get_type().name() {
        Ok(found) => PyTypeError::new_err(format!("{name} must be {expected}, not {found}")),
        Err(error) => error,
    }
}

/// Restates a `TypeError` in terms of the argument, and lets any other exception through.
fn restate(error: PyErr, value: &Bound<'_, PyAny>, name: &str, expected: &str) -> PyErr {
    if error.is_instance_of::<PyTypeError>(value.py()) {
        return wrong_type(value, name, expected);
    }
    error
}

/// Anything with `__index__`, saturated. Not a bool: `threads=True` would quietly mean one thread.
fn saturated(value: &Bound<'_, PyAny>, name: &str, expected: &str) -> PyResult<i128> {
    if value.is_instance_of::<PyBool>() {
        return Err(wrong_type(value, name, expected));
    }
    integer(value, name, expected)
}

pub fn index(value: &Bound<'_, PyAny>) -> PyResult<i128> {
    integer(value, "an index", "an integer or a slice")
}

fn integer(value: &Bound<'_, PyAny>, name: &str, expected: &str) -> PyResult<i128> {
    match value.extract::<i64>() {
        Ok(small) => Ok(small.into()),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => {
            let large = value.py().get_type::<PyInt>().call1((value,))?;
            Ok(if large.lt(0)? { i128::MIN } else { large.extract().unwrap_or(i128::MAX) })
        }
        Err(error) => Err(restate(error, value, name, expected)),
    }
}

fn not_negative(value: i128, name: &str) -> PyResult<u64> {
    if value < 0 {
        return Err(PyValueError::new_err(format!("{name} must not be negative")));
    }
    Ok(u64::try_from(value).unwrap_or(u64::MAX))
}

/// Saturates, so that it is the core that names the limit.
pub fn natural(value: &Bound<'_, PyAny>, name: &str) -> PyResult<u64> {
    not_negative(saturated(value, name, "an integer")?, name)
}

/// A size, a row or a column. Saturates like [`natural`].
pub fn coordinate(value: &Bound<'_, PyAny>, name: &str) -> PyResult<u32> {
    Ok(u32::try_from(natural(value, name)?).unwrap_or(u32::MAX))
}

/// A number of things in memory. Saturates like [`natural`].
pub fn amount(value: &Bound<'_, PyAny>, name: &str) -> PyResult<usize> {
    Ok(usize::try_from(natural(value, name)?).unwrap_or(usize::MAX))
}

/// Saturates like [`natural`].
pub fn signed(value: &Bound<'_, PyAny>, name: &str) -> PyResult<i32> {
    Ok(saturated(value, name, "an integer")?.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
}

pub fn seed(value: &Bound<'_, PyAny>) -> PyResult<u64> {
    u64::try_from(saturated(value, "seed", "an integer")?)
        .map_err(|_| PyValueError::new_err("seed must be from 0 to 2**64 - 1"))
}

pub fn seconds(value: &Bound<'_, PyAny>, name: &str) -> PyResult<Duration> {
    let seconds: f64 =
        value.extract().map_err(|error| restate(error, value, name, "a number of seconds"))?;
    if seconds.is_nan() || seconds < 0.0 {
        return Err(PyValueError::new_err(format!("{name} must be 0 or more, not {seconds}")));
    }
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

pub fn flag(value: &Bound<'_, PyAny>, name: &str) -> PyResult<bool> {
    value.extract().map_err(|error| restate(error, value, name, "True or False"))
}

pub fn word(value: &Bound<'_, PyAny>, name: &str) -> PyResult<String> {
    value.extract().map_err(|error| restate(error, value, name, "a str"))
}

pub fn path(value: &Bound<'_, PyAny>, name: &str) -> PyResult<PathBuf> {
    value.extract().map_err(|error| restate(error, value, name, "a path"))
}

pub fn method(value: &Bound<'_, PyAny>) -> PyResult<Method> {
    word(value, "method")?.parse().or_raise()
}

/// A `Puzzle`, or the size of an empty board.
pub fn puzzle(value: &Bound<'_, PyAny>) -> PyResult<queenside::Puzzle> {
    if let Ok(puzzle) = value.cast::<Puzzle>() {
        return Ok(puzzle.get().0.clone());
    }
    let size = saturated(value, "puzzle", "an integer or a Puzzle")?;
    let size = not_negative(size, "the board size")?;
    queenside::Puzzle::new(u32::try_from(size).unwrap_or(u32::MAX)).or_raise()
}

/// Converts each item of an iterable, which may be very long.
pub fn each<T>(
    iterable: &Bound<'_, PyAny>,
    name: &str,
    expected: &str,
    convert: impl Fn(&Bound<'_, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    if iterable.is_instance_of::<PyString>() {
        return Err(wrong_type(iterable, name, expected));
    }
    let mut converted = Vec::new();
    for item in iterable.try_iter().map_err(|error| restate(error, iterable, name, expected))? {
        check_signals_at(iterable.py(), converted.len())?;
        converted
            .try_reserve(1)
            .map_err(|_| PyMemoryError::new_err(format!("out of memory while reading {name}")))?;
        converted.push(convert(&item?)?);
    }
    Ok(converted)
}

pub fn columns(value: &Bound<'_, PyAny>) -> PyResult<Vec<u32>> {
    const EXPECTED: &str = "a sequence of integers";
    // These iterate, but not over the rows' columns in order.
    if value.is_instance_of::<PySet>()
        || value.is_instance_of::<PyFrozenSet>()
        || value.is_instance_of::<PyMapping>()
    {
        return Err(wrong_type(value, "columns", EXPECTED));
    }
    each(value, "columns", EXPECTED, |column| coordinate(column, "a column"))
}

/// Each is a (row, column) pair, or a chess name on the board of `size`.
pub fn squares(value: &Bound<'_, PyAny>, name: &str, size: u32) -> PyResult<Vec<Square>> {
    let item = format!("each square in {name}");
    each(value, name, "an iterable of squares", |square| {
        if let Ok(text) = square.cast::<PyString>() {
            return Square::parse(text.to_str()?, size, Base::Zero).or_raise();
        }
        let line = |line: &Bound<'_, PyAny>| coordinate(line, "a row or column");
        match each(square, &item, "a (row, column) pair", line)?[..] {
            [row, column] => Ok(Square::new(row, column)),
            _ => Err(PyValueError::new_err(format!(
                "{item} must be a (row, column) pair, not {}",
                square.repr()?
            ))),
        }
    })
}

pub fn reader(
    base: Option<&Bound<'_, PyAny>>,
    star: Option<&Bound<'_, PyAny>>,
    diagonals: Option<&Bound<'_, PyAny>>,
) -> PyResult<Reader> {
    let mut reader = Reader::new();
    if let Some(base) = base {
        reader = reader.base(signed(base, "base")?.to_string().parse().or_raise()?);
    }
    if let Some(star) = star {
        reader = reader.star(word(star, "star")?.parse().or_raise()?);
    }
    if let Some(diagonals) = diagonals {
        reader = reader.diagonals(amount(diagonals, "diagonals")?);
    }
    Ok(reader)
}
