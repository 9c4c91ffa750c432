//! A trace takes the steps of a textbook search from here.

use std::ops::ControlFlow;

use super::constraints::Constraints;
use super::stretch::{Position, QUEENS_BETWEEN_POLLS};
use crate::board::{Method, Step, Totals, Until};
use crate::runtime::{Cancel, Result};

const STEPS_BETWEEN_POLLS: u64 = 1024;

pub(crate) type OnStep<'a> = &'a mut dyn FnMut(&Step) -> Result<ControlFlow<()>>;

/// Runs a search and adds up its steps, as far as `until`, `limit` of them, a break or an error. The
/// steps themselves are made only for an `on_step`.
pub(crate) fn record(
    constraints: &Constraints,
    method: Method,
    (until, limit): (Until, Option<u64>),
    cancel: &Cancel,
    mut on_step: Option<OnStep>,
) -> Result<Totals> {
    let (mut position, mut totals) = (Position::default(), Totals::new(method, until));
    let mut flow = Ok(ControlFlow::Continue(()));
    while !position.is_end && !totals.is_cut_short {
        position.advance(constraints, method, QUEENS_BETWEEN_POLLS, |event, square, queens| {
            // A stretch always runs to its end, so its last steps may have to be dropped.
            totals.is_cut_short = !matches!(flow, Ok(ControlFlow::Continue(())))
                || limit == Some(totals.steps())
                || totals.is_at_first_solution();
            if totals.is_cut_short {
                return;
            }
            let is_due = totals.steps() % STEPS_BETWEEN_POLLS == 0 || cancel.has_fired();
            let polled = if is_due { cancel.poll() } else { Ok(()) };
            totals.add(event);
            flow = polled.and_then(|()| match &mut on_step {
                Some(on_step) => on_step(&constraints.step(event, square, queens)),
                None => Ok(ControlFlow::Continue(())),
            });
        });
    }
    flow.map(|_| totals)
}
