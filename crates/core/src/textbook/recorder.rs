//! A trace is made by an observer that turns what a search does into steps.

use std::ops::ControlFlow;

use super::constraints::Constraints;
use super::observer::Observer;
use super::resumable::Resumable;
use crate::board::{Event, Method, Reason, Square, Step, Totals};
use crate::runtime::{Cancel, Result};

const STEPS_BETWEEN_POLLS: u64 = 1024;

/// Runs a search and hands over its steps, until `limit` of them or a break.
pub(crate) fn record(
    constraints: &Constraints,
    method: Method,
    limit: Option<u64>,
    cancel: &Cancel,
    on_step: &mut dyn FnMut(&Step) -> ControlFlow<()>,
) -> Result<Totals> {
    let mut recorder = Recorder {
        constraints,
        limit: limit.unwrap_or(u64::MAX),
        cancel,
        on_step,
        queens: Vec::new(),
        totals: Totals::new(method),
    };
    let _ = Resumable::new(constraints, method).run(&mut recorder);
    if recorder.totals.is_cut_short && cancel.has_fired() {
        cancel.poll()?;
    }
    Ok(recorder.totals)
}

struct Recorder<'a> {
    constraints: &'a Constraints,
    limit: u64,
    cancel: &'a Cancel,
    on_step: &'a mut dyn FnMut(&Step) -> ControlFlow<()>,
    /// These queens are on the board just now, from the top row down.
    queens: Vec<Square>,
    totals: Totals,
}

impl Recorder<'_> {
    /// A search can stop only between rows, so its last few steps may have to be dropped here.
    fn report(&mut self, step: &Step) {
        let steps = self.totals.steps();
        let is_cancelled = match steps % STEPS_BETWEEN_POLLS {
            0 => self.cancel.is_cancelled(),
            _ => self.cancel.has_fired(),
        };
        self.totals.is_cut_short |= steps == self.limit || is_cancelled;
        if !self.totals.is_cut_short {
            self.totals.add(step.event);
            if (self.on_step)(step).is_break() {
                self.limit = steps + 1;
            }
        }
    }
}

/// Makes a step of what a search has done, and keeps `queens` as they stand on the board.
pub(super) fn step_on_board(
    constraints: &Constraints,
    queens: &mut Vec<Square>,
    event: Event,
    row: usize,
    column: usize,
) -> Step {
    let square = Square::new(row as u32, column as u32);
    let mut reason = None;
    match event {
        // The searches ask only whether a square is safe. This works out why it is not.
        Event::Reject => {
            let attacks = |queen: &&Square| constraints.attacks().between(**queen, square);
            reason = (constraints.reason(row, column))
                .or_else(|| queens.iter().rev().find(attacks).copied().map(Reason::Queen));
        }
        Event::Place => queens.push(square),
        Event::Remove => queens.truncate(row),
        _ => {}
    }
    Step { event, row: square.row, column: square.column, reason, solution: None }
}

pub(super) fn solution_step(columns: &[u32]) -> Step {
    let (row, solution) = (columns.len() as u32, Some(columns.into()));
    Step { event: Event::Solution, row, column: 0, reason: None, solution }
}

impl Observer for Recorder<'_> {
    fn step(&mut self, event: Event, row: usize, column: usize) {
        let step = step_on_board(self.constraints, &mut self.queens, event, row, column);
        self.report(&step);
    }

    fn solution(&mut self, columns: &[u32]) -> ControlFlow<()> {
        self.report(&solution_step(columns));
        self.proceed()
    }

    fn proceed(&mut self) -> ControlFlow<()> {
        if self.totals.is_cut_short { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
