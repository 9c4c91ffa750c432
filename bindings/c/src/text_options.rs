//! The options for reading and writing text.

use queenside::Base;

use crate::arguments::saturated;
use crate::choices;
use crate::options::{queenside_options, set};
use crate::status::{Failure, queenside_status};

/// Number rows and columns in text from 0 or from 1.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_options_set_base(
    options: Option<&mut queenside_options>,
    base: i32,
) -> queenside_status {
    set(options, "base", || Ok(Some(base.to_string().parse::<Base>()?)))
}

/// Read a star in a grid as this `queenside_star`. If this is not set, a star is an error.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_options_set_star(
    options: Option<&mut queenside_options>,
    star: i32,
) -> queenside_status {
    set(options, "star", || choices::star(star).map(Some))
}

/// Read only this many diagonals of a CSPLib excluded-diagonals file.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_options_set_diagonals(
    options: Option<&mut queenside_options>,
    diagonals: i64,
) -> queenside_status {
    set(options, "diagonals", || {
        Ok(Some(saturated(diagonals, "the number of diagonals")? as usize))
    })
}

/// Read, check or generate under these `queenside_rules`. Other calls follow their puzzle's.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_options_set_rules(
    options: Option<&mut queenside_options>,
    rules: i32,
) -> queenside_status {
    set(options, "rules", || choices::rules(rules).map(Some))
}

/// Read this Unicode character, such as 'X', as a queen, and a grid's one other sign as empty.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_options_set_queen_sign(
    options: Option<&mut queenside_options>,
    code_point: u32,
) -> queenside_status {
    let no_character = || Failure::invalid(format!("{code_point:#x} is no Unicode character"));
    let sign = || char::from_u32(code_point).map(Some).ok_or_else(no_character);
    set(options, "queen_sign", sign)
}

/// Read a board as one that is meant to be finished, so that N ones among zeros are its queens.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_options_set_for_check(
    options: Option<&mut queenside_options>,
    for_check: bool,
) -> queenside_status {
    set(options, "for_check", || Ok(for_check.then_some(())))
}
