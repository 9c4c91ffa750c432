//! A position of both methods, with their totals so far, from which the playground can go on.

use serde_json::{Value, json};

use super::constraints::Constraints;
use super::stretch::Position;
use crate::board::{Event, Method, Totals, Until};
use crate::formats::trace::packed;

/// The stretch between two bookmarks has about this many of the steps that both methods make.
const SHARED_STEPS: usize = 2048;

#[derive(Clone)]
pub(super) struct Bookmark {
    pub position: Position,
    /// These are the recursion's totals, whose steps are the player's positions.
    pub totals: Totals,
    stack_totals: Totals,
}

impl Bookmark {
    pub fn first() -> Self {
        let [totals, stack_totals] =
            [Method::Recursive, Method::Stack].map(|method| Totals::new(method, Until::End));
        Self { position: Position::default(), totals, stack_totals }
    }

    /// Returns the bookmark at the end of the stretch that begins here. `on_solution` gets the
    /// recursion's totals, which include the solution, and its columns.
    pub fn next(
        &self,
        constraints: &Constraints,
        mut on_solution: impl FnMut(&Totals, &[u32]),
    ) -> Self {
        let (mut next, length) = (self.clone(), length(constraints));
        self.position.clone().advance(constraints, Method::Stack, length, |event, _, _| {
            next.stack_totals.add(event);
        });
        next.position.advance(constraints, Method::Recursive, length, |event, _, queens| {
            next.totals.add(event);
            if event == Event::Solution {
                on_solution(&next.totals, queens);
            }
        });
        next
    }

    /// Returns the stretch that begins here, as player/replay.js reads it.
    pub fn excerpt(&self, constraints: &Constraints) -> Value {
        let steps = |method| {
            let (mut position, mut steps) = (self.position.clone(), String::new());
            position.advance(constraints, method, length(constraints), |event, square, queens| {
                steps += &packed::step(&constraints.step(event, square, queens));
            });
            steps
        };
        json!({
            "start": {
                "queens": self.position.queens,
                "position": self.totals.steps(),
                "tried": self.totals.squares_tried(),
                "placed": self.totals.queens_placed(),
                "found": self.totals.solutions(),
                "deepest": self.totals.deepest_call(),
                "tallest": self.stack_totals.tallest_stack(),
            },
            "recursive": steps(Method::Recursive),
            "stack": steps(Method::Stack),
        })
    }
}

/// For each queen that is placed, a row of squares is tried and a queen is lifted.
fn length(constraints: &Constraints) -> usize {
    SHARED_STEPS / (constraints.size + 1)
}
