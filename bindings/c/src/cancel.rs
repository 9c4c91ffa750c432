//! Stopping a call from another thread.

use queenside::Cancel;

use crate::prelude::*;

/// A token that stops every call that was given it in its options.
pub struct queenside_cancel(pub(crate) Cancel);

/// Makes a token that has not fired.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_cancel_new(
    cancel: Option<&mut MaybeUninit<*mut queenside_cancel>>,
) -> queenside_status {
    hand_over(cancel, "cancel", |_| Ok(queenside_cancel(Cancel::new())))
}

/// Fires the token, for good. Its calls return QUEENSIDE_CANCELLED within 0.2 s. Given a token,
/// this is safe in a signal handler too.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_cancel_fire(cancel: Option<&queenside_cancel>) -> queenside_status {
    guard(|| required(cancel, "cancel").map(|cancel| cancel.0.cancel()))
}

release!(queenside_cancel_free, cancel: queenside_cancel);
