//! Too little memory is a `MemoryError`, where Rust would abort and pyo3 would panic.
//!
//! Large allocations are asked for in a way that may fail. Small ones cannot all be, and raising
//! the error takes some itself, so they fall back on a reserve. No job starts or goes on without it.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, Ordering};

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

const RESERVE_LAYOUT: Layout = Layout::new::<[u8; 4 << 20]>();

static RESERVE: AtomicPtr<u8> = AtomicPtr::new(null_mut());

#[global_allocator]
static ALLOCATOR: WithReserve = WithReserve;

struct WithReserve;

fn replace_reserve(new: *mut u8) {
    let old = RESERVE.swap(new, Ordering::AcqRel);
    if !old.is_null() {
        // SAFETY: it was allocated with this layout, and the swap made this thread its only owner.
        unsafe { System.dealloc(old, RESERVE_LAYOUT) }
    }
}

fn retried(allocate: impl Fn() -> *mut u8) -> *mut u8 {
    let block = allocate();
    if !block.is_null() {
        return block;
    }
    replace_reserve(null_mut());
    allocate()
}

// SAFETY: every block comes from the system's allocator, which changes nothing when it fails.
unsafe impl GlobalAlloc for WithReserve {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        retried(|| unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        retried(|| unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        retried(|| unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(block, layout) }
    }
}

pub fn exhausted<E>(_: E) -> PyErr {
    PyMemoryError::new_err("out of memory")
}

/// Takes the reserve again if it has been used, or fails.
pub fn require_reserve() -> PyResult<()> {
    if RESERVE.load(Ordering::Relaxed).is_null() {
        // SAFETY: the layout is not empty.
        let block = unsafe { System.alloc(RESERVE_LAYOUT) };
        if block.is_null() {
            return Err(exhausted(()));
        }
        replace_reserve(block);
    }
    Ok(())
}

/// Fails unless `items` of `bytes_each` can be had. This goes before those calls of the core that
/// return a whole document, and so cannot report a lack of memory themselves.
pub fn require_room(items: usize, bytes_each: usize) -> PyResult<()> {
    let room = with_capacity::<u8>(items.saturating_mul(bytes_each))?;
    drop(std::hint::black_box(room));
    require_reserve()
}

pub fn with_capacity<T>(length: usize) -> PyResult<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(length).map_err(exhausted)?;
    Ok(items)
}

pub fn copy<T: Copy>(items: &[T]) -> PyResult<Vec<T>> {
    let mut copy = with_capacity(items.len())?;
    copy.extend_from_slice(items);
    Ok(copy)
}

pub fn push<T>(items: &mut Vec<T>, item: T) -> PyResult<()> {
    items.try_reserve(1).map_err(exhausted)?;
    items.push(item);
    Ok(())
}
