//! For makers of puzzles: what a puzzle's solutions share, and puzzles with just one.

use queenside::{Generator, Hint, Hinter, Multiplicity};

use crate::prelude::*;

numbered! {
    /// How many solutions a puzzle has.
    queenside_multiplicity: Multiplicity {
        QUEENSIDE_MULTIPLICITY_NONE = 0 => Multiplicity::None,
        QUEENSIDE_MULTIPLICITY_ONE = 1 => Multiplicity::One,
        QUEENSIDE_MULTIPLICITY_MANY = 2 => Multiplicity::Many,
    }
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
    pub forced_count: usize,
    /// The squares that have a queen in no solution.
    pub impossible: *const queenside_square,
    pub impossible_count: usize,
}

/// Works out a puzzle's hint.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_hint_new(
    puzzle: Option<&queenside_puzzle>,
    options: Option<&queenside_options>,
    hint: Option<&mut MaybeUninit<*mut queenside_hint>>,
) -> queenside_status {
    hand_over(hint, "hint", |kept| {
        let hinter = Hinter::new(board(puzzle)?);
        let hint = Call::new(options).run(|control| hinter.control(control).run())?;
        let fields = queenside_hint {
            solutions: queenside_multiplicity::number(hint.solutions()),
            description: kept.text(&hint),
            forced: kept.array(hint.forced())?,
            forced_count: hint.forced().len(),
            impossible: kept.array(hint.impossible())?,
            impossible_count: hint.impossible().len(),
        };
        kept.value(hint);
        Ok(fields)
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
        let hint: &Hint = unsafe { source(hint, "hint") }?;
        write_report(hint, "svg", options, write, user_data)
    })
}

/// Makes a puzzle with exactly one solution: by drawing regions under those rules, and otherwise by
/// fixing queens. QUEENSIDE_NONE means that no board of this size has a solution.
///
/// Options: rules, difficulty, seed.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_generate(
    size: i64,
    options: Option<&queenside_options>,
    puzzle: Option<&mut MaybeUninit<*mut queenside_puzzle>>,
) -> queenside_status {
    hand_over(puzzle, "puzzle", |_| {
        let call = Call::new(options);
        let generator = Generator::new(saturated(size, "the size")?)
            .apply(call.option("rules"), Generator::rules)
            .apply(call.option("difficulty"), Generator::difficulty)
            .apply(call.option("seed"), Generator::seed);
        let made = call.run(|control| generator.control(control).run())?;
        Ok(queenside_puzzle(made.ok_or(QUEENSIDE_NONE)?))
    })
}

release!(queenside_hint_free, hint: queenside_hint);
