//! Steps in words.

use std::fmt;

use crate::board::{Base, Diagonal, Reason, Square, Step};

/// A step, with rows and columns counted from a base.
pub(crate) struct Prose<'a>(pub &'a Step, pub Base);

impl fmt::Display for Prose<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (step, base) = (self.0, self.1 as u32);
        let shown = |square: Square| Square::new(square.row + base, square.column + base);
        write!(f, "{}", step.event())?;
        match (step.row(), step.column()) {
            (Some(row), Some(column)) => write!(f, " {}", shown(Square::new(row, column)))?,
            (Some(row), None) => write!(f, " row {}", row + base)?,
            (None, _) => {}
        }
        for column in step.solution().unwrap_or_default() {
            write!(f, " {}", column + base)?;
        }
        match step.reason() {
            None => Ok(()),
            Some(Reason::Queen(queen)) => write!(f, ": attacked by {}", shown(queen)),
            Some(Reason::Fixed(queen)) => {
                write!(f, ": attacked by the fixed queen {}", shown(queen))
            }
            Some(Reason::Blocked) => f.write_str(": blocked"),
            Some(Reason::Excluded(Diagonal::Sum(sum))) => {
                write!(f, ": on the excluded diagonal row + column = {}", sum + 2 * base)
            }
            Some(Reason::Excluded(Diagonal::Difference(difference))) => {
                write!(f, ": on the excluded diagonal row - column = {difference}")
            }
        }
    }
}

/// The step's line in the text format, without its indent: `reject (1, 0): attacked by (0, 0)`.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Prose(self, Base::Zero).fmt(f)
    }
}
