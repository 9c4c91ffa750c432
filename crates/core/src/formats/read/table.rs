//! Boards drawn cell by cell: takes away headings, labels, frames and rules until a square is left.

use super::draft::{Draft, Form};
use super::signs::{self, DrawnRow, is_empty};
use super::source::{Source, quoted};
use super::tokens::{Gap, Token, TokenKind::*, filled};
use super::words::spelt_sign;
use crate::runtime::{Result, memory};

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub items: &'a [Token],
    /// What parts it from the row above.
    pub gap: Gap,
}

/// A number's value, or a letter's place in the alphabet.
fn ordinal(source: &Source<'_>, item: &Token) -> Option<u32> {
    match source.spelling(item).as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(u32::from(letter & 0x1F)),
        _ => item.number(),
    }
}

/// Whether `items` count up as a table's heading does: `a b c`, `0,1,2` or `1234`.
pub(super) fn counts_up(source: &Source<'_>, items: &[Token]) -> bool {
    let is_from = |first| {
        items.iter().zip(first..).all(|(item, wanted)| ordinal(source, item) == Some(wanted))
    };
    match items {
        [one] => {
            let text = source.spelling(one).as_bytes();
            let is_from = |first: u8| text.iter().copied().eq((first..=b'z').take(text.len()));
            text.len() > 3 && [b'0', b'1', b'a', b'A'].into_iter().any(is_from)
        }
        _ => items.len() > 2 && (is_from(0) || is_from(1)),
    }
}

/// Whether a row is one sign over and over, which may be a rule as well as a row of squares.
pub(super) fn is_ornament(source: &Source<'_>, row: &[Token]) -> bool {
    let items = filled(row);
    let Some(sign) = items.first().and_then(|first| source.spelling(first).chars().next()) else {
        return false;
    };
    let is_run = |item: &Token| {
        item.kind == Signs && source.spelling(item).chars().all(|other| other == sign)
    };
    (matches!(sign, '-' | '_') || !is_empty(sign) && !sign.is_alphanumeric())
        && (items[0].value > 2 && sign.is_ascii() || row.len() <= items.len() + 2)
        && items.iter().all(is_run)
}

/// Takes the numbers or letters of the rows off either side. Rows without one are then no rows.
pub(super) fn strip_labels<'a>(source: &Source<'_>, rows: &mut Vec<Row<'a>>) {
    for is_left in [true, false] {
        let split = |row: &Row<'a>| {
            let is_filled = |item: &Token| item.kind != Blank;
            let at = if is_left {
                row.items.iter().position(is_filled)
            } else {
                row.items.iter().rposition(is_filled)
            }?;
            let rest = if is_left { &row.items[at + 1..] } else { &row.items[..at] };
            (!is_ornament(source, row.items))
                .then(|| (ordinal(source, &row.items[at]).filter(|_| !rest.is_empty()), rest))
        };
        let labels = || rows.iter().filter_map(split).map(|(label, _)| label);
        let first = labels().next().flatten();
        // The labels start again with each board.
        let steps = |(one, next): (Option<u32>, Option<u32>)| {
            one.zip(next).is_some_and(|(one, next)| {
                one.abs_diff(next) == 1 || Some(next) == first && one != next
            })
        };
        if labels().nth(1).is_some()
            && labels().zip(labels().skip(1)).all(steps)
            && labels().any(|label| label > Some(1))
        {
            rows.retain_mut(|row| split(row).map(|(_, rest)| row.items = rest).is_some());
        }
    }
}

/// Bars at the ends of every row are a frame, unless the table is square with cells outside them.
fn strip_bars(source: &Source<'_>, rows: &mut [Row<'_>]) {
    let body = || rows.iter().map(|row| row.items).filter(|items| !is_ornament(source, items));
    let has_right = body()
        .all(|items| matches!(items, [_, .., last] if (last.kind, last.gap) == (Blank, Gap::Bar)));
    let has_left = |items: &[Token]| match items {
        [first, second, _, ..] => {
            (first.kind, second.gap) == (Blank, Gap::Bar) && first.gap != Gap::Bar
        }
        _ => false,
    };
    let left = usize::from(body().all(has_left));
    if has_right && body().next().is_some_and(|items| items.len() != body().count()) {
        for row in rows
            .iter_mut()
            .filter(|row| row.items.len() > 2 && row.items[row.items.len() - 1].kind == Blank)
        {
            row.items = &row.items[left..row.items.len() - 1];
        }
    }
}

