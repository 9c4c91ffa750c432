//! Rows of numbers and signs, and which of them draw a table.
//!
//! `[[1, 0], [0, 1]]`, `1 0; 0 1` and two lines of two numbers all become the same two rows.

use std::mem::take;
use std::ops::Range;

use super::draft::Draft;
use super::places::Meaning;
use super::source::Source;
use super::table::{self, Row, counts_up, is_ornament};
use super::tokens::{Gap, Token, TokenKind::*, filled, has, is_permutation};
use super::{columns, words};
use crate::runtime::{Result, memory};

/// Whether a line can only be decoration, as `+---+`, `=====` and `--- 2 ---` are.
pub(super) fn is_frame(line: &str) -> bool {
    let is_run = |word: &str| word.len() > 1 && word.chars().all(|sign| "-=*~#".contains(sign));
    let is_numbered = |words: Vec<&str>| match words[..] {
        [left, number, right] => left == right && is_run(left) && number.parse::<u32>().is_ok(),
        _ => false,
    };
    let is_ruled = |byte: u8| matches!(byte, b'=' | b'+' | b':' | b'~');
    line.bytes()
        .all(|byte| is_ruled(byte) || matches!(byte, b'-' | b'|' | b'_' | b'*' | b' ' | b'\t'))
        && line.bytes().any(is_ruled)
        || line.len() < 100 && line.contains(' ') && is_numbered(line.splitn(4, ' ').collect())
}

/// Whether the line at the offsets `line` only numbers the board below it, as `2.` and `[2]` do.
pub(super) fn is_numbering(text: &str, line: Range<usize>) -> bool {
    let is_number = |line: &str| {
        let digits = line.trim().strip_suffix(['.', ']']);
        digits.is_some_and(|digits| digits.trim_start_matches('[').parse::<u32>().is_ok())
    };
    let is_board =
        |line: &str| !is_number(line) && line != "----------" && !line.starts_with(['`', '=']);
    is_number(&text[line.clone()])
        && !text[..line.start].lines().next_back().is_some_and(is_number)
        && text[line.end..].trim_start().lines().next().is_some_and(is_board)
}

/// Whether a `line` only names or numbers what follows in `rest`: the columns of a table, as
/// `q1,q2,q3` and `Col 1,Col 2,Col 3` do, or the rows for a list of columns.
pub(super) fn is_heading(
    source: &Source<'_>,
    line: &str,
    tokens: &[Token],
    rest: &str,
) -> Result<bool> {
    if tokens.len() > 1 << 14
        || !filled(tokens).first().is_some_and(|first| matches!(first.kind, Word | Name | Other))
    {
        return Ok(false);
    }
    let names = |text: &str, start: &str| {
        text.get(..3).is_some_and(|three| three.eq_ignore_ascii_case(start))
    };
    if let [_, Token { kind: Link, .. }, rows @ ..] = filled(tokens)
        && rows.len() > 3
        && names(line, "row")
        && names(rest, "col")
    {
        let refusal =
            || source.about(tokens[0].at, "lists rows apart from their columns; write pairs");
        return counts_up(source, rows).then_some(true).ok_or_else(refusal);
    }
    let separator = line.chars().find(|&sign| ",;|\t".contains(sign)).unwrap_or(' ');
    let cells = line.split(separator).map(|cell| cell.trim_matches([' ', '"']));
    let cells: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();
    let stem =
        cells.last().map_or("", |last| last.trim_end_matches(|sign: char| sign.is_ascii_digit()));
    let numbers = cells.iter().map(|cell| cell.strip_prefix(stem)?.parse::<usize>().ok());
    let corner = usize::from(tokens[0].kind == Word && numbers.clone().next() == Some(None));
    let counts_from =
        |first| numbers.clone().skip(corner).eq((first..first + cells.len() - corner).map(Some));
    // `a1 a2 a3 a4` are squares, unless numbers or signs follow them.
    let next =
        rest.split(|sign| " \t\n\",;|".contains(sign)).take(64).filter(|word| !word.is_empty());
    Ok(cells.len() > 2 + corner
        && stem.starts_with(char::is_alphabetic)
        && (counts_from(0) || counts_from(1))
        && next.take(2).any(|word| words::is_signs(word) || word.parse::<f64>().is_ok()))
}

