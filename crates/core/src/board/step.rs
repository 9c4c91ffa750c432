//! One move of a textbook search.

use std::fmt;

use super::{Diagonal, Square};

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
        match self {
            Self::Reject => "reject",
            Self::Place => "place",
            Self::Solution => "solution",
            Self::Remove => "remove",
            Self::Call => "call",
            Self::Return => "return",
            Self::Push => "push",
            Self::Pop => "pop",
        }
    }

    /// Whether both methods make this event.
    pub fn is_shared(self) -> bool {
        matches!(self, Self::Reject | Self::Place | Self::Solution | Self::Remove)
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Why a square was rejected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// This queen, placed by the search, attacks it. Of several, this is the nearest.
    Queen(Square),
    /// This fixed queen of the puzzle attacks it.
    Fixed(Square),
    /// The square is blocked.
    Blocked,
    /// The square lies on this excluded diagonal.
    Excluded(Diagonal),
}

impl Reason {
    /// `queen`, `fixed`, `blocked` or `excluded`, as a trace prints it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Queen(_) => "queen",
            Self::Fixed(_) => "fixed",
            Self::Blocked => "blocked",
            Self::Excluded(_) => "excluded",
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

/// One step of a trace.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub(crate) event: Event,
    /// For a solution, this is N.
    pub(crate) row: u32,
    /// This is 0 where the event has no column.
    pub(crate) column: u32,
    pub(crate) reason: Option<Reason>,
    pub(crate) solution: Option<Box<[u32]>>,
}

impl Step {
    /// What happens.
    pub fn event(&self) -> Event {
        self.event
    }

    /// The row, for every event but a solution.
    pub fn row(&self) -> Option<u32> {
        (self.event != Event::Solution).then_some(self.row)
    }

    /// The column, for every event but a solution, a call and a return.
    pub fn column(&self) -> Option<u32> {
        let has_column = !matches!(self.event, Event::Solution | Event::Call | Event::Return);
        has_column.then_some(self.column)
    }

    /// How many queens stand above this step: its row, or N for a solution.
    pub fn depth(&self) -> u32 {
        self.row
    }

    /// What is responsible, for a reject.
    pub fn reason(&self) -> Option<Reason> {
        self.reason
    }

    /// The column of each row, for a solution.
    pub fn solution(&self) -> Option<&[u32]> {
        self.solution.as_deref()
    }
}
