//! The colours of a picture, and the outline of its queens.

pub(super) const PAPER: &str = "#fbf9f4";
pub(super) const INK: &str = "#23272f";
pub(super) const LIGHT: &str = "#f1e6d0";
pub(super) const DARK: &str = "#c9ab82";
pub(super) const BLOCKED: &str = "#6d727c";
pub(super) const FIXED: &str = "#1f5fa8";
pub(super) const FORCED: &str = "#1b6e3c";
pub(super) const FAULT: &str = "#c9281e";

/// A queen in a box of 100 by 100: the crown, its five pearls, and the base.
pub(crate) const QUEEN_OUTLINE: &str = "M27 68 16 35 33 52 32 25 44 49 50 21 56 49 68 25 67 52 84 \
    35 73 68Q50 63 27 68ZM27 72Q50 67 73 72L72 77 78 83V86H22V83L28 77Z\
    M10 31a5 5 0 1 1 10 0 5 5 0 1 1-10 0ZM27 21a5 5 0 1 1 10 0 5 5 0 1 1-10 0Z\
    M45 17a5 5 0 1 1 10 0 5 5 0 1 1-10 0ZM63 21a5 5 0 1 1 10 0 5 5 0 1 1-10 0Z\
    M80 31a5 5 0 1 1 10 0 5 5 0 1 1-10 0Z";
