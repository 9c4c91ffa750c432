//! Allocations whose size a user controls: too little memory is an error, not an abort.

use super::{Error, ErrorKind, Result};

/// Makes room for `more` further items.
#[inline]
pub(crate) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    if more <= items.capacity() - items.len() { Ok(()) } else { enlarge(items, more) }
}

#[cold]
fn enlarge<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    items.try_reserve(more).map_err(|_| exhausted::<T>(items.len().saturating_add(more)))
}

/// Collects up to `most` items.
pub(crate) fn collect<T>(most: usize, items: impl Iterator<Item = T>) -> Result<Vec<T>> {
    let mut all = Vec::new();
    reserve(&mut all, most)?;
    all.extend(items.take(most));
    Ok(all)
}

/// The error for a refused allocation of `length` items.
pub(crate) fn exhausted<T>(length: usize) -> Error {
    let bytes = length.saturating_mul(size_of::<T>());
    let message = format!("out of memory: could not allocate {} MB", bytes.div_ceil(1_000_000));
    Error::new(ErrorKind::OutOfMemory, message)
}

/// `vec![value; length]`.
pub(crate) fn filled<T: Clone>(value: T, length: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    reserve(&mut items, length)?;
    items.resize(length, value);
    Ok(items)
}

/// `items.push(item)`.
pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    reserve(items, 1)?;
    items.push(item);
    Ok(())
}

/// `items.resize(length, value)`, unless that would shorten them.
pub(crate) fn grow<T: Clone>(items: &mut Vec<T>, value: T, length: usize) -> Result<()> {
    if length > items.len() {
        reserve(items, length - items.len())?;
        items.resize(length, value);
    }
    Ok(())
}
