//! Calling back into C, and stopping when it says so.

use std::cell::Cell;
use std::ffi::{c_char, c_int, c_void};

use queenside::{Cancel, Progress};

use crate::status::queenside_status_code::QUEENSIDE_STOPPED;
use crate::status::{Result, c_string};

/// Report: how far a count has come.
#[repr(C)]
pub struct queenside_progress {
    /// The share of the work that is done, from 0 to 1, weighed by cost.
    pub fraction: f64,
    /// The time since the call began.
    pub elapsed_seconds: f64,
    /// The expected time left. Negative until there is enough to go on.
    pub remaining_seconds: f64,
}

/// Told how far a count has come.
pub type queenside_progress_fn = Option<
    unsafe extern "C" fn(progress: *const queenside_progress, user_data: *mut c_void) -> c_int,
>;

/// Told of trouble that the call gets past, such as a damaged record in a checkpoint.
pub type queenside_warning_fn =
    Option<unsafe extern "C" fn(message: *const c_char, user_data: *mut c_void) -> c_int>;

/// A C function that takes a pointer to one `T`, with its user data.
pub(crate) struct Callback<T> {
    pub function: unsafe extern "C" fn(*const T, *mut c_void) -> c_int,
    pub user_data: *mut c_void,
}

// Deriving this would ask for `T: Clone`.
impl<T> Clone for Callback<T> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

/// Lets the callbacks of one call stop it, without firing the caller's own token.
pub(crate) struct Brake {
    cancel: Cancel,
    pulled: Cell<bool>,
}

impl Brake {
    pub(crate) fn new(callers: Cancel) -> Self {
        Self { cancel: Cancel::when(move || callers.is_cancelled()), pulled: Cell::new(false) }
    }

    /// Fires when the caller's token does, or a callback asks.
    pub(crate) fn cancel(&self) -> &Cancel {
        &self.cancel
    }

    pub(crate) fn progress(&self, callback: Callback<queenside_progress>) -> impl Fn(Progress) {
        move |now| {
            let progress = queenside_progress {
                fraction: now.fraction(),
                elapsed_seconds: now.elapsed().as_secs_f64(),
                remaining_seconds: now.remaining().map_or(-1.0, |left| left.as_secs_f64()),
            };
            self.tell(&callback, &progress);
        }
    }

    pub(crate) fn warning(&self, callback: Callback<c_char>) -> impl Fn(&str) {
        move |message| self.tell(&callback, c_string(message).as_ptr())
    }

    fn tell<T>(&self, callback: &Callback<T>, news: *const T) {
        // SAFETY: C gave this function with this user data, and `news` outlives the call.
        if !self.pulled.get() && unsafe { (callback.function)(news, callback.user_data) } != 0 {
            self.pulled.set(true);
            self.cancel.cancel();
        }
    }

    /// The call's outcome, with a callback's stop told apart from the caller's cancellation.
    pub(crate) fn outcome<T>(&self, result: queenside::Result<T>) -> Result<T> {
        result.map_err(|error| match error.kind() {
            queenside::ErrorKind::Cancelled if self.pulled.get() => QUEENSIDE_STOPPED.into(),
            _ => error.into(),
        })
    }
}
