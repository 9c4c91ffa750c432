//! What a text is made of. Separators, brackets and quotes are no tokens: each token records the
//! widest of them that stands before it. An empty cell is a token, so that no cell vanishes.

use crate::runtime::{Result, memory};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    /// A whole number, however it is printed: `4`, `4.` or `4.0e+00`.
    Number,
    /// What stands in place of a number in an open row: `-1`, `null` or `NaN`.
    Vacant,
    /// Letters and then digits, as in `b4`.
    Name,
    /// What may draw squares, such as `..Q.` or `True`.
    Signs,
    /// A position in FEN.
    Position,
    /// An empty cell.
    Blank,
    Word,
    /// What ends a label: `:`, `=` or an arrow.
    Link,
    Other,
}

/// What parts a token from the one before it, from the narrowest to the widest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    #[default]
    Space,
    /// The dash or the slash of a Prolog pair.
    Joint,
    Tab,
    Comma,
    Semicolon,
    Bar,
    /// A list starts or ends here.
    List,
    Line,
    /// A list of lists starts here.
    Lists,
    BlankLine,
    /// A title or a frame stands above.
    Section,
}

impl Gap {
    /// Whether this is a separator between the cells of a row.
    pub fn parts_cells(self) -> bool {
        (Self::Tab..=Self::Bar).contains(&self)
    }
}

/// A token takes 12 bytes, because a large board is millions of them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub at: u32,
    /// A number's value, which saturates, or any other token's length.
    pub value: u32,
    /// The length of a number.
    pub digits: u8,
    pub kind: TokenKind,
    pub gap: Gap,
    pub is_bracketed: bool,
}

impl Token {
    pub fn number(&self) -> Option<u32> {
        (self.kind == TokenKind::Number).then_some(self.value)
    }
}

pub(super) fn has(items: &[Token], kind: TokenKind) -> bool {
    items.iter().any(|item| item.kind == kind)
}

/// The items without the empty cells at either end.
pub(super) fn filled(items: &[Token]) -> &[Token] {
    let is_filled = |item: &Token| item.kind != TokenKind::Blank;
    let start = items.iter().position(is_filled).unwrap_or(items.len());
    &items[start..items.iter().rposition(is_filled).map_or(start, |last| last + 1)]
}

/// Whether `items` are the numbers from 0 or from 1 up, in any order.
pub(super) fn is_permutation(items: &[Token]) -> Result<bool> {
    let mut is_seen = memory::filled(false, items.len() + 1)?;
    let is_new = |item: &Token| {
        let seen = item.number().and_then(|number| is_seen.get_mut(number as usize));
        seen.is_some_and(|seen| !std::mem::replace(seen, true))
    };
    Ok(items.iter().all(is_new) && is_seen[0] != is_seen[items.len()])
}
