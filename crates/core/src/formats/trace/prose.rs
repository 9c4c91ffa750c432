//! Steps in words.

use std::fmt;

use crate::board::{Diagonal, Reason, Square, Step};

/// The step's line in the text format, without its indent: `reject (1, 0): attacked by (0, 0)`.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.event())?;
        match (self.row(), self.column()) {
            (Some(row), Some(column)) => write!(f, " {}", Square::new(row, column))?,
            (Some(row), None) => write!(f, " row {row}")?,
            (None, _) => {}
        }
        for column in self.solution().unwrap_or_default() {
            write!(f, " {column}")?;
        }
        match self.reason() {
            None => Ok(()),
            Some(Reason::Blocked) => f.write_str(": blocked"),
            Some(Reason::Excluded(Diagonal::Sum(sum))) => {
                write!(f, ": on the excluded diagonal row + column = {sum}")
            }
            Some(Reason::Excluded(Diagonal::Difference(difference))) => {
                write!(f, ": on the excluded diagonal row - column = {difference}")
            }
            Some(Reason::Fixed(queen)) => write!(f, ": attacked by the fixed queen {queen}"),
            Some(Reason::Queen(queen)) => write!(f, ": attacked by {queen}"),
        }
    }
}
