//! What a trace adds up to.

use std::fmt;

use serde::Serialize;

use super::{Event, Method};
use crate::runtime::getters;
use crate::runtime::names::named_enum;

named_enum! {
    /// How far a trace follows its search.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Until else "a trace cannot run until {:?}" {
        /// To the end.
        #[default]
        End = "end",
        /// To the first solution, or to the end if there is none.
        First = "first",
    }
}

/// The sums over the steps that a trace reported.
///
/// It displays and serialises as the last line of a trace, which says so if that was cut short.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "event", rename = "totals")]
pub struct Totals {
    steps: u64,
    squares_tried: u64,
    queens_placed: u64,
    solutions: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    deepest_call: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tallest_stack: Option<u32>,
    #[serde(rename = "cut_short")]
    pub(crate) is_cut_short: bool,
    /// This is the height of the call stack or of the explicit stack.
    #[serde(skip)]
    height: u32,
    #[serde(skip)]
    until: Until,
}

impl Totals {
    pub(crate) fn new(method: Method, until: Until) -> Self {
        let none = Self { until, ..Self::default() };
        match method {
            Method::Auto | Method::Recursive => Self { deepest_call: Some(0), ..none },
            Method::Stack => Self { tallest_stack: Some(0), ..none },
        }
    }

    #[inline]
    pub(crate) fn add(&mut self, event: Event) {
        self.steps += 1;
        self.squares_tried += u64::from(matches!(event, Event::Reject | Event::Place));
        match event {
            Event::Place => self.queens_placed += 1,
            Event::Solution => self.solutions += 1,
            Event::Reject | Event::Remove => {}
            Event::Call | Event::Push => {
                self.height += 1;
                if let Some(peak) = self.deepest_call.as_mut().or(self.tallest_stack.as_mut()) {
                    *peak = self.height.max(*peak);
                }
            }
            Event::Return | Event::Pop => self.height -= 1,
        }
    }

    getters! {
        /// The steps, of all kinds.
        steps: u64,
        /// The squares that were rejected or got a queen.
        squares_tried: u64,
        /// The `place` steps.
        queens_placed: u64,
        /// The solutions met. The puzzle may have more if the trace [was cut short](Self::is_cut_short).
        solutions: u64,
        /// The most calls under way at once, for the recursive method.
        deepest_call: Option<u32>,
        /// The most nodes on the stack at once, for the stack method.
        tallest_stack: Option<u32>,
        /// Whether the search had more steps to make when the limit, the first solution or the caller
        /// stopped it.
        is_cut_short: bool,
    }

    /// Whether the trace was to run until the first solution, and has met it.
    pub fn is_at_first_solution(&self) -> bool {
        self.until == Until::First && self.solutions > 0
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { steps, squares_tried: tried, queens_placed: placed, solutions, .. } = self;
        write!(f, "steps {steps}, squares tried {tried}, queens placed {placed}, ")?;
        write!(f, "solutions {solutions}")?;
        if let Some(depth) = self.deepest_call {
            write!(f, ", deepest call {depth}")?;
        }
        if let Some(height) = self.tallest_stack {
            write!(f, ", tallest stack {height}")?;
        }
        if self.is_at_first_solution() {
            f.write_str("; stopped at the first solution")?;
        } else if self.is_cut_short {
            f.write_str("; cut short by the step limit, before the end of the search")?;
        }
        Ok(())
    }
}
