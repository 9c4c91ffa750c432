//! The reader's options, and boards that Python holds as rows of cells, such as a matrix.

use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt, PyString};
use queenside::{Cell, Reader};

use crate::arguments::{self, each};
use crate::call::Call;
use crate::options::{Given, Options};
use crate::{guarded, memory};

pub fn reader(options: &Options<'_>) -> PyResult<Reader> {
    Ok(Reader::new()
        .given(options.optional("base", arguments::base)?, Reader::base)
        .given(options.optional("star", arguments::choice)?, Reader::star)
        .given(options.optional("diagonals", arguments::natural)?, Reader::diagonals)
        .given(options.optional("queen_sign", arguments::sign)?, Reader::queen_sign)
        .given(options.optional("rules", arguments::choice)?, Reader::rules))
}

pub fn parse(text: &Bound<'_, PyAny>, reader: Reader) -> PyResult<queenside::Puzzle> {
    let (py, text) = (text.py(), arguments::text(text, "text")?);
    Call::run(py, |call| reader.cancel(&call.cancel).parse(text))
}

fn cell(value: &Bound<'_, PyAny>) -> PyResult<Cell> {
    const EXPECTED: &str = "a str, a whole number or None";
    if value.is_none() {
        return Ok(Cell::Empty);
    } else if value.is_instance_of::<PyString>() {
        let bytes = memory::copy(arguments::text(value, "a cell")?.as_bytes())?;
        return Ok(String::from_utf8(bytes).map_or(Cell::Empty, Cell::Text));
    } else if !value.is_instance_of::<PyInt>() && !value.get_type().hasattr("__index__")? {
        // A solver's matrix holds 1.0 and -0.0, and NumPy's truth values have no index.
        let real = guarded::call(&value.py().get_type::<PyFloat>(), (value,));
        if let Some(whole) =
            real.and_then(|it| it.extract::<f64>()).ok().filter(|it| it.fract() == 0.0)
        {
            return Ok(Cell::Number(whole as i128));
        }
    }
    arguments::integer(value, "a cell", EXPECTED).map(Cell::Number)
}

pub fn read(rows: &Bound<'_, PyAny>, name: &str, reader: Reader) -> PyResult<queenside::Puzzle> {
    let row_name = format!("each row of {name}");
    let cells = each(rows, name, "an iterable of rows", |row| {
        if row.is_instance_of::<PyString>() {
            let mut cells = Vec::new();
            return memory::push(&mut cells, cell(row)?).map(|()| cells);
        }
        each(row, &row_name, "a str or an iterable of cells", cell)
    })?;
    Call::run(rows.py(), |call| reader.cancel(&call.cancel).parse_rows(cells))
}
