//! Ending early: on SIGINT, on SIGTERM, at the time-out, and when the output has no reader left.
//!
//! A signal or the alarm normally ends the process at once, which works even while a read or a write
//! blocks. Work that has something to save or tidy runs under [`gracefully`] instead.

use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{self, RecvTimeoutError::Timeout, Sender};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

use queenside::Cancel;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

use crate::output;
use crate::status::Status;

const MILLISECONDS_BETWEEN_PIPE_CHECKS: u64 = 20;

/// A call that notices the time-out has this long to finish its output.
const GRACE: Duration = Duration::from_millis(100);

struct SignalFlags {
    exits_at_once: Arc<AtomicBool>,
    /// The number of the latest signal, or 0.
    signal: Arc<AtomicUsize>,
}

static FLAGS: LazyLock<SignalFlags> = LazyLock::new(|| {
    let flags = SignalFlags { exits_at_once: Arc::new(true.into()), signal: Arc::default() };
    for signal in [SIGINT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal)) {
        let at_once = flags.exits_at_once.clone();
        // If a handler is refused, the signal keeps its default, which also ends the process.
        let _ = if dies_of(signal) {
            flag::register_conditional_default(signal, at_once)
        } else {
            flag::register_conditional_shutdown(signal, Status::Interrupted as i32, at_once)
        };
        let _ = flag::register_usize(signal, flags.signal.clone(), signal as usize);
    }
    flags
});

/// A shell leaves its loop only if Ctrl-C has killed the command, and then shows 130 too. It would
/// show 143 for SIGTERM, and Windows 3. A container's first process cannot die of its own signal.
fn dies_of(signal: i32) -> bool {
    cfg!(unix) && signal == SIGINT && std::process::id() != 1
}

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
    FLAGS.signal.load(SeqCst) != 0
}

/// Lets a signal that came under [`gracefully`] end the process after all.
pub fn pass_on() {
    if was_signalled() {
        let _ = low_level::raise(FLAGS.signal.load(SeqCst) as i32);
    }
}

/// Ends the process soon after `timeout`, unless the result has been dropped by then.
pub fn set_alarm(timeout: Duration) -> Sender<()> {
    let (alarm, dropped) = mpsc::channel();
    let is_due = move |wait| dropped.recv_timeout(wait) == Err(Timeout);
    // Should the system refuse a thread, the calls still keep the time-out themselves.
    let _ = thread::Builder::new().spawn(move || {
        let mut wait = timeout.saturating_add(GRACE);
        while is_due(wait) {
            if FLAGS.exits_at_once.load(SeqCst) {
                // Standard error may be the very pipe that is full.
                let _ = thread::Builder::new().spawn(|| output::note("gave up: the time ran out"));
                thread::sleep(GRACE / 5);
                low_level::exit(Status::GaveUp as i32);
            }
            wait = GRACE;
        }
    });
    alarm
}

/// Makes a token that fires on a closed pipe, or on a signal under [`gracefully`].
pub fn token() -> Cancel {
    let (start, last_check) = (Instant::now(), AtomicU64::new(0));
    Cancel::when(move || {
        let period = start.elapsed().as_millis() as u64 / MILLISECONDS_BETWEEN_PIPE_CHECKS;
        was_signalled() || (last_check.swap(period, SeqCst) != period && output::is_closed())
    })
}

/// Runs `work`, during which a signal only fires the tokens, and the alarm waits. `work`
/// must not wait on a pipe.
pub fn gracefully<T>(work: impl FnOnce() -> T) -> T {
    FLAGS.exits_at_once.store(false, SeqCst);
    let result = work();
    FLAGS.exits_at_once.store(true, SeqCst);
    result
}
