//! Options. Each is only a setter, which stores a value under a name for a call to take.

use std::any::Any;
use std::collections::BTreeMap;
use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;

use queenside::Device;

use crate::arguments::{duration, natural, path, required, saturated, string};
use crate::callback::{Callback, queenside_progress_fn, queenside_warning_fn};
use crate::cancel::queenside_cancel;
use crate::choices;
use crate::number::queenside_uint128;
use crate::owned::{free, hand_over};
use crate::puzzle::{board, queenside_puzzle};
use crate::status::{Result, guard, queenside_status};

/// Settings for any number of calls. Every call takes cancel, timeout, threads, progress and
/// warning, and lists the other options that it takes. It refuses the rest rather than ignore them.
pub struct queenside_options(pub(crate) BTreeMap<&'static str, Box<dyn Any>>);

/// Makes options with nothing set.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_options_new(
    options: Option<&mut MaybeUninit<*mut queenside_options>>,
) -> queenside_status {
    hand_over(options, "options", |_| Ok(queenside_options(BTreeMap::new())))
}

/// Releases options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_options_free(options: *mut queenside_options) {
    // SAFETY: C gives back what was handed over.
    unsafe { free(options) }
}

/// Stop when this token fires.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_options_set_cancel(
    options: Option<&mut queenside_options>,
    cancel: Option<&queenside_cancel>,
) -> queenside_status {
    set(options, "cancel", || Ok(Some(required(cancel, "cancel")?.0.clone())))
}

/// Marks a board as an answer to this puzzle, which is copied. Its size, rules and blocked squares
/// then count, and the board must have its fixed queens.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_options_set_puzzle(
    options: Option<&mut queenside_options>,
    puzzle: Option<&queenside_puzzle>,
) -> queenside_status {
    set(options, "puzzle", || Ok(Some(board(puzzle)?.clone())))
}

/// Search by this `queenside_method`.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_options_set_method(
    options: Option<&mut queenside_options>,
    method: i32,
) -> queenside_status {
    set(options, "method", || choices::method(method).map(Some))
}

/// Take solutions up to rotation and reflection. Only for an empty board.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_options_set_unique(
    options: Option<&mut queenside_options>,
    unique: bool,
) -> queenside_status {
    set(options, "unique", || Ok(unique.then_some(true)))
}

/// Use at most this many threads, 1 or more. The default is one for each core.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_options_set_threads(
    options: Option<&mut queenside_options>,
    threads: i64,
) -> queenside_status {
    set(options, "threads", || Ok(Some(saturated(threads, "the number of threads")? as usize)))
}

/// Report progress to `callback`: several times a second where a search can tell, and once more
/// when it is done. NULL unsets it.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_options_set_progress(
    options: Option<&mut queenside_options>,
    callback: queenside_progress_fn,
    user_data: *mut c_void,
) -> queenside_status {
    set(options, "progress", || Ok(callback.map(|function| Callback { function, user_data })))
}

/// Report warnings to `callback`. NULL unsets it. The library itself prints none.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_options_set_warning(
    options: Option<&mut queenside_options>,
    callback: queenside_warning_fn,
    user_data: *mut c_void,
) -> queenside_status {
    set(options, "warning", || Ok(callback.map(|function| Callback { function, user_data })))
}

/// Save finished work in this file, and resume from it if it exists.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_options_set_checkpoint(
    options: Option<&mut queenside_options>,
    path: *const c_char,
) -> queenside_status {
    // SAFETY: C passes a string.
    set(options, "checkpoint", || unsafe { self::path(path, "path") }.map(Some))
}

/// Draw at random from this seed, which gives the same result on every machine.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_options_set_seed(
    options: Option<&mut queenside_options>,
    seed: u64,
) -> queenside_status {
    set(options, "seed", || Ok(Some(seed)))
}

/// Give up this long after the call starts, even while it writes, with QUEENSIDE_TIMED_OUT.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_options_set_timeout(
    options: Option<&mut queenside_options>,
    seconds: f64,
) -> queenside_status {
    set(options, "timeout", || duration(seconds, "the time-out").map(Some))
}

/// Sample for about this long.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_options_set_duration(
    options: Option<&mut queenside_options>,
    seconds: f64,
) -> queenside_status {
    set(options, "duration", || duration(seconds, "the duration").map(Some))
}

/// End a trace or an explanation after this many steps.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_options_set_step_limit(
    options: Option<&mut queenside_options>,
    steps: i64,
) -> queenside_status {
    set(options, "step_limit", || natural(steps, "the step limit").map(Some))
}

/// Count on this device: "cpu", which is the default; "gpu" for every GPU; or "gpu:K" for the one
/// adapter that `queenside_devices` lists so.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_options_set_device(
    options: Option<&mut queenside_options>,
    device: *const c_char,
) -> queenside_status {
    // SAFETY: C passes a string.
    let name = unsafe { string(device, "device") };
    set(options, "device", || Ok(Some(name?.to_string_lossy().parse::<Device>()?)))
}

/// Count by this `queenside_engine`. With a GPU, it is the one that recounts on the CPU.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_options_set_engine(
    options: Option<&mut queenside_options>,
    engine: i32,
) -> queenside_status {
    set(options, "engine", || choices::engine(engine).map(Some))
}

/// Take only the solutions that this `queenside_symmetry` leaves unchanged.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_options_set_symmetry(
    options: Option<&mut queenside_options>,
    symmetry: i32,
) -> queenside_status {
    set(options, "symmetry", || choices::symmetry(symmetry).map(Some))
}

/// Start a listing after this many solutions, which are counted rather than visited.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_options_set_skip(
    options: Option<&mut queenside_options>,
    solutions: queenside_uint128,
) -> queenside_status {
    set(options, "skip", || Ok(Some(u128::from(solutions))))
}

/// Approximate by exactly this many runs, however long they take. With a seed, the result repeats.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_options_set_runs(
    options: Option<&mut queenside_options>,
    runs: i64,
) -> queenside_status {
    set(options, "runs", || natural(runs, "the number of runs").map(Some))
}

/// Stores an option, or unsets it for `None`. A value that is refused changes nothing.
pub(crate) fn set<T: Any>(
    options: Option<&mut queenside_options>,
    name: &'static str,
    value: impl FnOnce() -> Result<Option<T>>,
) -> queenside_status {
    guard(|| {
        let options = &mut required(options, "options")?.0;
        match value()? {
            Some(value) => options.insert(name, Box::new(value)),
            None => options.remove(name),
        };
        Ok(())
    })
}
