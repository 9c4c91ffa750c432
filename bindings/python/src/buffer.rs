//! The buffer protocol, which CPython offers only as a C interface.
#![allow(unsafe_code)]

use std::ffi::c_int;
use std::ptr::null_mut;

use pyo3::ffi::{Py_buffer, Py_ssize_t, PyBUF_FORMAT, PyBUF_ND, PyBuffer_FillInfo};
use pyo3::prelude::*;

/// The column of each row, in a form that can be lent to C.
pub struct Columns {
    items: Box<[u32]>,
    /// A view points at its shape, so this must live as long as the items.
    length: Py_ssize_t,
}

impl Columns {
    pub fn new(items: Box<[u32]>) -> Self {
        Self { length: items.len() as Py_ssize_t, items }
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
        // SAFETY: the caller vouches for `view`. It takes a reference to `owner`, which keeps the
        // items and the shape alive, and a request for a writable view is refused.
        unsafe {
            if PyBuffer_FillInfo(view, owner.as_ptr(), start, bytes, 1, flags) != 0 {
                (*view).obj = null_mut();
                return Err(PyErr::fetch(owner.py()));
            }
            // That described bytes. The strides, if asked for, point at the item size.
            (*view).itemsize = size_of::<u32>() as Py_ssize_t;
            if flags & PyBUF_FORMAT != 0 {
                (*view).format = c"i".as_ptr().cast_mut();
            }
            if flags & PyBUF_ND != 0 {
                (*view).shape = (&raw const self.length).cast_mut();
            }
        }
        Ok(())
    }
}
