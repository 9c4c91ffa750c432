//! From a value to records: flat rows of items, with the brackets and wrappers gone.
//!
//! `[[1, 0], [0, 1]]`, `1 0; 0 1` and two lines of two numbers all become the same two records.

use std::ops::Range;

use super::source::Source;
use super::tokens::{Token, TokenKind::*, filled};
use crate::runtime::{Result, memory};

/// What comes between a record and the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Break {
    #[default]
    None,
    Line,
    BlankLine,
    /// A title, a rule, or the start of another list of lists.
    Section,
}

#[derive(Clone)]
pub(super) struct Record {
    pub items: Range<usize>,
    pub after: Break,
    /// How many brackets are around it, up to 2.
    pub depth: u8,
}

/// A record with its items at hand.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub items: &'a [Token],
    pub after: Break,
    pub depth: u8,
}

impl<'a> Row<'a> {
    pub fn all(tokens: &'a [Token], records: &[Record]) -> Result<Vec<Self>> {
        let mut rows = Vec::new();
        memory::reserve(&mut rows, records.len())?;
        rows.extend(records.iter().map(|Record { items, after, depth }| Self {
            items: &tokens[items.clone()],
            after: *after,
            depth: *depth,
        }));
        Ok(rows)
    }

    pub fn at(&self) -> u32 {
        self.items[0].at
    }
}

/// Moves the items of `tokens[value]` together, and appends their records.
pub(super) fn split(
    source: &Source<'_>,
    tokens: &mut [Token],
    value: Range<usize>,
    mut after: Break,
    records: &mut Vec<Record>,
) -> Result<()> {
    let (mut next, mut start, mut end, mut depth) = (value.start, value.start, value.start, 0u8);
    let mut is_wrapped = false;
    while next < value.end {
        let token = tokens[next];
        if !matches!(token.kind, Open | Close | Call) {
            (tokens[end], end, next) = (token, end + 1, next + 1);
            continue;
        }
        let open = next + usize::from(token.kind == Call);
        let kind = |ahead: usize| tokens[..value.end].get(open + ahead).map(|token| token.kind);
        // Brackets around one item only wrap it, as in `np.int64(3)` and `[Q][ ]`.
        let wrapped = match [0, 1, 2, 3].map(kind) {
            [Some(Open), Some(Close), ..] => Some((Token { kind: Blank, ..token }, 2)),
            [Some(Open), Some(Blank), Some(Number), Some(Close)] => Some((tokens[open + 2], 4)),
            [Some(Open), Some(item), Some(Close), _] if item != Open => Some((tokens[open + 1], 3)),
            _ => None,
        };
        if let Some((item, length)) = wrapped {
            is_wrapped = end == start;
            (tokens[end], end, next) = (Token { gap: token.gap, ..item }, end + 1, open + length);
            continue;
        }
        let is_nested = kind(0) == Some(Open) && kind(1) == Some(Open);
        if depth > 0 || !filled(&tokens[start..end]).is_empty() {
            subdivide(
                source,
                tokens,
                Record { items: start..end, after, depth: depth.min(2) },
                records,
            )?;
            after = if start < end { Break::None } else { after };
        }
        after = if is_nested { Break::Section } else { after };
        depth = if token.kind == Close { depth.saturating_sub(1) } else { depth.saturating_add(1) };
        (start, next, is_wrapped) = (end, open + 1, false);
    }
    // The separator after a list's last bracket is no empty cell.
    if start == value.start || !filled(&tokens[start..end]).is_empty() {
        let depth = depth.min(2).max(is_wrapped.into());
        subdivide(source, tokens, Record { items: start..end, after, depth }, records)?;
    }
    Ok(())
}

/// Parts the items further if they are rows as strings, or if a second separator groups them.
pub(super) fn subdivide(
    source: &Source<'_>,
    tokens: &[Token],
    mut record: Record,
    records: &mut Vec<Record>,
) -> Result<()> {
    let (items, start) = (&tokens[record.items.clone()], record.items.start);
    let Some(first) = items.first() else { return Ok(()) };
    let length = |item: &Token| source.spelling(item).chars().count();
    let is_string_row = |item: &Token| {
        let is_drawn = item.kind == Signs
            && length(item) > 1
            && super::words::spelt_sign(source.spelling(item)).is_none();
        item.is_quoted && (is_drawn || length(item) == items.len() && items.len() > 2)
    };
    let inner = filled(items);
    let gap = inner.get(1).map(|second| second.gap);
    let group = inner.iter().skip(1).position(|item| Some(item.gap) != gap).map_or(0, |at| at + 1);
    let is_regular = |(index, item): (usize, &Token)| {
        (index == 0 || (Some(item.gap) != gap) == (index % group == 0)) && item.kind != Blank
    };
    // Spaces in a line of signs only help the eye.
    let may_group =
        record.depth > 0 || first.kind != Signs && inner.iter().all(|item| item.kind == Number);
    let (step, range) = if record.depth > 0 && items.iter().all(is_string_row) {
        (1, record.items)
    } else if group > 1
        && may_group
        && inner.len().is_multiple_of(group)
        && inner.iter().enumerate().all(is_regular)
    {
        let start =
            start + items.iter().take_while(|item| matches!(item.kind, Blank | Edge)).count();
        (group, start..start + inner.len())
    } else {
        return memory::push(records, record);
    };
    for start in range.step_by(step) {
        memory::push(
            records,
            Record { items: start..start + step, after: record.after, depth: 2 },
        )?;
        record.after = Break::None;
    }
    Ok(())
}

/// A number's value, a letter's place in the alphabet, or the number that ends a name.
pub(super) fn ordinal(source: &Source<'_>, item: &Token) -> Option<u32> {
    match (item.kind, source.spelling(item).as_bytes()) {
        (Number, _) => Some(item.value),
        (_, [letter]) if letter.is_ascii_alphabetic() => Some(u32::from(letter & 0x1F)),
        _ => None,
    }
}

/// How many columns `items` name, if they count up as a table's heading does: `a b c`, `012`,
/// `q1,q2,q3` or `Col 1,Col 2,Col 3`.
pub(super) fn heading(source: &Source<'_>, items: &[Token]) -> Option<usize> {
    let items = filled(items);
    let text = source.spelling(items.first()?);
    if let [_] = items {
        let counts_up = text.bytes().zip(text.as_bytes()[0]..=b'z').filter(|(a, b)| a == b).count()
            == text.len();
        return (text.len() > 3 && text.starts_with(['0', '1', 'a', 'A']) && counts_up)
            .then_some(text.len());
    }
    if let [first, Token { kind: Number, value: start @ (0 | 1), .. }, _, _, _, ..] = items
        && first.kind == Word
    {
        let is_next = |(cell, wanted): (&[Token], u32)| matches!(cell, [word, number] if source.spelling(word) == text && ordinal(source, number) == Some(wanted));
        return items.chunks(2).zip(*start..).all(is_next).then_some(items.len() / 2);
    }
    let stem = text.trim_end_matches(|sign: char| sign.is_ascii_digit());
    let place = |item: &Token| match stem.len() < text.len() && !stem.is_empty() {
        true => source.spelling(item).strip_prefix(stem)?.parse().ok(),
        false => ordinal(source, item),
    };
    let first = place(&items[0]).filter(|&first| first <= 1)?;
    let counts_up = items.iter().zip(first..).all(|(item, wanted)| place(item) == Some(wanted));
    (counts_up && (items.len() > 2 || items[0].kind == Word)).then_some(items.len())
}
