//! The buffer protocol, which CPython offers only as a C interface.
#![allow(unsafe_code)]

use std::ffi::c_int;
use std::ptr::null_mut;

use pyo3::exceptions::PyBufferError;
use pyo3::ffi::{self, Py_buffer, Py_ssize_t, PyBuffer_FillInfo};
use pyo3::prelude::*;

const ITEM_SIZE: Py_ssize_t = size_of::<u32>() as Py_ssize_t;

/// The columns of one board or of many, in a form that can be lent to C.
pub struct Columns {
    items: Vec<u32>,
    /// A view points at its shape and strides, so these must live as long as the items.
    shape: [Py_ssize_t; 2],
    strides: [Py_ssize_t; 2],
    /// One board has only the last of the two dimensions.
    dimensions: usize,
}

impl Columns {
    pub fn new(items: Vec<u32>) -> Self {
        let size = items.len();
        Self { dimensions: 1, ..Self::table(items, 1, size) }
    }

    pub fn table(items: Vec<u32>, boards: usize, size: usize) -> Self {
        assert_eq!(items.len(), boards * size);
        let (boards, size) = (boards as Py_ssize_t, size as Py_ssize_t);
        Self { items, shape: [boards, size], strides: [size * ITEM_SIZE, ITEM_SIZE], dimensions: 2 }
    }

    pub fn get(&self) -> &[u32] {
        &self.items
    }

    /// Fills in a read-only view. The items are lent as signed, which every column fits, so that
    /// differences of columns do not wrap around in NumPy.
    ///
    /// # Safety
    ///
    /// `view` must be writable, and `self` must neither move nor change while `owner` lives.
    pub unsafe fn lend(
        &self,
        owner: &Bound<'_, PyAny>,
        view: *mut Py_buffer,
        flags: c_int,
    ) -> PyResult<()> {
        let start = self.items.as_ptr().cast_mut().cast();
        let bytes = size_of_val(self.get()) as Py_ssize_t;
        let wants = |feature| flags & feature == feature;
        let first = 2 - self.dimensions;
        // SAFETY: the caller vouches for `view`. It takes a reference to `owner`, which keeps the
        // items, shape and strides alive, and a request for a writable view is refused.
        unsafe {
            (*view).obj = null_mut();
            if wants(ffi::PyBUF_F_CONTIGUOUS) && self.shape.iter().all(|&length| length > 1) {
                return Err(PyBufferError::new_err("the boards are not in Fortran's order"));
            }
            if PyBuffer_FillInfo(view, owner.as_ptr(), start, bytes, 1, flags) != 0 {
                return Err(PyErr::fetch(owner.py()));
            }
            // That described bytes.
            (*view).itemsize = ITEM_SIZE;
            if wants(ffi::PyBUF_FORMAT) {
                (*view).format = c"i".as_ptr().cast_mut();
            }
            if wants(ffi::PyBUF_ND) {
                (*view).ndim = self.dimensions as c_int;
                (*view).shape = self.shape[first..].as_ptr().cast_mut();
            }
            if wants(ffi::PyBUF_STRIDES) {
                (*view).strides = self.strides[first..].as_ptr().cast_mut();
            }
        }
        Ok(())
    }
}
