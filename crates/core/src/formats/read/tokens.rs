//! What the text is made of, once separators and quotes are gone.
//!
//! Each token records what parts it from the one before, and an empty cell is a token of its own,
//! so that no cell vanishes.

use crate::runtime::{Result, memory};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    /// A whole number, however it is printed: `4`, `4.` or `4.0e+00`.
    Number,
    /// What stands in place of a number in an open row: `-1`, `null` or `NaN`.
    Vacant,
    /// Letters and then digits, as in `b4`.
    Name,
    /// Signs that may draw squares, such as `..Q.` or `True`.
    Signs,
    Word,
    /// A word with a bracket right after it, such as `array(` or `queen(`.
    Call,
    Other,
    /// An empty cell.
    Blank,
    /// The outer side of a bar at either end of a line, which is a cell only in an unframed table.
    Edge,
    Open,
    Close,
    /// What ends a label: `:`, `=` or an arrow.
    Link,
}

/// A token takes 12 bytes, because a large board is millions of them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub at: u32,
    /// A number's value, which saturates, or any other token's length.
    pub value: u32,
    pub kind: TokenKind,
    /// The length of a number.
    pub digits: u8,
    /// The separator before this token, or else a space.
    pub gap: u8,
    pub is_quoted: bool,
}

/// The items without the empty cells at either end.
pub(super) fn filled(items: &[Token]) -> &[Token] {
    let is_filled = |item: &Token| !matches!(item.kind, TokenKind::Blank | TokenKind::Edge);
    let start = items.iter().position(is_filled).unwrap_or(items.len());
    &items[start..items.iter().rposition(is_filled).map_or(start, |last| last + 1)]
}

/// Whether `items` are the numbers from 0 or from 1 up, in any order.
pub(super) fn is_permutation(items: &[Token]) -> Result<bool> {
    let items = filled(items);
    let mut seen = memory::filled(false, items.len() + 1)?;
    let mut is_new =
        |at: u32| seen.get_mut(at as usize).is_some_and(|seen| !std::mem::replace(seen, true));
    Ok(items.iter().all(|item| item.kind == TokenKind::Number && is_new(item.value))
        && !(seen[0] && seen[items.len()]))
}
