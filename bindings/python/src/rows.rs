//! The reader's options, and boards that Python holds as rows of cells, such as a matrix.

use std::fmt::{self, Display};

use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt, PyString};
use queenside::Reader;

use crate::arguments::{self, each};
use crate::call::Call;
use crate::options::{Given, Options};
use crate::{guarded, memory};

pub fn reader(options: &Options<'_>) -> PyResult<Reader> {
    Ok(Reader::new()
        .given(options.optional("base", arguments::base)?, Reader::base)
        .given(options.optional("star", arguments::choice)?, Reader::star)
        .given(options.optional("diagonals", arguments::amount)?, Reader::diagonals)
        .given(options.optional("queen_sign", arguments::sign)?, Reader::queen_sign)
        .given(options.optional("rules", arguments::choice)?, Reader::rules))
}

pub fn parse(text: &Bound<'_, PyAny>, reader: Reader) -> PyResult<queenside::Puzzle> {
    let (py, text) = (text.py(), arguments::text(text, "text")?);
    Call::run(py, |call| reader.cancel(&call.cancel).parse(text))
}

/// The reader takes a cell as it prints.
enum Cell {
    Number(i64),
    Text(Vec<u8>),
}

impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => f.write_str(&String::from_utf8_lossy(text)),
        }
    }
}

fn cell(value: &Bound<'_, PyAny>) -> PyResult<Cell> {
    if value.is_none() {
        return Ok(Cell::Text(Vec::new()));
    }
    if let Some(number) = value.cast_exact::<PyInt>().ok().and_then(|int| int.extract().ok()) {
        return Ok(Cell::Number(number));
    }
    // A solver's matrix holds 1.0 and -0.0.
    let float = value.cast::<PyFloat>().ok().map(|float| float.value());
    if let Some(whole) = float.filter(|&float| float as i64 as f64 == float) {
        return Ok(Cell::Number(whole as i64));
    }
    let text = guarded::call(&value.py().get_type::<PyString>(), (value,))?;
    memory::copy(arguments::text(&text, "a cell")?.as_bytes()).map(Cell::Text)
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
    Call::run(rows.py(), |call| reader.cancel(&call.cancel).parse_rows(&cells))
}
