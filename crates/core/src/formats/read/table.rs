//! Boards drawn cell by cell: takes away headings, row labels, frames and padding.

use std::ops::Range;

use super::draft::{Draft, Form};
use super::records::{Row, filled, heading, ordinal};
use super::signs::{self, is_empty};
use super::source::{Source, quoted};
use super::tokens::{Token, TokenKind::*};
use super::words::spelt_sign;
use crate::runtime::{Result, memory};

/// Whether a row could be a rule or a spacer: one sign over and over, or no sign of a square.
pub(super) fn is_ornament(source: &Source<'_>, items: &[Token]) -> bool {
    let items = filled(items);
    let mut signs = items.iter().flat_map(|item| source.spelling(item).chars());
    let first = signs.clone().next();
    let is_foreign = |sign| !sign_is_known(source, sign);
    items.iter().all(|item| item.kind == Signs)
        && signs.all(|sign| {
            Some(sign) == first && "-_#*".contains(sign)
                || is_foreign(sign)
                    && first.is_some_and(is_foreign)
                    && (Some(sign) == first || sign.is_ascii())
        })
}

fn sign_is_known(source: &Source<'_>, sign: char) -> bool {
    sign.is_alphanumeric()
        || is_empty(sign)
        || "#*".contains(sign)
        || source.options.queen_sign == Some(sign)
}

/// Takes the outer bars and the numbers or letters of the rows off both sides, and returns whether
/// there were any of the latter.
pub(super) fn strip_sides(source: &Source<'_>, rows: &mut [Row<'_>], has_labels: bool) -> bool {
    let mut was_labelled = false;
    for is_left in [true, false] {
        let outer =
            |row: &Row<'_>| if is_left { row.items.first() } else { row.items.last() }.copied();
        loop {
            let body = || {
                rows.iter().filter(|row| {
                    row.items.len() > 1
                        && (filled(row.items).is_empty() || !is_ornament(source, row.items))
                })
            };
            let labels = || {
                rows.iter()
                    .filter(|row| !is_ornament(source, row.items))
                    .map(|row| outer(row).and_then(|item| ordinal(source, &item)))
            };
            let first = labels().next().flatten();
            let steps = |(one, next): (Option<u32>, Option<u32>)| {
                one.zip(next).is_some_and(|(one, next)| {
                    one.abs_diff(next) == 1 || Some(next) == first && one != next
                })
            };
            let is_labelled = has_labels
                && labels().zip(labels().skip(1)).all(steps)
                && labels().nth(1).is_some()
                && (labels().flatten().any(|label| label > 1));
            let is_barred = {
                let is_edge = |row: &Row<'_>| {
                    row.items.len() > 1 && outer(row).is_some_and(|item| item.kind == Edge)
                };
                rows.iter().any(is_edge) && body().all(is_edge)
            };
            if !is_labelled && !is_barred {
                break;
            }
            for row in rows.iter_mut().filter(|row| row.items.len() > 1) {
                if outer(row).is_some_and(|item| {
                    if is_barred { item.kind == Edge } else { ordinal(source, &item).is_some() }
                }) {
                    row.items =
                        if is_left { &row.items[1..] } else { &row.items[..row.items.len() - 1] };
                }
            }
            if !is_barred {
                was_labelled = true;
                break;
            }
        }
    }
    was_labelled
}

/// A row's signs, as a range of all the table's. An empty cell is a space.
#[derive(Clone)]
pub(super) struct DrawnRow {
    pub at: u32,
    pub cells: Range<usize>,
    pub is_ornament: bool,
}

