//! A row as its cells, and a cell as a number or a sign.

use std::borrow::Cow;

/// It asks for the coloured form of the sign before it.
pub(super) const EMOJI: char = '\u{FE0F}';
/// What may stand between cells.
pub(super) const GAPS: [char; 6] = [' ', '\t', '\n', ',', ';', '|'];

/// As much of a row as shows what it is.
pub(super) fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(256)]
}

/// The row without the separators at its ends.
pub(super) fn core(row: &str) -> &str {
    row.trim_matches(GAPS)
}

/// What parts the cells of a row, unless they touch. A `]` parts those of `[Q][ ][ ]`.
pub(super) fn separator(row: &str) -> Option<char> {
    // A lone sign has only empty cells round it.
    let text = if sign(bare(core(row))).is_some() { row } else { core(row) };
    let unquoted = || head(text).split('"').step_by(2);
    "]|;,\t ".chars().find(|&mark| unquoted().any(|part| part.contains(mark)))
}

pub(super) fn cells(row: &str, mark: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let cells = row.split(move |sign: char| {
        is_quoted ^= sign == '\'' || sign == '"';
        !is_quoted && (sign == mark || mark == ' ' && sign.is_ascii_whitespace())
    });
    cells.filter(move |cell| mark != ' ' || !cell.is_empty()).map(bare)
}

/// The cells of a row of numbers, whose digits do not part. It may be one cell in quotes.
pub(super) fn words(row: &str) -> impl Iterator<Item = &str> {
    let row = if separator(row).is_none() { bare(core(row)) } else { row };
    let mark = separator(row).filter(|&mark| mark != '\t').unwrap_or(' ');
    cells(row.trim_start_matches([' ', '|']).trim_end_matches(GAPS), mark)
}

/// The sign of each cell, or the first cell that has none.
pub(super) fn signs(row: &str, separator: Option<char>) -> Result<Cow<'_, str>, &str> {
    let Some(mark) = separator else { return Ok(bare(core(row)).into()) };
    cells(row, mark).map(|cell| sign(cell).ok_or(cell)).collect()
}

/// A cell without its quotes, or NumPy's `np.int64(...)` and `np.True_`.
#[inline(always)]
pub(super) fn bare(cell: &str) -> &str {
    let cell = cell.trim_matches(|sign| matches!(sign, ' ' | '\t' | '\n' | '"' | '\'' | '['));
    let Some(typed) = cell.strip_prefix("np.") else { return cell };
    typed.split_once('(').map_or(typed, |(_, value)| value).trim_matches([')', '_', '\''])
}

/// A whole number from 0 up, which may have a point or an exponent. Too large a one saturates.
#[inline]
pub(super) fn number(cell: &str) -> Option<u32> {
    let real = || cell.parse().ok().filter(|real: &f64| *real >= 0.0 && real.fract() == 0.0);
    cell.parse().ok().or_else(|| Some(real()? as u32))
}

/// The one sign that a cell stands for. That of an empty cell is a space.
#[inline]
pub(super) fn sign(cell: &str) -> Option<char> {
    let is = |word: &str| cell.eq_ignore_ascii_case(word);
    let mut signs = cell.trim_end_matches(EMOJI).chars();
    match (signs.next(), signs.next()) {
        (only, None) => only.or(Some(' ')),
        _ if is("none") || is("null") => Some(' '),
        _ if is("false") || is("true") => Some(if is("true") { '1' } else { '0' }),
        _ if head(cell).contains(['.', 'e', 'E']) => char::from_digit(number(cell)?, 2),
        _ => None,
    }
}

/// Whether the text is a date, or has a word: two different letters that are no signs, or one of a
/// script whose letters are words. A title in an older encoding has U+FFFD for its letters.
pub(super) fn has_word(text: &str) -> bool {
    let is_letter = |sign: char| sign.is_alphabetic() || sign == char::REPLACEMENT_CHARACTER;
    let text = if text.starts_with("np.") { "" } else { head(text) };
    let is_word = |word: &str| {
        let mut letters = word.chars().filter(|&letter| !"QqXx".contains(letter));
        let Some(first) = letters.next() else { return false };
        let is_script = first >= '\u{2E80}' && (first.is_alphabetic() || word.len() > 3);
        is_script || letters.any(|letter| letter != first) && sign(word).is_none()
    };
    let parts: Option<Vec<_>> = bare(core(text)).split(['-', '/', '.']).map(number).collect();
    let is_date = matches!(parts.as_deref(), Some([1900..2200, _, _] | [_, _, 1900..2200]));
    is_date || text.split(|sign| !is_letter(sign)).any(is_word)
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|sign: char| sign.is_ascii_digit())
}
