//! The setter of each option.

use queenside::{Base, Device};

use crate::callback::{Callback, queenside_progress_fn, queenside_warning_fn};
use crate::cancel::queenside_cancel;
use crate::prelude::*;

/// Each stores its value under the end of its name, or unsets that for `None`. A value that is
/// refused changes nothing.
macro_rules! setters {
    ($($(#[$comment:meta])* $setter:ident($($name:ident: $type:ty),+) => $value:expr;)+) => {$(
        $(#[$comment])*
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $setter(
            options: Option<&mut queenside_options>,
            $($name: $type),+
        ) -> queenside_status {
            guard(|| {
                let options = &mut required(options, "options")?.0;
                let name = stringify!($setter).trim_start_matches("queenside_options_set_");
                match $value {
                    Some(value) => options.insert(name, Box::new(value)),
                    None => options.remove(name),
                };
                Ok(())
            })
        }
    )+};
}

setters! {
    /// Stop when this token fires.
    queenside_options_set_cancel(cancel: Option<&queenside_cancel>) =>
        Some(required(cancel, "cancel")?.0.clone());

    /// Marks a board as an answer to this puzzle, which is copied. Its size, rules and blocked squares
    /// then count, and the board must have its fixed queens.
    queenside_options_set_puzzle(puzzle: Option<&queenside_puzzle>) => Some(board(puzzle)?.clone());

    /// Search by this `queenside_method`.
    queenside_options_set_method(method: i32) => Some(choice::<queenside_method>(method)?);

    /// Take solutions up to rotation and reflection. Only for an empty board.
    queenside_options_set_unique(unique: bool) => unique.then_some(true);

    /// Use at most this many threads, 1 or more. The default is one for each core.
    queenside_options_set_threads(threads: i64) =>
        Some(saturated(threads, "the number of threads")? as usize);

    /// Report progress to `callback`: several times a second where a search can tell, and once more
    /// when it is done. NULL unsets it.
    queenside_options_set_progress(callback: queenside_progress_fn, user_data: *mut c_void) =>
        callback.map(|function| Callback { function, user_data });

    /// Report warnings to `callback`. NULL unsets it. The library itself prints none.
    queenside_options_set_warning(callback: queenside_warning_fn, user_data: *mut c_void) =>
        callback.map(|function| Callback { function, user_data });

    /// Save finished work in this file, and resume from it if it exists.
    queenside_options_set_checkpoint(path: *const c_char) => {
        // SAFETY: C passes a string.
        Some(unsafe { self::path(path, "path") }?)
    };

    /// Draw at random from this seed, which gives the same result on every machine.
    queenside_options_set_seed(seed: u64) => Some(seed);

    /// Give up this long after the call starts, even while it writes, with QUEENSIDE_TIMED_OUT.
    queenside_options_set_timeout(seconds: f64) => Some(duration(seconds, "the time-out")?);

    /// Sample for about this long.
    queenside_options_set_duration(seconds: f64) => Some(duration(seconds, "the duration")?);

    /// End a trace or an explanation after this many steps.
    queenside_options_set_step_limit(steps: i64) => Some(natural(steps, "the step limit")?);

    /// Count on this device: "cpu", which is the default; "gpu" for every GPU; or "gpu:K" for the one
    /// adapter that `queenside_devices` lists so.
    queenside_options_set_device(device: *const c_char) => {
        // SAFETY: C passes a string.
        Some(unsafe { string(device, "device") }?.to_string_lossy().parse::<Device>()?)
    };

    /// Count by this `queenside_engine`. With a GPU, it is the one that recounts on the CPU.
    queenside_options_set_engine(engine: i32) => Some(choice::<queenside_engine>(engine)?);

    /// Take only the solutions that this `queenside_symmetry` leaves unchanged.
    queenside_options_set_symmetry(symmetry: i32) => Some(choice::<queenside_symmetry>(symmetry)?);

    /// Start a listing after this many solutions, which are counted rather than visited.
    queenside_options_set_skip(solutions: queenside_uint128) => Some(u128::from(solutions));

    /// Approximate by exactly this many runs, however long they take. With a seed, the result repeats.
    queenside_options_set_runs(runs: i64) => Some(natural(runs, "the number of runs")?);

    /// Number rows and columns in text from 0 or from 1.
    queenside_options_set_base(base: i32) => Some(base.to_string().parse::<Base>()?);

    /// Read a star in a grid as this `queenside_star`. If this is not set, a star is an error.
    queenside_options_set_star(star: i32) => Some(choice::<queenside_star>(star)?);

    /// Read only this many diagonals of a CSPLib excluded-diagonals file.
    queenside_options_set_diagonals(diagonals: i64) =>
        Some(saturated(diagonals, "the number of diagonals")? as usize);

    /// Read, check or generate under these `queenside_rules`. Other calls follow their puzzle's.
    queenside_options_set_rules(rules: i32) => Some(choice::<queenside_rules>(rules)?);

    /// Read this Unicode character, such as 'X', as a queen, and a grid's one other sign as empty.
    queenside_options_set_queen_sign(code_point: u32) => {
        let no_character = || Failure::invalid(format!("{code_point:#x} is no Unicode character"));
        Some(char::from_u32(code_point).ok_or_else(no_character)?)
    };

    /// Read a board as one that is meant to be finished, so that N ones among zeros are its queens.
    queenside_options_set_for_check(for_check: bool) => for_check.then_some(());

    /// Generate a puzzle of this `queenside_difficulty`.
    queenside_options_set_difficulty(difficulty: i32) =>
        Some(choice::<queenside_difficulty>(difficulty)?);
}
