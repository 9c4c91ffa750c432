//! One move of a textbook search.

use std::ffi::c_char;
use std::ptr;

use queenside::{Diagonal, Event, Reason, Square, Step};
use queenside_cause::*;

use crate::numbered::{Numbered, numbered};
use crate::square::{queenside_diagonal, queenside_square};

numbered! {
    /// What a step does. Both methods make the first four, and in the same order.
    queenside_event: Event {
        /// A square is tried and found unsafe.
        QUEENSIDE_EVENT_REJECT = 0 => Event::Reject,
        /// A square is tried and gets a queen.
        QUEENSIDE_EVENT_PLACE = 1 => Event::Place,
        /// Every row has its queen.
        QUEENSIDE_EVENT_SOLUTION = 2 => Event::Solution,
        /// A queen is lifted.
        QUEENSIDE_EVENT_REMOVE = 3 => Event::Remove,
        /// The recursive method enters a row.
        QUEENSIDE_EVENT_CALL = 4 => Event::Call,
        /// The recursive method leaves a row.
        QUEENSIDE_EVENT_RETURN = 5 => Event::Return,
        /// The stack method pushes a node.
        QUEENSIDE_EVENT_PUSH = 6 => Event::Push,
        /// The stack method pops a node.
        QUEENSIDE_EVENT_POP = 7 => Event::Pop,
    }
}

/// Why a square is rejected.
#[repr(C)]
pub enum queenside_cause {
    /// The step is no rejection.
    QUEENSIDE_CAUSE_NONE = 0,
    /// A queen that the search placed attacks it.
    QUEENSIDE_CAUSE_QUEEN = 1,
    QUEENSIDE_CAUSE_FIXED = 2,
    QUEENSIDE_CAUSE_BLOCKED = 3,
    QUEENSIDE_CAUSE_EXCLUDED = 4,
}

/// Report: one move of a textbook search.
#[repr(C)]
pub struct queenside_step {
    /// A `queenside_event`.
    pub event: i32,
    /// The event's name, as a trace prints it. The text is static.
    pub name: *const c_char,
    /// The row, or -1 where none applies.
    pub row: i32,
    /// The column, or -1 where none applies.
    pub column: i32,
    /// How deep in the search the step is.
    pub depth: u32,
    /// A `queenside_cause`.
    pub cause: i32,
    /// The queen responsible, for QUEENSIDE_CAUSE_QUEEN and QUEENSIDE_CAUSE_FIXED.
    pub attacker: queenside_square,
    /// The diagonal responsible, for QUEENSIDE_CAUSE_EXCLUDED.
    pub diagonal: queenside_diagonal,
    /// The column of each row for QUEENSIDE_EVENT_SOLUTION, and NULL otherwise.
    pub columns: *const u32,
    /// The length of `columns`.
    pub size: usize,
}

impl queenside_step {
    /// The result points into `step`. What has no number in C yet gets -1.
    pub(crate) fn of(step: &Step) -> Self {
        let (cause, attacker, diagonal) = match step.reason() {
            None => (QUEENSIDE_CAUSE_NONE as i32, None, None),
            Some(Reason::Queen(queen)) => (QUEENSIDE_CAUSE_QUEEN as i32, Some(queen), None),
            Some(Reason::Fixed(queen)) => (QUEENSIDE_CAUSE_FIXED as i32, Some(queen), None),
            Some(Reason::Blocked) => (QUEENSIDE_CAUSE_BLOCKED as i32, None, None),
            Some(Reason::Excluded(line)) => (QUEENSIDE_CAUSE_EXCLUDED as i32, None, Some(line)),
            Some(_) => (-1, None, None),
        };
        Self {
            event: queenside_event::number(step.event()),
            name: step.event().c_name().as_ptr().cast(),
            row: step.row().map_or(-1, u32::cast_signed),
            column: step.column().map_or(-1, u32::cast_signed),
            depth: step.depth(),
            cause,
            attacker: attacker.unwrap_or(Square::new(0, 0)).into(),
            diagonal: diagonal.unwrap_or(Diagonal::Sum(0)).into(),
            columns: step.solution().map_or(ptr::null(), <[u32]>::as_ptr),
            size: step.solution().map_or(0, <[u32]>::len),
        }
    }
}