pub(super) fn read(draft: &mut Draft<'_>, all: &mut [Row<'_>]) -> Result<()> {
    let source = draft.source;
    // Empty rows above a heading are outside the board.
    let is_heading = |row: &Row<'_>| counts_up(source, filled(row.items));
    let top = all
        .iter()
        .position(|row| !filled(row.items).is_empty())
        .filter(|&top| is_heading(&all[top]) && top + 1 < all.len());
    let mut rows = memory::collect(
        all.len(),
        all[top.unwrap_or(0)..].iter().copied().filter(|row| !is_heading(row)),
    )?;
    strip_labels(source, &mut rows);
    strip_bars(source, &mut rows);
    let mut lines = Vec::new();
    for row in &rows {
        let mut cells = Vec::new();
        for item in row.items {
            let text = source.spelling(item);
            source.tick(text.len() + 1)?;
            memory::reserve(&mut cells, text.len() + 1)?;
            match (item.kind, spelt_sign(text)) {
                (Blank, _) => cells.push(' '),
                (_, Some(sign)) => cells.push(sign),
                (Number, _) if text.contains('.') && item.value < 2 => {
                    cells.push(['0', '1'][item.value as usize])
                }
                (Vacant, _) => return Err(source.about_token(item, "is not a square")),
                _ if text.is_ascii() => cells.extend(text.bytes().map(char::from)),
                _ => cells.extend(text.chars()),
            }
        }
        memory::push(
            &mut lines,
            DrawnRow { at: row.items[0].at, cells, is_ornament: is_ornament(source, row.items) },
        )?;
    }
    drop_padding(&mut lines);
    drop_rules(source, &mut lines);
    crop_solutions(source, &mut lines);
    let width = check_shape(source, lines.iter().map(|line| (line.at, line.cells.len())), true)?;
    let at = lines[0].at as usize;
    if width == 1
        && (lines.len() > 1
            || source.text[..at].ends_with("  ")
            || source.text[at..].lines().take(1).any(|line| line.ends_with("  ")))
    {
        return Err(source.error(lines[0].at, "spaces cannot be empty squares; write . for each"));
    }
    lines
        .chunks(width)
        .try_for_each(|board| draft.board(board[0].at, Form::Table, signs::puzzle(source, board)?))
}

/// Empty cells are squares, unless the board has a sign for each of its squares.
fn drop_padding(lines: &mut Vec<DrawnRow>) {
    if !lines.iter().any(|line| line.cells.contains(&' ')) {
        return;
    }
    let has_body = lines.iter().any(|line| !line.is_ornament);
    let body = lines.iter().filter(|line| !line.is_ornament || !has_body);
    let is_drawn = body.flat_map(DrawnRow::marks).any(|(_, sign)| is_empty(sign) || sign == '0');
    let has_hole = |line: &DrawnRow| {
        line.marks().zip(line.marks().skip(1)).any(|(one, next)| next.0 > one.0 + 1)
    };
    let is_sheet = lines.iter().all(|line| line.cells.len() == lines.len())
        && (lines.iter().any(has_hole) || lines.iter().flat_map(DrawnRow::marks).nth(8).is_none());
    if is_drawn && !is_sheet || lines.iter().all(|line| line.marks().count() == lines.len()) {
        lines.iter_mut().for_each(|line| line.cells.retain(|&sign| sign != ' '));
        lines.retain(|line| !line.cells.is_empty());
    }
}

