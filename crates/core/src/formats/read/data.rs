//! Boards that come as data: a caller's rows of cells, and JSON's.

use super::cells::{filled, sign};
use super::regions;
use super::signs::{self, Signs};
use super::source::{Source, quoted};
use crate::board::Puzzle;
use crate::runtime::{Result, memory};

/// One square of the rows that [`Reader::parse_rows`](super::Reader::parse_rows) takes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// An empty square.
    Empty,
    /// 0 for an empty square and 1 for a queen, or the name of a region.
    Number(i128),
    /// A sign or the name of a region. Alone in its row, it is the whole row.
    Text(String),
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        if text.is_empty() { Self::Empty } else { Self::Text(text.into()) }
    }
}

impl From<i32> for Cell {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

type Rows = Vec<Vec<Cell>>;

/// Rows with their places, and with each that is one string parted into its cells.
fn placed(source: &Source<'_>, at: usize, rows: Rows) -> impl Iterator<Item = (usize, Vec<Cell>)> {
    let (has_several, has_text) = (rows.len() > 1, !source.text.is_empty());
    rows.into_iter().enumerate().map(move |(index, row)| {
        let row = match &row[..] {
            [Cell::Text(text)] if has_several => filled(text).map(Cell::from).collect(),
            _ => row,
        };
        (if has_text { at } else { index }, row)
    })
}

pub(super) fn regions(source: &Source<'_>, at: usize, rows: Rows) -> Result<Puzzle> {
    regions::board(source, &placed(source, at, rows).collect::<Vec<_>>(), at)
}

pub(super) fn grid(source: &Source<'_>, at: usize, rows: Rows) -> Result<Puzzle> {
    let mut lines = Vec::new();
    for (at, row) in placed(source, at, rows) {
        source.tick(row.len())?;
        let refusal = |cell: &str| source.error(at, format!("{} is not a square", quoted(cell)));
        let signs = row.iter().map(|cell| match cell {
            Cell::Empty => Ok(' '),
            Cell::Number(number @ 0..=9) => Ok(char::from(b'0' + *number as u8)),
            Cell::Number(number) => Err(refusal(&number.to_string())),
            Cell::Text(text) => sign(text).ok_or_else(|| refusal(text)),
        });
        memory::push(&mut lines, Signs { at, signs: signs.collect::<Result<String>>()?.into() })?;
    }
    let width = signs::width(source, lines.iter().map(|line| (line.at, line.len())))?;
    match lines.last().filter(|_| width != lines.len()) {
        Some(last) => Err(signs::not_square(source, last.at, lines.len(), width)),
        None => signs::board(source, &lines.iter().collect::<Vec<_>>()),
    }
}
