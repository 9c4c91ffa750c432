//! Arrays that may run to gigabytes.

use std::ops::{Deref, DerefMut};
use std::thread;

/// The system takes about a tenth of a second to take back each gigabyte, and a call may hold
/// a dozen tables.
const SLOW_TO_FREE: usize = 100_000_000;
const BYTES_PER_RELEASE: usize = 1 << 23;

/// A `Vec` that is quick to drop at any size, so that a stopped call returns at once.
pub(crate) struct Table<T: Send + 'static>(pub Vec<T>);

impl<T: Send> Table<T> {
    pub fn into_vec(mut self) -> Vec<T> {
        std::mem::take(&mut self.0)
    }
}

impl<T: Send> Drop for Table<T> {
    fn drop(&mut self) {
        if size_of_val(self.0.as_slice()) < SLOW_TO_FREE {
            return;
        }
        let mut items = std::mem::take(&mut self.0);
        // If no thread can be had, dropping the closure frees the items here instead.
        let _ = thread::Builder::new().spawn(move || {
            // In pieces, since the process can map no memory while a release is under way.
            while !items.is_empty() {
                items.truncate(items.len().saturating_sub(BYTES_PER_RELEASE / size_of::<T>()));
                items.shrink_to_fit();
            }
        });
    }
}

impl<T: Send> Deref for Table<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T: Send> DerefMut for Table<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}
