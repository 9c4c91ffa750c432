//! Tuples of any length. Python builds them, since pyo3 panics when it lacks the memory.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyMemoryView, PyTuple};
use queenside::Square;

use crate::guarded;

pub type Tuple<'py> = Bound<'py, PyTuple>;

/// `tuple(items)`.
pub fn of<'py>(items: &Bound<'py, PyAny>) -> PyResult<Tuple<'py>> {
    Ok(items.py().get_type::<PyTuple>().call1((items,))?.cast_into()?)
}

/// A Python iterable of these integers.
fn view<'py>(
    py: Python<'py>,
    numbers: impl Iterator<Item = i32> + Clone,
) -> PyResult<Bound<'py, PyAny>> {
    let bytes = PyBytes::new_with(py, numbers.clone().count() * size_of::<i32>(), |bytes| {
        let slots = bytes.as_chunks_mut().0.iter_mut();
        slots.zip(numbers).for_each(|(slot, number)| *slot = number.to_ne_bytes());
        Ok(())
    })?;
    PyMemoryView::from(&bytes)?.call_method1("cast", ("i",))
}

/// The items, two at a time.
fn paired<'py>(items: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let items = items.try_iter()?;
    guarded::import(items.py(), "builtins", "zip")?.call1((&items, &items))
}

fn lines(square: &Square) -> [i32; 2] {
    [square.row as i32, square.column as i32]
}

pub fn integers(py: Python<'_>, numbers: impl Iterator<Item = i32> + Clone) -> PyResult<Tuple<'_>> {
    of(&view(py, numbers)?)
}

/// Each square is a (row, column) pair.
pub fn squares<'py>(py: Python<'py>, squares: &[Square]) -> PyResult<Tuple<'py>> {
    of(&paired(&view(py, squares.iter().flat_map(lines))?)?)
}

pub fn pairs_of_squares<'py>(py: Python<'py>, pairs: &[(Square, Square)]) -> PyResult<Tuple<'py>> {
    let numbers = pairs.iter().flat_map(|(one, other)| [one, other]).flat_map(lines);
    of(&paired(&paired(&view(py, numbers)?)?)?)
}