pub(super) fn read(draft: &mut Draft<'_>, mut rows: Vec<Row<'_>>) -> Result<()> {
    let source = draft.source;
    let named =
        rows.iter().enumerate().find_map(|(index, row)| Some((index, heading(source, row.items)?)));
    if let Some((index, _)) =
        named.filter(|&(index, _)| rows[..index].iter().all(|row| filled(row.items).is_empty()))
    {
        rows.drain(..index);
    }
    rows.retain(|row| heading(source, row.items).is_none());
    // A size such as 10 could be a row of 0 and 1, and one in a spreadsheet a row with its label.
    let top = rows.iter().take_while(|row| is_ornament(source, row.items)).count();
    if let [first, second, ..] = &rows[top..]
        && let items @ ([size] | [size, _]) = filled(first.items)
        && items.iter().all(|item| item.kind == Number && item.value == size.value)
        && (size.value > 1
            && ordinal(source, &second.items[0])
                .is_none_or(|next| next.abs_diff(size.value) > 1 || next < 2)
            || rows.len() == 2 && size.value == 1 && second.items[0].kind == Signs)
        && (size.value as usize) < rows.len()
    {
        draft.bare_size(size, size.value)?;
        rows.remove(top);
    }
    let blank: Vec<bool> = rows.iter().map(|row| filled(row.items).is_empty()).collect();
    if strip_sides(source, &mut rows, true) {
        let mut blank = blank.into_iter();
        rows.retain(|_| blank.next() == Some(false));
    }
    let (mut cells, mut lines) = (Vec::new(), Vec::new());
    for row in &rows {
        let start = cells.len();
        for item in row.items {
            let text = source.spelling(item);
            source.tick(text.len() + 1)?;
            memory::reserve(&mut cells, text.len() + 1)?;
            match item.kind {
                Blank | Edge => cells.push(' '),
                Number if text.contains('.') && item.value < 2 => {
                    cells.push(char::from(b'0' + item.value as u8))
                }
                _ => match spelt_sign(text) {
                    Some(sign) => cells.push(sign),
                    None if item.kind == Vacant => {
                        return Err(source.about_token(item, "is not a square"));
                    }
                    None => cells.extend(text.chars()),
                },
            }
        }
        let is_ornament = is_ornament(source, row.items) && !filled(row.items).is_empty();
        memory::push(
            &mut lines,
            DrawnRow { at: row.at(), cells: start..cells.len(), is_ornament },
        )?;
    }
    drop_frame(source, &cells, &mut lines);
    drop_rules(&cells, &mut lines);
    drop_padding(source, &mut cells, &mut lines, named.map(|(_, width)| width))?;
    // One line may hold a whole solution.
    if let [line] = &lines[..]
        && let side @ 4.. = line.cells.len().isqrt()
        && side * side == line.cells.len()
        && cells[line.cells.clone()].iter().filter(|&&sign| !is_empty(sign) && sign != '0').count()
            == side
    {
        let rows = line.cells.clone().step_by(side);
        lines = rows.map(|start| DrawnRow { cells: start..start + side, ..line.clone() }).collect();
    }
    let width = check_shape(source, lines.iter().map(|line| (line.at, line.cells.len())), true)?;
    if width < 4
        && !cells.iter().any(|&sign| is_empty(sign) || sign == '0')
        && lines[0].cells.len() == cells.len() / lines.len()
    {
        let line = source.line(lines[0].at);
        if lines.len() > width
            || width == 1
                && (line.starts_with("  ")
                    || line.ends_with("  ")
                    || line.len() > 2 && line.starts_with(' ') && line.ends_with(' '))
        {
            return Err(
                source.error(lines[0].at, "spaces cannot be empty squares; write . for each")
            );
        }
    }
    lines.chunks(width).try_for_each(|board| {
        draft.board(board[0].at, Form::Table, signs::puzzle(source, &cells, board)?)
    })
}

/// The width of most rows, so that the odd one gets the blame (Boyer and Moore's majority vote).
fn usual(widths: impl Iterator<Item = usize>) -> usize {
    let vote = |(usual, lead): (usize, usize), width| match lead {
        0 => (width, 1),
        _ => (usual, if width == usual { lead + 1 } else { lead - 1 }),
    };
    widths.fold((0, 0), vote).0
}

/// A ring of `#` or `*` is a frame, unless it makes a square whose outer rows may be blocked.
fn drop_frame(source: &Source<'_>, cells: &[char], lines: &mut Vec<DrawnRow>) {
    let row = |line: &DrawnRow| &cells[line.cells.clone()];
    let [top, inner @ .., bottom] = &lines[..] else { return };
    let Some(&sign @ ('#' | '*')) = row(top).first() else { return };
    let has_sides = |line| matches!(row(line), [left, .., right] if [*left, *right] == [sign; 2]);
    let is_ring = top.is_ornament && row(top) == row(bottom) && inner.iter().all(has_sides);
    if is_ring && inner.len() > 3 && (source.options.is_for_check || top.cells.len() != lines.len())
    {
        let inside =
            |line: &DrawnRow| DrawnRow { cells: line.cells.start + 1..line.cells.end - 1, ..*line };
        *lines = inner.iter().map(inside).collect();
    }
}