/// The rows of a value: its lines and lists, parted further if they hold several rows each.
pub(super) fn split<'t>(
    source: &'t Source<'_>,
    value: &'t [Token],
) -> impl Iterator<Item = &'t [Token]> {
    value
        .chunk_by(|_, next| next.gap < Gap::List)
        .flat_map(|list| list.chunks(row_length(source, list)))
}

fn row_length(source: &Source<'_>, list: &[Token]) -> usize {
    let (count, side) = (list.len(), list.len().isqrt());
    let is_string = |item: &Token| match (item.kind, source.spelling(item)) {
        (Signs, text) => {
            text.chars().count() > 1 && words::spelt_sign(text).is_none() && item.is_bracketed
        }
        (Number, _) => usize::from(item.digits) == count && count > 2,
        (kind, text) => {
            matches!(kind, Word | Other) && text.chars().count() == count && item.is_bracketed
        }
    };
    if list.iter().all(is_string) {
        return 1;
    }
    // A second separator may group the items, as in `0,1 1,3` and `1 3 0 2; 2 0 3 1`.
    let is_wider = |item: &Token| item.gap != list[1].gap;
    let group = list.iter().skip(1).position(is_wider).map_or(count, |at| at + 1);
    let is_regular = |(index, item): (usize, &Token)| {
        item.kind == Number && (index == 0 || is_wider(item) == (index % group == 0))
    };
    if group < count && count.is_multiple_of(group) && list.iter().enumerate().all(is_regular) {
        let is_one_list = list[1].gap == Gap::Space && is_permutation(list).unwrap_or(false);
        return if is_one_list { count } else { group };
    }
    // A matrix of 0 and 1 may be printed flat.
    let ones = list
        .iter()
        .try_fold(0, |ones, item| Some(ones + item.number().filter(|&n| n < 2)? as usize));
    if side > 2 && side * side == count && ones == Some(side) { side } else { count }
}

/// Rows that follow one another, as ranges of the document's tokens.
#[derive(Default)]
pub(super) struct PendingRows {
    rows: Vec<(Range<usize>, Gap)>,
    pub meaning: Meaning,
}

impl PendingRows {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn push(
        &mut self,
        source: &Source<'_>,
        tokens: &[Token],
        value: Range<usize>,
        mut gap: Gap,
        meaning: Meaning,
    ) -> Result<()> {
        self.meaning = if self.is_empty() { meaning } else { self.meaning };
        let mut start = value.start;
        for row in split(source, &tokens[value]) {
            let gap = take(&mut gap).max(row[0].gap).max(Gap::List);
            memory::push(&mut self.rows, (start..start + row.len(), gap))?;
            start += row.len();
        }
        Ok(())
    }

    /// Whether the block may be read before `gap`, so that a long listing is never held as a whole.
    pub fn may_end(&self, tokens: &[Token], gap: Gap) -> Result<bool> {
        let Some((last, before)) = self.rows.last() else { return Ok(true) };
        let items = &tokens[last.clone()];
        let ends_table = gap == Gap::BlankLine
            && *before == Gap::Line
            && items[0].kind == Signs
            && self.rows.len() > 4 * items.len().max(items[0].value as usize);
        let is_list =
            items.len() > 3 && gap == Gap::Space && !items.is_sorted_by_key(|item| item.value);
        Ok(tokens.len() > 1 << 14 && (ends_table || is_list && is_permutation(items)?))
    }

