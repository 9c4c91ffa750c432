//! `queenside.attacking_pairs`.

use pyo3::buffer::{Element, PyUntypedBuffer};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use queenside::PairCounter;

use crate::call::Call;
use crate::{arguments, boards, memory};

fn count<'py, T>(py: Python<'py>, columns: &[T], size: u32) -> PyResult<Bound<'py, PyByteArray>>
where
    T: Copy + TryInto<usize> + Sync,
{
    let pairs = Call::run(py, |call| PairCounter::new(columns, size).cancel(&call.cancel).run())?;
    PyByteArray::new_with(py, size_of_val(&pairs[..]), |bytes| {
        let slots = bytes.as_chunks_mut().0.iter_mut();
        slots.zip(&pairs).for_each(|(slot, pairs)| *slot = pairs.to_ne_bytes());
        Ok(())
    })
}

/// `None` unless the buffer is an unbroken run of `T`.
#[allow(unsafe_code)]
fn count_in<'py, T: Element + TryInto<usize> + Sync>(
    py: Python<'py>,
    buffer: &PyUntypedBuffer,
    size: u32,
) -> Option<PyResult<Bound<'py, PyByteArray>>> {
    let columns = buffer.as_typed::<T>().ok()?.as_slice_ptr()?;
    // SAFETY: the buffer keeps the memory in place. As with NumPy's own functions, the caller must
    // not write to it from another thread meanwhile; a copy would take longer than the count.
    Some(count(py, unsafe { columns.as_ref() }, size))
}

/// The count of each board of `size` columns, as 64-bit integers. The buffer is in native order.
#[pyfunction]
pub fn pairs_in_buffer<'py>(
    flat: &Bound<'py, PyAny>,
    size: u32,
) -> PyResult<Bound<'py, PyByteArray>> {
    let (py, buffer) = (flat.py(), PyUntypedBuffer::get(flat)?);
    let types = [
        count_in::<i64>,
        count_in::<i32>,
        count_in::<i16>,
        count_in::<i8>,
        count_in::<u64>,
        count_in::<u32>,
        count_in::<u16>,
        count_in::<u8>,
    ];
    let counted = types.iter().find_map(|count| count(py, &buffer, size));
    counted.unwrap_or_else(|| Err(PyTypeError::new_err("boards must hold aligned integers")))
}

/// The same for any iterable of boards.
#[pyfunction]
pub fn pairs_in_lists<'py>(lists: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyByteArray>> {
    let (mut all, mut size) = (Vec::new(), None);
    let added = arguments::each(lists, "boards", "an iterable of boards", |board| {
        let columns = boards::columns(board)?;
        let (rows, first) = (columns.len(), *size.get_or_insert(columns.len()));
        if rows != first {
            let number = all.len() / first.max(1);
            let problem = format!("board {number} has {rows} rows, and the first has {first}");
            return Err(PyValueError::new_err(problem));
        }
        all.try_reserve(rows).map_err(memory::exhausted)?;
        all.extend(columns);
        Ok(())
    })?;
    match size {
        Some(size @ 1..) => count(lists.py(), &all, u32::try_from(size).unwrap_or(u32::MAX)),
        _ => PyByteArray::new_with(lists.py(), added.len() * size_of::<u64>(), |_| Ok(())),
    }
}
