//! Puzzles from text and files.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use queenside::Reader;

use crate::arguments::{self, array, hand_over};
use crate::options::queenside_options;
use crate::puzzle::queenside_puzzle;
use crate::settings::{Apply, Settings};
use crate::status::{Result, queenside_status};

/// Makes a puzzle from `length` bytes of text, in UTF-8 or UTF-16 and in any format that is read.
///
/// Options: base, star, diagonals, rules, queen_sign, for_check.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_puzzle_parse(
    text: *const c_char,
    length: usize,
    options: Option<&queenside_options>,
    puzzle: Option<&mut MaybeUninit<*mut queenside_puzzle>>,
) -> queenside_status {
    hand_over(puzzle, "puzzle", || {
        // SAFETY: C passes an array with its length.
        let bytes: &[u8] = unsafe { array(text.cast(), length, "text") }?;
        Ok(queenside_puzzle(reader(options)?.read_from(bytes, "<text>")?))
    })
}

/// Makes a puzzle from a file.
///
/// Options: base, star, diagonals, rules, queen_sign, for_check.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_puzzle_read(
    path: *const c_char,
    options: Option<&queenside_options>,
    puzzle: Option<&mut MaybeUninit<*mut queenside_puzzle>>,
) -> queenside_status {
    hand_over(puzzle, "puzzle", || {
        // SAFETY: C passes a string.
        let path = unsafe { arguments::path(path, "path") }?;
        Ok(queenside_puzzle(reader(options)?.read(path)?))
    })
}

fn reader(options: Option<&queenside_options>) -> Result<Reader> {
    let taken = ["base", "star", "diagonals", "rules", "queen_sign", "for_check"];
    let settings = Settings::of(options, &taken)?;
    Ok(Reader::new()
        .cancel(&settings.cancel)
        .apply(settings.base, Reader::base)
        .apply(settings.star, Reader::star)
        .apply(settings.diagonals, Reader::diagonals)
        .apply(settings.rules, Reader::rules)
        .apply(settings.queen_sign, Reader::queen_sign)
        .apply(settings.for_check, |reader, ()| reader.for_check()))
}
