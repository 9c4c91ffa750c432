//! Listings and counts take the solutions of a textbook search from here.

use std::collections::VecDeque;

use super::constraints::Constraints;
use super::stretch::{Position, QUEENS_BETWEEN_POLLS};
use crate::board::{Event, Method};
use crate::runtime::{Cancel, Result};

/// The solutions of either method, on demand.
pub(crate) struct Textbook {
    constraints: Constraints,
    method: Method,
    position: Position,
    /// The last stretch met these solutions, and nobody has taken them yet.
    waiting: VecDeque<Vec<u32>>,
}

impl Textbook {
    pub fn new(constraints: Constraints, method: Method) -> Self {
        Self { constraints, method, position: Position::default(), waiting: VecDeque::new() }
    }

    /// Writes the next solution into `columns`, or returns false if there is none.
    pub fn advance(&mut self, columns: &mut [u32], cancel: &Cancel) -> Result<bool> {
        let Self { constraints, method, position, waiting } = self;
        while waiting.is_empty() && !position.is_end {
            position.advance(constraints, *method, QUEENS_BETWEEN_POLLS, |event, _, queens| {
                if event == Event::Solution {
                    waiting.push_back(queens.to_vec());
                }
            });
            // The poll comes last, so that a call which is cancelled has still made some headway.
            if !position.is_end {
                cancel.poll()?;
            }
        }
        Ok(waiting.pop_front().map(|solution| columns.copy_from_slice(&solution)).is_some())
    }
}
