//! A trace takes the steps of a textbook search from here.

use std::ops::ControlFlow;

use super::constraints::Constraints;
use super::stretch::{Position, QUEENS_BETWEEN_POLLS};
use crate::board::{Method, Step, Totals};
use crate::runtime::{Cancel, Result};

const STEPS_BETWEEN_POLLS: u64 = 1024;

/// Runs a search and hands over its steps, until `limit` of them, a break or an error.
pub(crate) fn record(
    constraints: &Constraints,
    method: Method,
    limit: Option<u64>,
    cancel: &Cancel,
    on_step: &mut dyn FnMut(&Step) -> Result<ControlFlow<()>>,
) -> Result<Totals> {
    let (mut position, mut totals) = (Position::default(), Totals::new(method));
    let mut flow = Ok(ControlFlow::Continue(()));
    while !position.is_end && !totals.cut_short {
        position.advance(constraints, method, QUEENS_BETWEEN_POLLS, |event, square, queens| {
            // A stretch always runs to its end, so its last steps may have to be dropped.
            totals.cut_short =
                !matches!(flow, Ok(ControlFlow::Continue(()))) || limit == Some(totals.steps());
            if totals.cut_short {
                return;
            }
            let is_due = totals.steps() % STEPS_BETWEEN_POLLS == 0 || cancel.has_fired();
            let polled = if is_due { cancel.poll() } else { Ok(()) };
            totals.add(event);
            flow = polled.and_then(|()| on_step(&constraints.step(event, square, queens)));
        });
    }
    flow.map(|_| totals)
}
