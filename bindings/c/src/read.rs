//! Puzzles from text and files.

use queenside::{Puzzle, Reader};

use crate::prelude::*;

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
    hand_over(puzzle, "puzzle", |_| {
        // SAFETY: C passes an array with its length.
        let bytes: &[u8] = unsafe { array(text.cast(), length, "text") }?;
        read(options, |reader| reader.read_from(bytes, "<text>"))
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
    hand_over(puzzle, "puzzle", |_| {
        // SAFETY: C passes a string.
        let path = unsafe { self::path(path, "path") }?;
        read(options, |reader| reader.read(path))
    })
}

fn read(
    options: Option<&queenside_options>,
    source: impl FnOnce(Reader) -> queenside::Result<Puzzle>,
) -> Result<queenside_puzzle> {
    let call = Call::new(options);
    let reader = Reader::new()
        .cancel(&call.cancel)
        .apply(call.option("base"), Reader::base)
        .apply(call.option("star"), Reader::star)
        .apply(call.option("diagonals"), Reader::diagonals)
        .apply(call.option("rules"), Reader::rules)
        .apply(call.option("queen_sign"), Reader::queen_sign)
        .apply(call.option("for_check"), |reader, ()| reader.for_check());
    call.run(|_| source(reader).map(queenside_puzzle))
}
