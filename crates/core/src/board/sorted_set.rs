//! Sets that are kept as sorted vectors, and shared between the clones of a puzzle.

use std::sync::Arc;

use crate::runtime::{Result, memory};

/// Adds `more` to a set, which is copied first if it is shared.
pub(super) fn add<T: Ord + Copy>(
    set: &mut Arc<Vec<T>>,
    more: impl Iterator<Item = Result<T>>,
) -> Result<()> {
    if Arc::get_mut(set).is_none() {
        // `make_mut` would copy too, but abort if memory ran out.
        *set = Arc::new(memory::collect(set.len(), set.iter().copied())?);
    }
    let set = Arc::make_mut(set);
    let known = set.len();
    for item in more {
        memory::push(set, item?)?;
    }
    // Adding in order, or one item at a time, does not sort the whole set again.
    if set[known.saturating_sub(1)..].is_sorted_by(|a, b| a < b) {
        return Ok(());
    }
    if let [item] = set[known..] {
        match set[..known].binary_search(&item) {
            Ok(_) => set.truncate(known),
            Err(index) => set[index..].rotate_right(1),
        }
    } else {
        set.sort_unstable();
        set.dedup();
    }
    Ok(())
}