    /// Reads the rows and forgets them. `is_last` says that the text ends with them.
    pub fn read(&mut self, draft: &mut Draft<'_>, tokens: &[Token], is_last: bool) -> Result<()> {
        let (source, count) = (draft.source, self.rows.len());
        let rows = self.rows.drain(..).map(|(items, gap)| Row { items: &tokens[items], gap });
        let mut rows = memory::collect(count, rows)?;
        let (mut start, mut done) = (0, 0);
        while start < count {
            let end =
                (start..count).find(|&index| !may_be_drawn(source, &rows, index)).unwrap_or(count);
            let is_all = is_last && !draft.has_content() && end == count;
            // A spreadsheet saves the empty rows below a list, too.
            let is_margin =
                start > 0 && rows[start..end].iter().all(|row| filled(row.items).is_empty());
            if end > start && !is_margin && is_table(source, &rows[start..end], is_all) {
                columns::read(draft, &mut rows[done..start], self.meaning, false)?;
                table::read(draft, &mut rows[start..end])?;
                done = end;
            }
            start = end + 1;
        }
        columns::read(draft, &mut rows[done..], self.meaning, is_last)
    }
}

/// Whether a row may be a table's heading, or its cells between a label on either side.
fn may_be_drawn(source: &Source<'_>, rows: &[Row<'_>], index: usize) -> bool {
    let (all, items) = (rows[index].items, filled(rows[index].items));
    let is_cell = |item: &Token| item.number().is_none_or(|number| number < 2);
    // A rule may stand between two rows.
    let near = || rows[index.saturating_sub(2)..].iter().take(5).map(|row| filled(row.items));
    let near = || near().filter(|other| other.first().is_some_and(|first| items[0].at != first.at));
    let is_bits = |item: &Token| {
        let text = source.spelling(item);
        text.len() > 2 && text.chars().all(|sign| "01Qq".contains(sign))
    };
    match items {
        _ if counts_up(source, items) => true,
        [bits] | [_, bits] if is_bits(bits) && bits.kind == Number => {
            near().any(|other| other.len() == items.len() && is_bits(&other[other.len() - 1]))
        }
        // A number alone is the label of an empty row, or else a size or a total.
        [one] if one.kind == Number => {
            let is_next = |other: &[Token]| {
                other[0].number().is_some_and(|label| label.abs_diff(one.value) == 1)
            };
            all.len() > 2 && (is_cell(one) || near().any(is_next))
        }
        [first, second] if (first.kind, second.kind) == (Number, Number) => {
            all.len() > 3 && is_cell(second)
        }
        [first, inner @ .., last] => {
            let has_label = !first.is_bracketed && (all.len() > 3 || has(items, Signs));
            inner.iter().all(is_cell)
                && (is_cell(first) || has_label)
                && (is_cell(last)
                    || has_label
                        && (first.number() == last.number() || is_cell(first) && has(items, Signs)))
        }
        _ => true,
    }
}

/// Whether rows that may be drawn are a table, and not a few rules or short lists of columns.
/// `is_all` says that the text holds no other board.
fn is_table(source: &Source<'_>, rows: &[Row<'_>], is_all: bool) -> bool {
    let width = |items: &[Token]| match filled(items) {
        [cells] | [_, cells] => source.spelling(cells).chars().count().max(items.len()),
        _ => items.len(),
    };
    let rows: Vec<&[Token]> = rows
        .iter()
        .map(|row| row.items)
        .filter(|items| !counts_up(source, filled(items)))
        .collect();
    let body =
        || rows.iter().filter(|items| !is_ornament(source, items) && !filled(items).is_empty());
    let is_square = rows.last().is_some_and(|last| width(last) == rows.len());
    match (body().next(), body().nth(1)) {
        (None, _) => {
            is_square && (is_all || rows.len() > 2)
                || rows.len() > 2
                    && rows.iter().all(|items| width(items) < 3 * rows.len())
                    && is_all
        }
        (Some(items), None) if has(items, Number) || has(items, Vacant) => {
            rows.len() > 2 && has(items, Blank) && items.len() > 2
                || items.iter().any(|item| source.spelling(item).contains(['Q', 'q']))
        }
        _ => {
            body().any(|items| has(items, Signs))
                || rows.len() > 2 && body().all(|items| (3..2 * rows.len()).contains(&width(items)))
        }
    }
}
