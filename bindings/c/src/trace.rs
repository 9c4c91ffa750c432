//! The steps of the textbook methods.

use std::ops::ControlFlow;

use queenside::{Totals, Tracer};

use crate::prelude::*;
use crate::step::queenside_step;

/// Report: what a trace came to.
#[repr(C)]
pub struct queenside_totals {
    pub steps: u64,
    /// The squares rejected or placed on.
    pub squares_tried: u64,
    pub queens_placed: u64,
    pub solutions: u64,
    /// The most calls open at once. 0 for the stack method.
    pub deepest_call: u32,
    /// The most nodes on the stack at once. 0 for the recursive method.
    pub tallest_stack: u32,
    /// Whether the step limit ended the trace before the search was over.
    pub is_cut_short: bool,
}

/// Given one step.
pub type queenside_step_fn =
    Option<unsafe extern "C" fn(step: *const queenside_step, user_data: *mut c_void) -> c_int>;

/// Calls `callback` with each step of a textbook method, the recursive one by default. `totals` may
/// be NULL.
///
/// Options: method, step_limit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_trace(
    puzzle: Option<&queenside_puzzle>,
    options: Option<&queenside_options>,
    callback: queenside_step_fn,
    user_data: *mut c_void,
    totals: Option<&mut MaybeUninit<*mut queenside_totals>>,
) -> queenside_status {
    trace(puzzle, options, totals, |tracer, call| {
        let callback = required(callback, "callback")?;
        call.run(|control| {
            let mut ending = Ok(());
            let totals = tracer.control(control).for_each(|step| {
                // SAFETY: C gave this function with this user data, and the step outlives the call.
                ending = call.ask(|| unsafe { callback(&queenside_step::of(step), user_data) });
                if ending.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            ending.and_then(|()| Ok(totals?))
        })
    })
}

/// Writes the same steps in a `queenside_trace_format`. HTML alone has a default step limit.
/// `totals` may be NULL.
///
/// Options: method, step_limit, base.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_write_trace(
    puzzle: Option<&queenside_puzzle>,
    format: i32,
    options: Option<&queenside_options>,
    write: queenside_write_fn,
    user_data: *mut c_void,
    totals: Option<&mut MaybeUninit<*mut queenside_totals>>,
) -> queenside_status {
    trace(puzzle, options, totals, |tracer, call| {
        let format = choice::<queenside_trace_format>(format)?;
        let tracer = tracer.apply(call.option("base"), Tracer::base);
        stream(call, write, user_data, |sink, control| {
            Ok(tracer.control(control).write(format, sink)?)
        })
    })
}

fn trace(
    puzzle: Option<&queenside_puzzle>,
    options: Option<&queenside_options>,
    out: Option<&mut MaybeUninit<*mut queenside_totals>>,
    run: impl FnOnce(Tracer<'static>, &Call) -> Result<Totals>,
) -> queenside_status {
    let report = || {
        let call = Call::new(options);
        let tracer = Tracer::new(board(puzzle)?)
            .apply(call.option("method"), Tracer::method)
            .apply(call.option("step_limit").map(Some), Tracer::limit);
        let totals = run(tracer, &call)?;
        Ok(queenside_totals {
            steps: totals.steps(),
            squares_tried: totals.squares_tried(),
            queens_placed: totals.queens_placed(),
            solutions: totals.solutions(),
            deepest_call: totals.deepest_call().unwrap_or(0),
            tallest_stack: totals.tallest_stack().unwrap_or(0),
            is_cut_short: totals.is_cut_short(),
        })
    };
    match out {
        Some(_) => hand_over(out, "totals", |_| report()),
        None => guard(|| report().map(drop)),
    }
}

release!(queenside_totals_free, totals: queenside_totals);
