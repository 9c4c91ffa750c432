//! `queenside.attacking_pairs`.

use pyo3::buffer::{Element, PyUntypedBuffer};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::types::PyByteArray;
use queenside::PairCounter;

use crate::options::{Answer, Options, Verbs};
use crate::{arguments, boards, memory};

pub const VERBS: Verbs = &[("pairs_in_buffer", in_buffer), ("pairs_in_lists", in_lists)];

fn count<'py, T>(options: &Options<'py>, columns: &[T], size: u32) -> Answer<'py>
where
    T: Copy + TryInto<usize> + Sync,
{
    let pairs = options.run(|control| PairCounter::new(columns, size).control(control).run())?;
    let counts = PyByteArray::new_with(options.py(), size_of_val(&pairs[..]), |bytes| {
        let slots = bytes.as_chunks_mut().0.iter_mut();
        slots.zip(&pairs).for_each(|(slot, pairs)| *slot = pairs.to_ne_bytes());
        Ok(())
    });
    options.answer(counts?)
}

/// `None` unless the buffer is an unbroken run of `T`.
#[allow(unsafe_code)]
fn count_in<'py, T: Element + TryInto<usize> + Sync>(
    options: &Options<'py>,
    buffer: &PyUntypedBuffer,
    size: u32,
) -> Option<Answer<'py>> {
    let columns = buffer.as_typed::<T>().ok()?.as_slice_ptr()?;
    // SAFETY: the buffer keeps the memory in place. As with NumPy's own functions, the caller must
    // not write to it from another thread meanwhile; a copy would take longer than the count.
    Some(count(options, unsafe { columns.as_ref() }, size))
}

/// The count of each board of `size` columns, as 64-bit integers. The buffer is in native order.
fn in_buffer<'py>(options: &Options<'py>) -> Answer<'py> {
    let buffer = PyUntypedBuffer::get(&options.value("flat")?)?;
    let size = options.get("size", arguments::natural)?;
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
    let counted = types.iter().find_map(|count| count(options, &buffer, size));
    counted.unwrap_or_else(|| Err(PyTypeError::new_err("boards must hold aligned integers")))
}

/// The same for any iterable of boards.
fn in_lists<'py>(options: &Options<'py>) -> Answer<'py> {
    let (lists, mut all, mut size) = (options.value("boards")?, Vec::new(), None);
    let added = arguments::each(&lists, "boards", "an iterable of boards", |board| {
        let columns = boards::columns(board)?;
        let (rows, first) = (columns.len(), *size.get_or_insert(columns.len()));
        if rows != first {
            let number = all.len() / first.max(1);
            let problem = format!("board {number} has {rows} rows, and the first has {first}");
            return Err(PyValueError::new_err(problem));
        }
        memory::extend(&mut all, &columns)
    })?;
    match size {
        Some(size @ 1..) => count(options, &all, u32::try_from(size).unwrap_or(u32::MAX)),
        _ => options.answer(PyByteArray::new_with(lists.py(), added.len() * 8, |_| Ok(()))?),
    }
}
