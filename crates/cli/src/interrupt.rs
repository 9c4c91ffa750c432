//! Ending early: on SIGINT, on SIGTERM, and when the output has no reader left.
//!
//! A signal normally ends the process from its handler, which works even while a read or a write
//! blocks. Work that has something to save or tidy runs under [`gracefully`] instead.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};
use std::time::Instant;

use queenside::Cancel;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::output;
use crate::status::Status;

const MILLISECONDS_BETWEEN_PIPE_CHECKS: u64 = 20;

struct SignalFlags {
    exits_at_once: Arc<AtomicBool>,
    signalled: Arc<AtomicBool>,
}

static FLAGS: LazyLock<SignalFlags> = LazyLock::new(|| {
    let flags = SignalFlags { exits_at_once: Arc::new(true.into()), signalled: Arc::default() };
    for signal in [SIGINT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal)) {
        // If a handler is refused, the signal keeps its default, which also ends the process.
        let status = Status::Interrupted as i32;
        let _ = flag::register_conditional_shutdown(signal, status, flags.exits_at_once.clone());
        let _ = flag::register(signal, flags.signalled.clone());
    }
    flags
});

/// A shell starts its background jobs with SIGINT ignored, so that Ctrl-C spares them.
#[cfg(unix)]
#[allow(unsafe_code)]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut current) == 0
            && current.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: i32) -> bool {
    false
}

pub fn install() {
    LazyLock::force(&FLAGS);
}

pub fn was_signalled() -> bool {
    FLAGS.signalled.load(SeqCst)
}

/// Makes a token that fires on a closed pipe, or on a signal under [`gracefully`].
pub fn token() -> Cancel {
    let (start, last_check) = (Instant::now(), AtomicU64::new(0));
    Cancel::when(move || {
        let period = start.elapsed().as_millis() as u64 / MILLISECONDS_BETWEEN_PIPE_CHECKS;
        was_signalled() || (last_check.swap(period, SeqCst) != period && output::is_closed())
    })
}

/// Makes a token that fires only on a signal, for work whose real output is a file.
pub fn signal_token() -> Cancel {
    Cancel::when(was_signalled)
}

/// Runs `work`, during which a signal only fires the token. `work` must not wait on a pipe.
pub fn gracefully<T>(work: impl FnOnce(&Cancel) -> T) -> T {
    FLAGS.exits_at_once.store(false, SeqCst);
    let result = work(&token());
    FLAGS.exits_at_once.store(true, SeqCst);
    result
}
