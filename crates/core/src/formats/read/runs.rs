//! Rows that follow one another: which of them are a table, and which are lists of numbers.

use super::columns;
use super::draft::Draft;
use super::meaning::Meaning;
use super::records::{Break, Record, Row, heading};
use super::source::Source;
use super::table::{self, is_ornament};
use super::tokens::{Token, TokenKind::*, filled, is_permutation};
use crate::runtime::{Result, memory};

/// Whether a long run may be read now, so that a long listing is never held as a whole.
pub(super) fn may_end(tokens: &[Token], run: &[Record], after: Break) -> Result<bool> {
    let Some(last) = run.last().filter(|_| tokens.len() > 1 << 14) else { return Ok(false) };
    let items = &tokens[last.items.clone()];
    let ends_table = after >= Break::BlankLine
        && last.after < Break::BlankLine
        && items.iter().any(|item| item.kind == Signs)
        && run.len() > items.len().max(items[0].value as usize) * 4;
    Ok(ends_table
        || items.len() == 2 && last.depth > 1
        || items.len() > 3 && heading_free(items) && is_permutation(items)?)
}

/// A row that counts up may be the heading of what follows.
fn heading_free(items: &[Token]) -> bool {
    !items.is_sorted_by_key(|item| item.value)
}

/// Whether a row holds a number that is neither a cell of 0 or 1 nor the label of a table's row.
fn is_numeric(source: &Source<'_>, row: &Row<'_>) -> bool {
    let items = filled(row.items);
    let is_bare = |item: &Token| {
        items.len() < 3
            && item.digits > 1
            && source.spelling(item).bytes().all(|digit| digit == b'0' || digit == b'1')
    };
    let is_large = |item: &Token| item.kind == Number && item.value > 1 && !is_bare(item);
    let is_drawn = || items.iter().any(|item| item.kind == Signs && source.spelling(item) != "_");
    let numeric = match items {
        [item] => item.kind == Number && !is_bare(item) && row.items.len() < 3,
        [a, b]
            if (a.kind, a.value, b.kind, b.value, row.depth) == (Number, 1, Number, 1, 0)
                && row.items.len() < 4 =>
        {
            true
        }
        [first, inner @ .., last] if row.depth == 0 => {
            inner.iter().any(is_large)
                || is_large(last)
                    && (last.value != first.value || inner.is_empty() && row.items.len() < 4)
        }
        _ => items.iter().any(is_large),
    };
    numeric && heading(source, items).is_none() && !is_drawn()
}

pub(super) fn read(
    draft: &mut Draft<'_>,
    rows: &[Row<'_>],
    meaning: Meaning,
    is_last: bool,
) -> Result<()> {
    let source = draft.source;
    let (mut start, mut done) = (0, 0);
    while start < rows.len() {
        let length = rows[start..].iter().take_while(|row| !is_numeric(source, row)).count();
        let stretch = &rows[start..start + length];
        let body = || {
            stretch.iter().filter(|row| {
                !is_ornament(source, row.items) && heading(source, row.items).is_none()
            })
        };
        let has = |row: &Row<'_>, kind| row.items.iter().any(|item| item.kind == kind);
        let width = |row: &Row<'_>| match row.items {
            [item] => source.spelling(item).chars().count(),
            items => items.iter().filter(|item| item.kind != Edge).count(),
        };
        let is_wide =
            |row: &&Row<'_>| width(row) > 2 || row.items.len() == 2 && row.items[1].digits > 2;
        let is_table = match (body().next(), body().nth(1)) {
            // Only its shape tells an empty board from a few rules or blank rows.
            (None, _) => {
                let drawn = stretch.iter().filter(|row| !filled(row.items).is_empty()).count();
                let is_square = stretch.last().is_some_and(|row| {
                    length - usize::from(heading(source, stretch[0].items).is_some()) == width(row)
                });
                drawn > 2
                    && stretch.iter().any(|row| heading(source, row.items).is_none())
                    && width(&stretch[length - 1]) < 3 * drawn
                    || is_square
                        && (length > 2 && length == rows.len()
                            || is_last && !draft.has_content() && start + length == rows.len())
            }
            (Some(row), None)
                if has(row, Number)
                    && !row.items.iter().any(|item| source.spelling(item).contains(['Q', 'q'])) =>
            {
                length > 2 && width(row) > 2 && has(row, Blank)
            }
            _ => {
                body().any(|row| has(row, Signs) || !has(row, Number) && !has(row, Vacant))
                    || body().filter(is_wide).count() > if rows.len() > length + 2 { 3 } else { 2 }
                    || length > 2
                        && body().all(|row| has(row, Blank) && width(row) > 2)
                        && length == rows.len()
            }
        };
        if is_table {
            columns::read(draft, &rows[done..start], meaning, false)?;
            let mut table = Vec::new();
            memory::reserve(&mut table, length)?;
            table.extend_from_slice(stretch);
            table::read(draft, table)?;
            done = start + length;
        }
        start += length + 1;
    }
    columns::read(draft, &rows[done..], meaning, is_last)
}
