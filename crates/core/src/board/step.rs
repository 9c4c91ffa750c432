//! One move of a textbook search.

use serde::{Serialize, Serializer};

use super::{Base, Diagonal, Square};
use crate::runtime::getters;
use crate::runtime::names::named_enum;

named_enum! {
    /// What a [`Step`] does. Both methods share the first four, and make them in the same order.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Event else "unknown event {:?}" {
        /// A square is tried and found unsafe.
        Reject = "reject",
        /// A square is tried and gets a queen.
        Place = "place",
        /// Every row has its queen.
        Solution = "solution",
        /// A queen is lifted.
        Remove = "remove",
        /// The recursive method enters a row.
        Call = "call",
        /// The recursive method leaves a row.
        Return = "return",
        /// The stack method pushes a node.
        Push = "push",
        /// The stack method pops a node.
        Pop = "pop",
    }
}

impl Event {
    /// Whether both methods make this event.
    pub fn is_shared(self) -> bool {
        matches!(self, Self::Reject | Self::Place | Self::Solution | Self::Remove)
    }
}

/// Why a square was rejected. Where several reasons hold, a step gives the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "reason", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Reason {
    /// The square is blocked.
    Blocked,
    /// The square lies on this excluded diagonal.
    Excluded(Diagonal),
    /// This fixed queen of the puzzle attacks it.
    Fixed(#[serde(serialize_with = "as_queen")] Square),
    /// This queen, placed by the search, attacks it. Of several, this is the nearest.
    Queen(#[serde(serialize_with = "as_queen")] Square),
}

impl Reason {
    /// The queen responsible, if a queen is.
    pub fn queen(self) -> Option<Square> {
        match self {
            Self::Queen(queen) | Self::Fixed(queen) => Some(queen),
            Self::Blocked | Self::Excluded(_) => None,
        }
    }
}

fn as_queen<S: Serializer>(queen: &Square, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map([("queen", queen)])
}

/// One step of a trace. It serialises as its line in the `jsonl` format.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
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
                Reason::Fixed(queen) => Reason::Fixed(queen.counted_from(base)),
                Reason::Queen(queen) => Reason::Queen(queen.counted_from(base)),
            }),
        }
    }
}