/// A line of one sign is a row if the board needs it to be square, and else a rule or a frame.
fn drop_rules(source: &Source<'_>, lines: &mut Vec<DrawnRow>) {
    let has_body = lines.iter().any(|line| !line.is_ornament);
    let width = usual(
        lines.iter().filter(|line| !line.is_ornament || !has_body).map(|line| line.cells.len()),
    );
    let fits = |line: &DrawnRow| !line.is_ornament || line.cells.len() == width;
    let is_needed = |line: &DrawnRow| {
        fits(line) && !(line.is_ornament && line.marks().all(|(_, sign)| is_empty(sign)))
    };
    for is_kept in [&fits as &dyn Fn(&DrawnRow) -> bool, &is_needed] {
        let count = lines.iter().filter(|line| is_kept(line)).count();
        if count > 0 && count.is_multiple_of(width) {
            lines.retain(is_kept);
            break;
        }
    }
    // No solution has a whole ring of blocked squares.
    let is_walled = |line: &DrawnRow| matches!(line.cells[..], ['#', .., '#']);
    if source.options.is_for_check
        && lines.len() > 5
        && lines[0].is_ornament
        && lines[lines.len() - 1].is_ornament
        && lines.iter().all(is_walled)
    {
        lines.retain(|line| !line.is_ornament);
        lines.iter_mut().for_each(|line| line.cells = line.cells[1..line.cells.len() - 1].to_vec());
    }
}

/// Solutions show where their edges are, so they may lie in a larger sheet or lack their last cells.
fn crop_solutions(source: &Source<'_>, lines: &mut Vec<DrawnRow>) {
    let columns = || {
        lines
            .iter()
            .filter(|line| !line.is_ornament)
            .flat_map(|line| line.marks().map(|(column, _)| column))
    };
    if lines.iter().any(|line| !line.is_ornament && line.marks().nth(1).is_some())
        || lines.iter().all(|line| line.cells.len() == lines.len())
    {
        return;
    }
    let (left, right) = (columns().min().unwrap_or(0), columns().max().unwrap_or(0) + 1);
    let (width, cells) = (right - left, lines.iter().map(|line| line.cells.len()).sum::<usize>());
    let has_margin = lines.iter().any(|line| !line.is_ornament && line.cells.len() > width + 2);
    // Filling in short rows must not take far more memory than the text does.
    if width > 3
        && columns().count().is_multiple_of(width)
        && (source.options.is_for_check || !has_margin)
        && width * columns().count() < 4 * cells
    {
        lines.retain(|line| !line.is_ornament && line.marks().next().is_some());
        for line in lines {
            line.cells.resize(right, ' ');
            line.cells.drain(..left);
        }
    }
}

/// The width of most rows, so that the odd one gets the blame (Boyer and Moore's majority vote).
fn usual(widths: impl Iterator<Item = usize>) -> usize {
    let vote = |(usual, lead): (usize, usize), width| match lead {
        0 => (width, 1),
        _ => (usual, if width == usual { lead + 1 } else { lead - 1 }),
    };
    widths.fold((0, 0), vote).0
}

/// Returns the width of rows, given by place and width, that must make a square or perhaps several.
pub(super) fn check_shape(
    source: &Source<'_>,
    rows: impl Iterator<Item = (u32, usize)> + Clone,
    may_repeat: bool,
) -> Result<usize> {
    let amount = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let (height, width) = (rows.clone().count(), usual(rows.clone().map(|(_, width)| width)));
    if let Some((at, squares)) = rows.clone().find(|&(_, squares)| squares != width) {
        // The quote tells the row where a line holds many, as in FEN and JSON.
        let (squares, row) = (amount(squares, "square"), quoted(&source.text[at as usize..]));
        return Err(source
            .error(at, format_args!("this row has {squares}, the others have {width}: {row}")));
    }
    if height > 0 && (height == width || may_repeat && height.is_multiple_of(width)) {
        return Ok(width);
    }
    let at = rows.take(width + 1).last().map_or(0, |(at, _)| at);
    let (rows, squares) = (amount(height, "row"), amount(width, "square"));
    Err(source.error(at, format_args!("the board has {rows} of {squares}, and must be square")))
}
