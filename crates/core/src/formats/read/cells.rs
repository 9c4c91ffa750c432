//! The cells of a drawn board: takes away frames, rules and padding until they make a square.

use std::ops::Range;

use super::source::{Source, quoted};
use crate::runtime::{Result, memory};

/// A row's signs, as a range of all the table's. An empty cell is a space.
#[derive(Clone)]
pub(super) struct DrawnRow {
    pub at: u32,
    pub cells: Range<usize>,
    pub is_ornament: bool,
}

impl DrawnRow {
    fn marks(&self, cells: &[char]) -> usize {
        cells[self.cells.clone()].iter().filter(|&&sign| sign != ' ').count()
    }
}

pub(super) fn is_empty(sign: char) -> bool {
    matches!(sign, '.' | '-' | '_' | ' ' | '□' | '▢' | '◻' | '☐' | '⬜' | '⭘')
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
pub(super) fn drop_frame(source: &Source<'_>, cells: &[char], lines: &mut Vec<DrawnRow>) {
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
pub(super) fn drop_rules(cells: &[char], lines: &mut Vec<DrawnRow>) {
    let marks = |line: &DrawnRow| line.marks(cells);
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
pub(super) fn drop_padding(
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
    let marks = |line: &DrawnRow| line.marks(cells);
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
