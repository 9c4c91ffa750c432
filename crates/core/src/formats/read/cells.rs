//! A row as its cells, and a cell as a number or a sign.

use std::iter;

/// It asks for the coloured form of the sign before it.
const EMOJI_SELECTOR: char = '\u{FE0F}';
/// A row shows what it is within so many bytes.
const HEAD: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    Touching,
    Space,
    Mark(u8),
}

pub(super) fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(HEAD)]
}

/// The row without the separators at its ends.
pub(super) fn core(row: &str) -> &str {
    row.trim_matches([' ', '\t', '\n', ',', ';', '|'])
}

/// The first of `][`, `|`, `;`, `,`, a tab and a space that parts two cells of the row.
pub(super) fn separator(row: &str) -> Separator {
    let core = core(row);
    let between = head(&core[quoted_length(core)..]).split('"').next().unwrap_or("");
    let mark = |text: &str| b"|;,\t".iter().copied().find(|mark| text.as_bytes().contains(mark));
    match mark(between) {
        _ if core.starts_with('[') && core.ends_with(']') => Separator::Mark(b']'),
        Some(mark) => Separator::Mark(mark),
        None if sign(bare(core)).is_some() => mark(row).map_or(Separator::Space, Separator::Mark),
        None if between.contains([' ', '\n']) => Separator::Space,
        None => Separator::Touching,
    }
}

pub(super) fn cells(row: &str, separator: Separator) -> impl Iterator<Item = &str> + Clone {
    let mut rest = Some(match separator {
        Separator::Touching => bare(core(row)),
        Separator::Mark(b']') => row.trim().trim_end_matches(']'),
        _ => row,
    });
    iter::from_fn(move || {
        let text = rest?;
        let text = match separator {
            Separator::Mark(b']') => text.trim_start_matches([' ', '[']),
            Separator::Mark(b'\t') => text.trim_start_matches(' '),
            Separator::Mark(_) => text.trim_ascii_start(),
            _ => Some(text.trim_ascii_start()).filter(|text| !text.is_empty())?,
        };
        let quoted = quoted_length(text);
        let mut after = text.bytes().skip(quoted);
        let length = match separator {
            Separator::Touching => {
                let (cell, after) = text.split_at(text.ceil_char_boundary(1));
                rest = Some(after.trim_start_matches(EMOJI_SELECTOR));
                return Some(cell);
            }
            Separator::Space => after.position(|byte| byte.is_ascii_whitespace()),
            Separator::Mark(mark) => after.position(|byte| byte == mark),
        };
        rest = length.map(|length| &text[quoted + length + 1..]);
        Some(bare(text[..length.map_or(text.len(), |length| quoted + length)].trim_ascii_end()))
    })
}

/// The cells of a row by its own separator, without a frame or a trailing separator.
pub(super) fn filled(row: &str) -> impl Iterator<Item = &str> + Clone {
    cells(core(row), separator(core(row)))
}

/// The same for a row of numbers, whose digits do not part.
pub(super) fn words(row: &str) -> impl Iterator<Item = &str> + Clone {
    let row = row.trim_start_matches([' ', '\t', '|']).trim_end_matches([' ', '\t', ',', ';', '|']);
    let separator = if row.starts_with([',', ';']) {
        Separator::Mark(row.as_bytes()[0])
    } else {
        separator(row)
    };
    let is_spaced = matches!(separator, Separator::Touching | Separator::Mark(b'\t'));
    cells(row, if is_spaced { Separator::Space } else { separator })
}

/// The length of the string in quotes that starts `text`, or 0. A doubled quote is part of it.
pub(super) fn quoted_length(text: &str) -> usize {
    let mut length = 0;
    let Some(quote @ (b'"' | b'\'')) = text.bytes().next() else { return 0 };
    while text.as_bytes().get(length) == Some(&quote) {
        match text.bytes().skip(length + 1).position(|byte| byte == quote || byte == b'\n') {
            Some(inside) if text.as_bytes()[length + 1 + inside] == quote => length += inside + 2,
            _ => break,
        }
    }
    length
}

/// A cell without its quotes, or NumPy's `np.int64(...)` and `np.True_`.
pub(super) fn bare(cell: &str) -> &str {
    let value = |typed| Some(str::strip_suffix(typed, ')')?.split_once('(')?.1);
    let typed = cell.strip_prefix("np.").and_then(|typed| value(typed).or(typed.strip_suffix('_')));
    let cell = typed.unwrap_or(cell);
    if cell.len() > 1 && quoted_length(cell) == cell.len() {
        &cell[1..cell.len() - 1]
    } else {
        cell
    }
}

/// A whole number from 0 up, which may have a point or an exponent. Too large a one saturates.
#[inline]
pub(super) fn number(cell: &str) -> Option<u32> {
    cell.parse().ok().or_else(|| {
        let real: f64 = cell.parse().ok()?;
        (real >= 0.0 && real.fract() == 0.0).then_some(real as u32)
    })
}

/// The one sign that a cell stands for. That of an empty cell is a space.
pub(super) fn sign(cell: &str) -> Option<char> {
    let is = |word: &str| cell.eq_ignore_ascii_case(word);
    let mut signs = cell.trim_end_matches(EMOJI_SELECTOR).chars();
    match (signs.next(), signs.next()) {
        (only, None) => only.or(Some(' ')),
        _ if is("none") || is("null") => Some(' '),
        _ if is("false") || is("true") => Some(if is("true") { '1' } else { '0' }),
        _ if head(cell).contains(['.', 'e', 'E']) => char::from_digit(number(cell)?, 2),
        _ => None,
    }
}
