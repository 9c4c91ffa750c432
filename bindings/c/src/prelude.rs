//! What a function of the ABI is made of: C's types, its arguments, its call and its result.

pub(crate) use std::ffi::{c_char, c_int, c_void};
pub(crate) use std::mem::MaybeUninit;

pub(crate) use crate::arguments::*;
pub(crate) use crate::call::{Apply, Call};
pub(crate) use crate::choices::*;
pub(crate) use crate::number::{give, queenside_uint128};
pub(crate) use crate::numbered::{Numbered, numbered};
pub(crate) use crate::options::queenside_options;
pub(crate) use crate::owned::{Kept, hand_over, release, source};
pub(crate) use crate::puzzle::{board, board_or_empty, queenside_puzzle};
pub(crate) use crate::sink::{queenside_write_fn, stream, write_report};
pub(crate) use crate::square::queenside_square;
pub(crate) use crate::status::queenside_status_code::*;
pub(crate) use crate::status::{Failure, Result, guard, queenside_status};
