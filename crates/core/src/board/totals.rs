//! What a trace adds up to.

use std::fmt;

use super::{Event, Method};

/// The sums over the steps that a trace reported.
///
/// It displays as one line, which says so if the trace was cut short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Totals {
    method: Method,
    steps: u64,
    rejected: u64,
    placed: u64,
    solutions: u64,
    /// This is the height of the call stack or of the explicit stack.
    height: u32,
    greatest_height: u32,
    pub(crate) is_cut_short: bool,
}

impl Totals {
    pub(crate) fn new(method: Method) -> Self {
        Self {
            method,
            steps: 0,
            rejected: 0,
            placed: 0,
            solutions: 0,
            height: 0,
            greatest_height: 0,
            is_cut_short: false,
        }
    }

    pub(crate) fn add(&mut self, event: Event) {
        self.steps += 1;
        match event {
            Event::Reject => self.rejected += 1,
            Event::Place => self.placed += 1,
            Event::Solution => self.solutions += 1,
            Event::Remove => {}
            Event::Call | Event::Push => self.height += 1,
            Event::Return | Event::Pop => self.height -= 1,
        }
        self.greatest_height = self.greatest_height.max(self.height);
    }

    /// The steps, of all kinds.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The squares that were rejected or got a queen.
    pub fn squares_tried(&self) -> u64 {
        self.rejected + self.placed
    }

    /// The `place` steps.
    pub fn queens_placed(&self) -> u64 {
        self.placed
    }

    /// The solutions met. The puzzle may have more if the trace [was cut short](Self::is_cut_short).
    pub fn solutions(&self) -> u64 {
        self.solutions
    }

    /// The most calls under way at once, for the recursive method.
    pub fn deepest_call(&self) -> Option<u32> {
        (self.method == Method::Recursive).then_some(self.greatest_height)
    }

    /// The most nodes on the stack at once, for the stack method.
    pub fn tallest_stack(&self) -> Option<u32> {
        (self.method == Method::Stack).then_some(self.greatest_height)
    }

    /// Whether the search had more steps to make when the limit or the caller stopped it.
    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { steps, placed, solutions, greatest_height, .. } = self;
        let tried = self.squares_tried();
        let peak = if self.method == Method::Stack { "tallest stack" } else { "deepest call" };
        write!(f, "steps {steps}, squares tried {tried}, queens placed {placed}, ")?;
        write!(f, "solutions {solutions}, {peak} {greatest_height}")?;
        if self.is_cut_short {
            f.write_str("; cut short by the step limit, before the end of the search")?;
        }
        Ok(())
    }
}
