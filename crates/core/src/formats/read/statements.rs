//! The text as statements: each is a label and the rows that follow it, up to the next label.

use super::cells::{bare, filled, head, number, quoted_length, sign};
use super::fields::{Key, sides};
use super::source::Source;
use super::squares;
use crate::runtime::{Result, memory};

/// What parts a row from the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    /// Nothing, or a line break after a comma.
    #[default]
    Inline,
    /// The end of a list of lists.
    List,
    Line,
    BlankLine,
}

/// A line, or what is inside an innermost pair of brackets.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub text: &'a str,
    pub gap: Gap,
    pub is_bracketed: bool,
}

/// Each label, with its `:` or `=`, and its rows. The first label is empty.
pub(super) fn split<'a>(
    source: &Source<'a>,
    text: &'a str,
) -> Result<Vec<(&'a str, Vec<Row<'a>>)>> {
    let (mut statements, mut label, mut rows) = (Vec::new(), &text[..0], Vec::new());
    let (mut gap, mut rest) = (Gap::Line, text);
    while !rest.is_empty() {
        // Each step shortens `line`. Brackets may take in the lines below it too.
        let mut line = first_line(rest);
        let mut end =
            if line.trim_start_matches(' ').is_empty() { Gap::BlankLine } else { Gap::Line };
        while !line.trim_start_matches(' ').is_empty() {
            source.tick(16)?;
            end = if line.trim_end().ends_with(',') { Gap::Inline } else { Gap::Line };
            if let Some((next, value)) = split_label(line) {
                memory::push(&mut statements, (label, std::mem::take(&mut rows)))?;
                line = match (Key::of(next), value.split_once([':', ')'])) {
                    (Some(Key::Ignored), _) => &value[field_length(value)..],
                    // The colon of `Solution for N = 8:` ends the size, and no label.
                    (Some(Key::Size), Some((text, after))) if sides(text.trim()).is_some() => {
                        rows.push(Row { text, gap: Gap::Inline, is_bracketed: false });
                        after.trim_start_matches([':', '.'])
                    }
                    _ => value,
                };
                (label, gap, end) = (next, Gap::Inline, Gap::Line);
            } else if let Some(start) = bracketed(line) {
                let value = &rest[source.at(start) - source.at(rest)..];
                let length = brackets(source, value, &mut gap, &mut rows)?;
                line = start.get(length..).unwrap_or_else(|| first_line(&value[length..]));
                line = line.trim_start_matches([' ', '.']);
            } else {
                let (row, after) = line.split_at(field_length(line));
                let item = row.trim().strip_prefix("- ");
                let item = item.filter(|item| squares::is_row(item) || number(item).is_some());
                let text = Some(bare(row.trim())).filter(|text| text.len() + 2 == row.trim().len());
                let text = item.or(text).unwrap_or(row);
                memory::push(&mut rows, Row { text, gap, is_bracketed: false })?;
                (line, gap) = (after, Gap::Inline);
            }
            line = line.trim_start_matches([' ', '\t', ',', ';']);
        }
        gap = gap.max(end);
        rest = rest[source.at(line) - source.at(rest)..].split_once('\n').unwrap_or_default().1;
    }
    memory::push(&mut statements, (label, rows)).map(|()| statements)
}

fn first_line(text: &str) -> &str {
    &text[..text.find('\n').unwrap_or(text.len())]
}

/// A label is words that end in `:` or `=`, `letting` and a key that ends in `be`, `1.` or `1)`.
fn split_label(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start();
    let start = &line.as_bytes()[..line.len().min(80)];
    let digits = start.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let is_numbered = digits > 0 && matches!(start[digits..], [b'.' | b')', b' ', ..]);
    if is_numbered && !line[digits + 1..].split_whitespace().next()?.ends_with('.') {
        return Some(line.split_at(digits + 1));
    }
    if start.get(..8).is_some_and(|word| word.eq_ignore_ascii_case(b"letting "))
        && let Some(at) = start.windows(3).position(|word| word.eq_ignore_ascii_case(b" be"))
    {
        return Some(line.split_at(at + 3));
    }
    let link = start.iter().position(|byte| matches!(byte, b':' | b'=' | b',' | b';' | b'|'))?;
    let (label, value) = line.split_at(link + 1);
    let is_variable = label.contains(['[', '_']) && squares::is_row(line);
    let is_label = label.ends_with([':', '='])
        && label.contains(char::is_alphanumeric)
        && !label.starts_with(['(', '[', '{'])
        && !label.contains('"')
        && !label.contains(" letting ")
        && !is_variable
        && !value.starts_with("//");
    is_label.then_some((label, value))
}

