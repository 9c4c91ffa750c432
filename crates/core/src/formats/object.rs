//! A puzzle as one object of named fields, whose squares count from 0.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::board::{Diagonal, Puzzle, Rules, Square};
use crate::runtime::{Result, memory};

/// The fields that are empty or classic are left out.
#[derive(Serialize)]
pub(super) struct PuzzleObject {
    pub n: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regions: Option<Vec<Vec<u32>>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub queens: Vec<(u32, u32)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub blocks: Vec<(u32, u32)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub diags: Vec<(u32, u32)>,
}

impl PuzzleObject {
    pub fn new(puzzle: &Puzzle) -> Result<Self> {
        let (size, rules, excluded) = (puzzle.size(), puzzle.rules(), puzzle.excluded());
        let pairs = |squares: &[Square]| {
            memory::collect(squares.len(), squares.iter().map(|at| (at.row, at.column)))
        };
        let regions = puzzle.regions().chunks(size.max(1) as usize).map(Vec::from);
        Ok(Self {
            n: size,
            rules: (rules != Rules::Classic).then(|| rules.to_string()),
            regions: (rules == Rules::Regions).then(|| regions.collect()),
            queens: pairs(puzzle.queens())?,
            blocks: pairs(puzzle.blocked())?,
            diags: memory::collect(excluded.len(), excluded.iter().map(|&at| numbered(at, size)))?,
        })
    }

    /// Writes JSON on one line.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        Ok(self.serialize(&mut Serializer::with_formatter(out, Spaced))?)
    }

    pub fn to_json(&self) -> String {
        let mut json = Vec::new();
        self.write(&mut json).expect("writing to memory cannot fail");
        String::from_utf8(json).expect("JSON is UTF-8")
    }
}

/// A space follows each comma and colon, as in the `json` format's lists of columns.
struct Spaced;

impl Formatter for Spaced {
    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(if first { b"" } else { b", " })
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.begin_array_value(out, first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }
}

/// CSPLib writes `[k, 1]` for row + column = k, and `[k, 0]` for row - column = k - (n - 1).
pub(super) fn numbered(diagonal: Diagonal, size: u32) -> (u32, u32) {
    match diagonal {
        Diagonal::Sum(sum) => (sum, 1),
        Diagonal::Difference(difference) => ((size - 1).wrapping_add_signed(difference), 0),
    }
}

/// Undoes [`numbered`].
pub(super) fn diagonal((index, direction): (u32, u32), size: u32) -> Option<Diagonal> {
    match direction {
        _ if index >= (2 * size).saturating_sub(1) => None,
        0 => Some(Diagonal::Difference(index as i32 - (size as i32 - 1))),
        _ => (direction == 1).then_some(Diagonal::Sum(index)),
    }
}
