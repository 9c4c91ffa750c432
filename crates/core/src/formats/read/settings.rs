//! What the caller has said about a text.

use crate::board::Base;
use crate::formats::Star;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Settings {
    pub base: Base,
    pub rules: crate::board::Rules,
    pub star: Option<Star>,
    pub diagonals: Option<usize>,
}