/// The length of `line` up to its next field, which follows a comma or a semicolon.
fn field_length(line: &str) -> usize {
    let quoted = line.len() - line.trim_start().len() + quoted_length(line.trim_start());
    if !line.contains(':') && !line.contains('=') && !line.contains("letting") {
        return line.len();
    }
    let starts = line[quoted..].match_indices([',', ';', ' ']).filter(|&(at, mark)| {
        let field = &line[quoted + at + 1..];
        (mark != " " || quoted + at > 0 && field.starts_with("letting "))
            && split_label(field).is_some_and(|(label, _)| Key::of(label).is_some())
    });
    starts.map(|(at, _)| quoted + at).next().unwrap_or(line.len())
}

/// The line from its first bracket on, if it starts with a list, a YAML item or `name(list)`.
fn bracketed(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let line = line.strip_prefix("- ").unwrap_or(line);
    let rest = line.trim_start_matches(|sign: char| sign.is_ascii_alphabetic() || sign == '.');
    let inside = head(rest.strip_prefix(['[', '(', '{'])?);
    let is_list = if rest.len() == line.len() {
        // `[Q][ ][ ]` is one row.
        let (cell, after) = inside.split_once(']').unwrap_or(("", ""));
        cell.trim().chars().count() > 1 || !after.trim_start().starts_with('[')
    } else {
        let name = Key::of(&line[..line.len() - rest.len()]);
        let commas = inside.split(')').next()?.matches(',').count();
        rest.starts_with('(')
            && matches!(name, None | Some(Key::Answer | Key::Board))
            && (inside.starts_with(['[', '(']) || commas > 1)
    };
    is_list.then_some(rest)
}

/// Adds the rows inside the bracket that starts `text`, and returns its length.
fn brackets<'a>(
    source: &Source<'a>,
    text: &'a str,
    gap: &mut Gap,
    rows: &mut Vec<Row<'a>>,
) -> Result<usize> {
    let (mut open, mut from, mut at, mut is_innermost) = (Vec::new(), 0, 0, false);
    let is_mark = |byte| matches!(byte, b'[' | b'(' | b'{' | b']' | b')' | b'}' | b'"' | b'\'');
    while let Some(skipped) = text.bytes().skip(at).position(is_mark) {
        source.tick(skipped + 1)?;
        at += skipped;
        let byte = text.as_bytes()[at];
        if matches!(byte, b'"' | b'\'') {
            let is_apostrophe = text.as_bytes()[at - 1].is_ascii_alphanumeric();
            at += if is_apostrophe { 0 } else { quoted_length(&text[at..]).saturating_sub(1) };
        } else {
            let between = text[from..at].trim_matches([' ', '\t', '\n', ',']);
            let name = between.rsplit([' ', '\n', ',', '[']).next().unwrap_or("");
            let is_opening = matches!(byte, b'[' | b'(' | b'{');
            if byte == b'(' && name.starts_with("np.") && name != "np.array" {
                at += text[at..].find(')').unwrap_or(text.len()) + 1;
                continue;
            } else if !is_opening && is_innermost {
                add_group(text[from..at].trim_ascii(), open.len() == 1, gap, rows)?;
            } else if !matches!(between, "" | "array" | "np.array")
                && !between.starts_with("dtype=")
            {
                return Err(source.about(between, "stands between lists; take it out"));
            } else if !is_opening {
                *gap = Gap::List;
            }
            if is_opening {
                memory::push(&mut open, if byte == b'(' { b')' } else { byte + 2 })?;
            } else if open.pop() != Some(byte) {
                return Err(source.about(&text[at..=at], "closes another kind of bracket"));
            } else if open.is_empty() {
                return Ok(at + 1);
            }
            (from, is_innermost) = (at + 1, is_opening);
        }
        at += 1;
    }
    Err(source.about(text, "opens a bracket that is never closed"))
}

/// An innermost list is one row, or a grid if it has as many strings as each has cells. A nested
/// list of words is a row of regions, however long their names.
fn add_group<'a>(
    text: &'a str,
    is_outer: bool,
    gap: &mut Gap,
    rows: &mut Vec<Row<'a>>,
) -> Result<()> {
    let text = text.strip_suffix(',').unwrap_or(text);
    let first = text.starts_with(['"', '\'']).then(|| filled(text).next()).flatten();
    let is_grid = first.is_some_and(|first| {
        let is_row = sign(first).is_none() && (is_outer || first.contains(['.', '-']));
        is_row && filled(first).count() == filled(text).count() && !squares::is_row(first)
    });
    let mut add =
        |text| memory::push(rows, Row { text, gap: std::mem::take(gap), is_bracketed: true });
    if is_grid { filled(text).try_for_each(add) } else { add(text) }
}
