//! Allocations that grow with the job. Too little memory is a `MemoryError`, where Rust would abort.

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

/// It has no message, since one would need memory too.
pub fn exhausted<E>(_: E) -> PyErr {
    PyMemoryError::new_err(())
}

pub fn push<T>(items: &mut Vec<T>, item: T) -> PyResult<()> {
    items.try_reserve(1).map_err(exhausted).map(|()| items.push(item))
}

pub fn extend<T: Copy>(items: &mut Vec<T>, more: &[T]) -> PyResult<()> {
    items.try_reserve(more.len()).map_err(exhausted).map(|()| items.extend_from_slice(more))
}

pub fn copy<T: Copy>(items: &[T]) -> PyResult<Vec<T>> {
    let mut copy = Vec::new();
    extend(&mut copy, items).map(|()| copy)
}
