//! Boards that Python holds as rows of cells, such as a matrix or a list of strings.

use std::fmt::{self, Display};

use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt, PyString};
use queenside::Reader;

use crate::arguments::{self, each};
use crate::call::Call;
use crate::puzzle::{Given, Puzzle};
use crate::{boards, guarded, memory};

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
        memory::require_reserve()?;
        if row.is_instance_of::<PyString>() {
            return Ok(vec![cell(row)?]);
        }
        each(row, &row_name, "a str or an iterable of cells", cell)
    })?;
    Call::run(rows.py(), |call| reader.cancel(&call.cancel).parse_rows(&cells))
}

/// A board for `check`, from its rows or from a text of several lines.
#[pyfunction]
pub fn read_board(
    board: &Bound<'_, PyAny>,
    base: Given<'_, '_>,
    star: Given<'_, '_>,
    queen_sign: Given<'_, '_>,
    rules: Given<'_, '_>,
) -> PyResult<Puzzle> {
    let reader = boards::reader(base, star, None, queen_sign, rules)?.for_check();
    if board.is_instance_of::<PyString>() {
        let text = arguments::text(board, "the board")?;
        return Call::run(board.py(), |call| reader.cancel(&call.cancel).parse(text)).map(Puzzle);
    }
    read(board, "the board", reader).map(Puzzle)
}
