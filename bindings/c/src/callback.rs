//! The callbacks for progress and warnings.

use std::ffi::{c_char, c_int, c_void};

use queenside::Progress;

/// Report: how far a call has come.
#[repr(C)]
#[derive(Clone)]
pub struct queenside_progress {
    /// The share of the work that is done, from 0 to 1, weighed by cost.
    pub fraction: f64,
    /// The time since the call began.
    pub elapsed_seconds: f64,
    /// The expected time left. Negative until there is enough to go on.
    pub remaining_seconds: f64,
}

/// Told how far a call has come.
pub type queenside_progress_fn = Option<
    unsafe extern "C" fn(progress: *const queenside_progress, user_data: *mut c_void) -> c_int,
>;

/// Told of trouble that the call gets past, such as a damaged record in a checkpoint.
pub type queenside_warning_fn =
    Option<unsafe extern "C" fn(message: *const c_char, user_data: *mut c_void) -> c_int>;

/// A C function that takes a pointer to one `T`, with its user data.
#[derive(Clone)]
pub(crate) struct Callback<T> {
    pub function: unsafe extern "C" fn(*const T, *mut c_void) -> c_int,
    pub user_data: *mut c_void,
}

impl<T> Callback<T> {
    pub(crate) fn tell(&self, news: *const T) -> c_int {
        // SAFETY: C gave this function with this user data, and `news` outlives the call.
        unsafe { (self.function)(news, self.user_data) }
    }
}

impl From<Progress> for queenside_progress {
    fn from(now: Progress) -> Self {
        Self {
            fraction: now.fraction(),
            elapsed_seconds: now.elapsed().as_secs_f64(),
            remaining_seconds: now.remaining().map_or(-1.0, |left| left.as_secs_f64()),
        }
    }
}
