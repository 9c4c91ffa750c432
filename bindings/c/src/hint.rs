//! For makers of puzzles: what a puzzle's solutions share, and puzzles with just one.

use std::ffi::{CString, c_char, c_void};
use std::mem::MaybeUninit;

use queenside::{Generator, Hint, Hinter, Multiplicity, Picture, Square};
use queenside_multiplicity::*;

use crate::arguments::{collect, hand_over, saturated};
use crate::options::queenside_options;
use crate::puzzle::{board, queenside_puzzle};
use crate::report::Report;
use crate::settings::{Apply, Settings};
use crate::sink::{Sink, queenside_write_fn, write_lines};
use crate::square::queenside_square;
use crate::status::queenside_status_code::QUEENSIDE_NONE;
use crate::status::{c_string, guard, queenside_status};

/// How many solutions a puzzle has.
#[repr(C)]
pub enum queenside_multiplicity {
    /// None at all.
    QUEENSIDE_MULTIPLICITY_NONE = 0,
    /// Exactly one.
    QUEENSIDE_MULTIPLICITY_ONE = 1,
    /// Two or more.
    QUEENSIDE_MULTIPLICITY_MANY = 2,
}

/// Report: what all of a puzzle's solutions share. The squares come row by row, without those that
/// the puzzle itself fixes or blocks. With no solution there are none.
#[repr(C)]
pub struct queenside_hint {
    /// A `queenside_multiplicity`.
    pub solutions: i32,
    /// The hint in words.
    pub description: *const c_char,
    /// The squares that have a queen in every solution.
    pub forced: *const queenside_square,
    /// The number of items in `forced`.
    pub forced_count: usize,
    /// The squares that have a queen in no solution.
    pub impossible: *const queenside_square,
    /// The number of items in `impossible`.
    pub impossible_count: usize,
}

type Pointees = (Hint, CString, [Vec<queenside_square>; 2]);

/// Works out a puzzle's hint.
///
/// Options: timeout.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_hint_new(
    puzzle: Option<&queenside_puzzle>,
    options: Option<&queenside_options>,
    hint: Option<&mut MaybeUninit<*mut queenside_hint>>,
) -> queenside_status {
    Report::hand_over(hint, "hint", || {
        let settings = Settings::of(options, &["timeout"])?;
        let hinter = Hinter::new(board(puzzle)?).cancel(&settings.cancel);
        let hint = hinter.apply(settings.timeout, Hinter::timeout).run()?;
        let description = c_string(&hint.to_string());
        let for_c = |squares: &[Square]| collect(squares.iter().map(|&square| square.into()));
        let (forced, impossible) = (for_c(hint.forced())?, for_c(hint.impossible())?);
        let solutions = match hint.solutions() {
            Multiplicity::None => QUEENSIDE_MULTIPLICITY_NONE,
            Multiplicity::One => QUEENSIDE_MULTIPLICITY_ONE,
            Multiplicity::Many => QUEENSIDE_MULTIPLICITY_MANY,
        };
        let fields = queenside_hint {
            solutions: solutions as i32,
            description: description.as_ptr(),
            forced: forced.as_ptr(),
            forced_count: forced.len(),
            impossible: impossible.as_ptr(),
            impossible_count: impossible.len(),
        };
        let pointees: Pointees = (hint, description, [forced, impossible]);
        Ok(Report::new(fields, pointees))
    })
}

/// Writes an SVG picture of a hint's puzzle, with its forced and impossible squares.
///
/// Options: base.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_write_hint_svg(
    hint: *const queenside_hint,
    options: Option<&queenside_options>,
    write: queenside_write_fn,
    user_data: *mut c_void,
) -> queenside_status {
    guard(|| {
        // SAFETY: C passes back what `queenside_hint_new` handed over.
        let (hint, ..): &Pointees = unsafe { Report::pointees(hint, "hint") }?;
        let settings = Settings::of(options, &["base"])?;
        let picture = Picture::new(hint.puzzle()).hint(hint).apply(settings.base, Picture::base);
        Sink::feed(write, user_data, &settings.cancel, |sink| {
            write_lines(sink, picture.to_svg()?.trim_end())
        })
    })
}

/// Releases a hint, with all that it points to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_hint_free(hint: *mut queenside_hint) {
    // SAFETY: C gives back what `queenside_hint_new` handed over.
    unsafe { Report::free(hint) }
}

/// Makes a puzzle with exactly one solution: by drawing regions under those rules, and otherwise by
/// fixing queens. QUEENSIDE_NONE means that no board of this size has a solution.
///
/// Options: rules, seed, timeout.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_generate(
    size: i64,
    options: Option<&queenside_options>,
    puzzle: Option<&mut MaybeUninit<*mut queenside_puzzle>>,
) -> queenside_status {
    hand_over(puzzle, "puzzle", || {
        let settings = Settings::of(options, &["rules", "seed", "timeout"])?;
        let generator = Generator::new(saturated(size, "the size")?)
            .cancel(&settings.cancel)
            .apply(settings.rules, Generator::rules)
            .apply(settings.seed, Generator::seed)
            .apply(settings.timeout, Generator::timeout);
        Ok(queenside_puzzle(generator.run()?.ok_or(QUEENSIDE_NONE)?))
    })
}
