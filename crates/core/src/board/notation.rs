//! How a text wrote a board.

use std::hash::{Hash, Hasher};

/// It is no part of a puzzle's value: boards that are written differently are still equal.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub(crate) struct Notation {
    pub form: Option<&'static str>,
    /// A grid that numbers its rows downward gives `b4` another meaning than chess does.
    pub has_rows_down: bool,
}

impl PartialEq for Notation {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Hash for Notation {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
