//! Calls that may run Python code, which must all go through here.
//!
//! Before 3.14, an interpreter that is exiting ends a daemon thread by unwinding its stack from
//! wherever it next asks for the GIL. Unwinding into Rust through a plain C call aborts the
//! process. These calls park the thread instead, as Python 3.14 does itself.
#![allow(unsafe_code)]

use std::hint::black_box;
use std::{mem, thread};

use pyo3::ffi::{self, PyObject};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

type Object = *mut PyObject;
type Unary = unsafe extern "C" fn(Object) -> Object;
type Binary = unsafe extern "C" fn(Object, Object) -> Object;

struct ParkOnUnwind;

impl Drop for ParkOnUnwind {
    fn drop(&mut self) {
        loop {
            thread::park();
        }
    }
}

fn parking<'py>(
    py: Python<'py>,
    call: impl FnOnce() -> Object,
) -> PyResult<Option<Bound<'py, PyAny>>> {
    let guard = ParkOnUnwind;
    let result = call();
    mem::forget(guard);
    // SAFETY: each function in this file returns a new reference or null.
    match unsafe { Bound::from_owned_ptr_or_opt(py, result) } {
        None => PyErr::take(py).map_or(Ok(None), Err),
        some => Ok(some),
    }
}

fn unary<'py>(function: Unary, value: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
    // SAFETY: the two ABIs differ only in unwinding, and `black_box` keeps the compiler from
    // assuming that there is none. The thread is attached, and the value is alive.
    parking(value.py(), || unsafe {
        let function: unsafe extern "C-unwind" fn(Object) -> Object =
            mem::transmute::<Unary, _>(black_box(function));
        function(value.as_ptr())
    })
}

fn present<T>(py: Python<'_>, result: Option<T>) -> PyResult<T> {
    result.ok_or_else(|| PyErr::fetch(py))
}

/// `function(*arguments)`.
pub fn call<'py>(
    function: &Bound<'py, PyAny>,
    arguments: impl IntoPyObject<'py, Output = Bound<'py, PyTuple>, Error: Into<PyErr>>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = function.py();
    let arguments = arguments.into_pyobject(py).map_err(Into::into)?;
    // SAFETY: as in `unary`, and the arguments are a tuple.
    let result = parking(py, || unsafe {
        let call_object: unsafe extern "C-unwind" fn(Object, Object) -> Object =
            mem::transmute::<Binary, _>(black_box(ffi::PyObject_CallObject));
        call_object(function.as_ptr(), arguments.as_ptr())
    });
    present(py, result?)
}

/// `from module import name`.
pub fn import<'py>(py: Python<'py>, module: &str, name: &str) -> PyResult<Bound<'py, PyAny>> {
    present(py, unary(ffi::PyImport_Import, &PyString::new(py, module))?)?.getattr(name)
}

/// `operator.index(value)`.
pub fn index<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    present(value.py(), unary(ffi::PyNumber_Index, value)?)
}

/// The items of an iterable.
pub fn items<'py>(
    iterable: &Bound<'py, PyAny>,
) -> PyResult<impl Iterator<Item = PyResult<Bound<'py, PyAny>>> + use<'py>> {
    let iterator = present(iterable.py(), unary(ffi::PyObject_GetIter, iterable)?)?;
    Ok(std::iter::from_fn(move || unary(ffi::PyIter_Next, &iterator).transpose()))
}
