//! Boards drawn cell by cell: takes away headings and row labels, and spells out the cells.

use super::cells::{DrawnRow, check_shape, drop_frame, drop_padding, drop_rules, is_empty};
use super::draft::{Draft, Form};
use super::records::{Row, heading, ordinal};
use super::signs;
use super::source::Source;
use super::tokens::{Token, TokenKind::*, filled};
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
