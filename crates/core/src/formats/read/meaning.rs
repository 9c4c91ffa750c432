//! What a label says about the squares after it.

use crate::board::Base;

/// What a label says that the squares after it are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Unlabelled,
    Queen,
    Blocked,
    Diagonal,
    /// The label is not understood, so its squares are queens only if they fill the board.
    Unknown,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Meaning {
    pub role: Role,
    /// The base that the form of the text fixes.
    pub base: Option<Base>,
    /// Whether pairs are a chess square's rank and file.
    pub is_chess: bool,
    pub is_column_first: bool,
}

impl Meaning {
    pub fn may_be_queens(self) -> bool {
        !matches!(self.role, Role::Blocked | Role::Diagonal)
    }

    /// Whether rows under the two cannot be parts of one table or one list of pairs.
    pub fn is_apart_from(self, other: Self) -> bool {
        let is_plain = |role| matches!(role, Role::Unlabelled | Role::Unknown);
        self != other && !(is_plain(self.role) && other.role == Role::Unknown)
    }
}