/// A line of dashes is a row if the board needs it to be square, and else a rule.
fn drop_rules(cells: &[char], lines: &mut Vec<DrawnRow>) {
    let marks =
        |line: &DrawnRow| cells[line.cells.clone()].iter().filter(|&&sign| sign != ' ').count();
    let body = || lines.iter().filter(|line| !line.is_ornament);
    let has = |sign: char| body().any(|line| cells[line.cells.clone()].contains(&sign));
    let (has_dots, has_dashes) = (has('.'), has('-') || has('_'));
    let measure =
        |line: &DrawnRow| if has_dots || has_dashes { marks(line) } else { line.cells.len() };
    let is_needed = body().next().is_none();
    let width = if is_needed {
        usual(lines.iter().map(measure))
    } else {
        usual(body().map(measure).filter(|&width| width > 0))
    };
    let is_whole = !is_needed
        && body().filter(|line| measure(line) > 0).count().is_multiple_of(width)
        && !has_dashes;
    let fitting = lines.iter().filter(|line| measure(line) == width).count();
    let inside = lines.iter().position(|line| measure(line) == width).unwrap_or(0)
        ..lines.iter().rposition(|line| measure(line) == width).unwrap_or(0);
    let mut index = 0..;
    lines.retain(|line| {
        let is_short_row = index.next().is_some_and(|index| inside.contains(&index))
            && fitting < width
            && (has_dashes || is_needed);
        let is_blocked = cells[line.cells.clone()].iter().any(|sign| "#*".contains(*sign));
        !line.is_ornament || is_short_row || measure(line) == width && (!is_whole || is_blocked)
    });
}

/// Empty cells are squares, unless the board draws its empty squares or lies inside a larger sheet.
fn drop_padding(
    source: &Source<'_>,
    cells: &mut Vec<char>,
    lines: &mut Vec<DrawnRow>,
    named: Option<usize>,
) -> Result<()> {
    let span = |line: &DrawnRow| {
        let row = &cells[line.cells.clone()];
        Some(
            row.iter().position(|&sign| sign != ' ')?
                ..row.iter().rposition(|&sign| sign != ' ')? + 1,
        )
    };
    let marks =
        |line: &DrawnRow| cells[line.cells.clone()].iter().filter(|&&sign| sign != ' ').count();
    let (height, used) = (lines.len(), lines.iter().filter_map(span).count());
    let left = lines.iter().filter_map(span).map(|span| span.start).min().unwrap_or(0);
    let extent = lines.iter().filter_map(span).map(|span| span.end - left).max().unwrap_or(0);
    let is_square = lines.iter().all(|line| line.cells.len() == height)
        && named.is_none_or(|width| width == height);
    let has_holes =
        lines.iter().any(|line| span(line).is_some_and(|span| span.len() > marks(line)));
    let is_drawn = lines
        .iter()
        .flat_map(|line| &cells[line.cells.clone()])
        .any(|&sign| sign != ' ' && is_empty(sign) || sign == '0');
    let is_solid = used == height
        && lines.iter().all(|line| marks(line) == height && line.cells.len() <= height + 2);
    let is_solved = extent > 3
        && used.is_multiple_of(extent)
        && lines.iter().all(|line| marks(line) <= 1)
        && (source.options.is_for_check || extent + 2 >= lines[0].cells.len());
    let window = match named {
        _ if !cells.contains(&' ') || is_square && (has_holes || !is_drawn) => return Ok(()),
        _ if is_drawn || is_solid => None,
        // Filling in short rows must not take far more memory than the text does.
        _ if named.unwrap_or(extent).saturating_mul(height) > 8 * cells.len() => return Ok(()),
        Some(width)
            if left + extent <= width
                && height >= width
                && lines[width..].iter().all(|line| marks(line) == 0) =>
        {
            lines.truncate(width);
            Some(0..width)
        }
        _ if is_solved && named.is_none_or(|width| width == extent) => Some(left..left + extent),
        _ => return Ok(()),
    };
    let (mut kept, keeps_rows) =
        (Vec::new(), window.as_ref().is_some_and(|window| window.len() == lines.len()));
    lines.retain(|line| keeps_rows || marks(line) > 0);
    for line in lines {
        let (row, start) = (&cells[line.cells.clone()], kept.len());
        memory::reserve(&mut kept, window.as_ref().map_or(row.len(), Range::len))?;
        match window.clone() {
            Some(window) => kept.extend(window.map(|column| row.get(column).unwrap_or(&' '))),
            None => kept.extend(row.iter().filter(|&&sign| sign != ' ')),
        }
        line.cells = start..kept.len();
    }
    *cells = kept;
    Ok(())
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
