//! One move of a textbook search.

use std::ffi::CStr;
use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Base, Diagonal, Square};
use crate::runtime::getters;

/// What a [`Step`] does. Both methods share the first four, and make them in the same order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A square is tried and found unsafe.
    Reject,
    /// A square is tried and gets a queen.
    Place,
    /// Every row has its queen.
    Solution,
    /// A queen is lifted.
    Remove,
    /// The recursive method enters a row.
    Call,
    /// The recursive method leaves a row.
    Return,
    /// The stack method pushes a node.
    Push,
    /// The stack method pops a node.
    Pop,
}

impl Event {
    /// The name in lower case, as a trace prints it.
    pub fn name(self) -> &'static str {
        self.c_name().to_str().expect("the names are ASCII")
    }

    /// The same name, ended by a NUL.
    pub fn c_name(self) -> &'static CStr {
        match self {
            Self::Reject => c"reject",
            Self::Place => c"place",
            Self::Solution => c"solution",
            Self::Remove => c"remove",
            Self::Call => c"call",
            Self::Return => c"return",
            Self::Push => c"push",
            Self::Pop => c"pop",
        }
    }

    /// Whether both methods make this event.
    pub fn is_shared(self) -> bool {
        matches!(self, Self::Reject | Self::Place | Self::Solution | Self::Remove)
    }
}

impl Serialize for Event {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Why a square was rejected. Where several reasons hold, a step gives the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The square is blocked.
    Blocked,
    /// The square lies on this excluded diagonal.
    Excluded(Diagonal),
    /// This fixed queen of the puzzle attacks it.
    Fixed(Square),
    /// This queen, placed by the search, attacks it. Of several, this is the nearest.
    Queen(Square),
}

impl Reason {
    /// The name in lower case, as a trace prints it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Blocked => "blocked",
            Self::Excluded(_) => "excluded",
            Self::Fixed(_) => "fixed",
            Self::Queen(_) => "queen",
        }
    }

    /// The queen responsible, if a queen is.
    pub fn queen(self) -> Option<Square> {
        match self {
            Self::Queen(queen) | Self::Fixed(queen) => Some(queen),
            Self::Blocked | Self::Excluded(_) => None,
        }
    }
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("reason", self.name())?;
        match self {
            Self::Blocked => Ok(()),
            Self::Excluded(Diagonal::Sum(sum)) => fields.serialize_entry("sum", sum),
            Self::Excluded(Diagonal::Difference(by)) => fields.serialize_entry("difference", by),
            Self::Fixed(at) | Self::Queen(at) => {
                fields.serialize_entry("queen", &[at.row, at.column])
            }
        }?;
        fields.end()
    }
}

/// One step of a trace. It serialises as its line in the `jsonl` format.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub struct Step {
    pub(crate) event: Event,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) row: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) column: Option<u32>,
    #[serde(rename = "columns", skip_serializing_if = "Option::is_none")]
    pub(crate) solution: Option<Box<[u32]>>,
    #[serde(flatten)]
    pub(crate) reason: Option<Reason>,
}

impl Step {
    getters! {
        /// What happens.
        event: Event,
        /// The row, for every event but a solution.
        row: Option<u32>,
        /// The column, for every event but a solution, a call and a return.
        column: Option<u32>,
        /// What is responsible, for a reject.
        reason: Option<Reason>,
    }

    /// How many queens stand above this step: its row, or N for a solution.
    pub fn depth(&self) -> u32 {
        self.row.unwrap_or_else(|| self.solution().unwrap_or_default().len() as u32)
    }

    /// The column of each row, for a solution.
    pub fn solution(&self) -> Option<&[u32]> {
        self.solution.as_deref()
    }

    /// The step as it is written, with rows and columns counted from `base`.
    pub(crate) fn counted_from(&self, base: Base) -> Self {
        let shift = |line: u32| line + base as u32;
        let shifted = |at: Square| Square::new(shift(at.row), shift(at.column));
        Self {
            event: self.event,
            row: self.row.map(shift),
            column: self.column.map(shift),
            solution: self.solution().map(|columns| columns.iter().copied().map(shift).collect()),
            reason: self.reason.map(|reason| match reason {
                Reason::Blocked | Reason::Excluded(Diagonal::Difference(_)) => reason,
                Reason::Excluded(Diagonal::Sum(sum)) => {
                    Reason::Excluded(Diagonal::Sum(sum + 2 * base as u32))
                }
                Reason::Fixed(queen) => Reason::Fixed(shifted(queen)),
                Reason::Queen(queen) => Reason::Queen(shifted(queen)),
            }),
        }
    }
}
