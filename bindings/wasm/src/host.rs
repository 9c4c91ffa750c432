//! What the module exports and imports. The core imports its clock from the same place.

#![allow(unsafe_code)]

use std::cell::RefCell;

use queenside::{Progress, Replay};

// SAFETY: the host checks the signatures as it links, and these calls write to no memory.
#[link(wasm_import_module = "queenside")]
unsafe extern "C" {
    safe fn reply(start: *const u8, length: usize);
    safe fn progress(fraction: f64, seconds_left: f64);
}

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static REPLAY: RefCell<Option<Replay>> = const { RefCell::new(None) };
}

/// Returns the place where the host writes a request of `length` bytes.
#[unsafe(no_mangle)]
extern "C" fn request_space(length: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        request.resize(length, 0);
        request.as_mut_ptr()
    })
}

/// Answers the request through `reply`.
#[unsafe(no_mangle)]
extern "C" fn answer() {
    let answer = REQUEST.with_borrow(|request| {
        REPLAY.with_borrow_mut(|replay| crate::answer(request, replay, report).to_string())
    });
    reply(answer.as_ptr(), answer.len());
}

fn report(so_far: Progress) {
    progress(so_far.fraction(), so_far.remaining().map_or(f64::NAN, |left| left.as_secs_f64()));
}
