//! Both methods, paused at the same step. A copy can go on from there as often as it is needed.

use std::ops::ControlFlow;

use serde_json::{Value, json};

use super::constraints::Constraints;
use super::observer::Observer;
use super::recorder::{solution_step, step_on_board};
use super::resumable::Resumable;
use crate::board::{Event, Method, Square, Totals, queens_of};
use crate::formats::trace::packed;

/// A stretch ends as a row is entered, once it has this many of the steps that both methods make.
const STRETCH_LENGTH: u32 = 2048;

/// Hears of a solution: the recursion's totals, which include it, and its columns.
pub(super) type OnSolution<'a> = dyn FnMut(&Totals, &[u32]) + 'a;

#[derive(Clone)]
pub(super) struct Bookmark {
    recursion: Resumable,
    stack: Resumable,
    /// These are the recursion's totals, whose steps are the player's positions.
    pub totals: Totals,
    stack_totals: Totals,
}

impl Bookmark {
    pub fn first(constraints: &Constraints) -> Self {
        Self {
            recursion: Resumable::new(constraints, Method::Recursive),
            stack: Resumable::new(constraints, Method::Stack),
            totals: Totals::new(Method::Recursive),
            stack_totals: Totals::new(Method::Stack),
        }
    }

    pub fn is_last(&self) -> bool {
        matches!(self.recursion, Resumable::Finished)
    }

    /// Returns the bookmark at the end of the stretch that begins here.
    pub fn next(&self, on_solution: &mut OnSolution) -> Self {
        let mut next = self.clone();
        run_stretch(&mut next.recursion, &mut next.totals, None, on_solution);
        run_stretch(&mut next.stack, &mut next.stack_totals, None, &mut |_, _| {});
        next
    }

    /// Returns the stretch that begins here, as player/replay.js reads it.
    pub fn excerpt(&self, constraints: &Constraints) -> Value {
        let queens = match &self.recursion {
            Resumable::Recursive(search) => &search.queens[..],
            _ => &[],
        };
        let steps = |search: &Resumable, mut totals: Totals| {
            let queens = queens_of(queens).collect();
            let mut record = Packing { constraints, queens, steps: String::new() };
            run_stretch(&mut search.clone(), &mut totals, Some(&mut record), &mut |_, _| {});
            record.steps
        };
        json!({
            "start": {
                "queens": queens,
                "position": self.totals.steps(),
                "tried": self.totals.squares_tried(),
                "placed": self.totals.queens_placed(),
                "found": self.totals.solutions(),
                "deepest": self.totals.deepest_call(),
                "tallest": self.stack_totals.tallest_stack(),
            },
            "recursive": steps(&self.recursion, self.totals),
            "stack": steps(&self.stack, self.stack_totals),
        })
    }
}

fn run_stretch(
    search: &mut Resumable,
    totals: &mut Totals,
    packing: Option<&mut Packing>,
    on_solution: &mut OnSolution,
) {
    let _ = search.run(&mut Stretch { shared_steps: 0, totals, packing, on_solution });
}

struct Packing<'a> {
    constraints: &'a Constraints,
    queens: Vec<Square>,
    steps: String,
}

struct Stretch<'a, 'b, 'c> {
    shared_steps: u32,
    totals: &'a mut Totals,
    /// A stretch that is only passed over needs no reasons, which take most of the time.
    packing: Option<&'a mut Packing<'b>>,
    on_solution: &'a mut OnSolution<'c>,
}

impl Observer for Stretch<'_, '_, '_> {
    #[inline]
    fn step(&mut self, event: Event, row: usize, column: usize) {
        self.totals.add(event);
        self.shared_steps += u32::from(event.is_shared());
        if let Some(Packing { constraints, queens, steps }) = self.packing {
            *steps += &packed::step(&step_on_board(constraints, queens, event, row, column));
        }
    }

    fn solution(&mut self, columns: &[u32]) -> ControlFlow<()> {
        self.totals.add(Event::Solution);
        (self.on_solution)(self.totals, columns);
        if let Some(packing) = &mut self.packing {
            packing.steps += &packed::step(&solution_step(columns));
        }
        ControlFlow::Continue(())
    }

    fn proceed(&mut self) -> ControlFlow<()> {
        match self.shared_steps {
            ..STRETCH_LENGTH => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        }
    }
}
