//! Grids that name the region of each square.

use std::collections::HashMap;

use super::Cell;
use super::axes::{self, is_rule, split_rank};
use super::cells::{Separator, core, filled, number, separator};
use super::lists::is_permutation;
use super::signs;
use super::source::Source;
use super::statements::{Gap, Row};
use crate::board::Puzzle;
use crate::runtime::Result;

/// One more than the largest board of regions has rows.
const PAST_LIMIT: usize = 65;

/// The puzzle whose `rows`, each with its place, name its regions. Those are numbered in the order
/// of their names: single signs, then words as they come, then numbers.
pub(super) fn board(source: &Source<'_>, rows: &[(usize, Vec<Cell>)], at: usize) -> Result<Puzzle> {
    let size = signs::width(source, rows.iter().map(|(at, row)| (*at, row.len())))?;
    if size != rows.len() && size.min(rows.len()) < PAST_LIMIT {
        return Err(source.error(rows[rows.len() - 1].0, signs::not_square(rows.len(), size)));
    }
    let mut order = HashMap::new();
    let names = || {
        rows.iter().take(PAST_LIMIT).flat_map(|(at, row)| row.iter().map(move |name| (*at, name)))
    };
    for (at, name) in names() {
        let seen = order.len();
        let rank = match name {
            Cell::Empty => return Err(source.error(at, "a square of this row has no region")),
            Cell::Number(number) => (2, *number),
            Cell::Text(text) => match (text.parse::<char>(), text.parse()) {
                (_, Ok(number)) => (2, number),
                (Ok(sign), _) => (0, u32::from(sign).into()),
                _ => (1, 0),
            },
        };
        order.entry(name).or_insert((rank, seen));
    }
    let mut ranks: Vec<_> = order.values().collect();
    ranks.sort_unstable();
    let labels = names().map(|(_, name)| ranks.partition_point(|&rank| *rank < order[name]) as u32);
    let puzzle = Puzzle::new(size as u32).and_then(|empty| empty.with_regions(labels));
    puzzle.map_err(|error| source.locate(at, error))
}

fn shape(row: &Row<'_>) -> (usize, Separator) {
    (filled(row.text).take(PAST_LIMIT).count(), separator(core(row.text)))
}

/// How many of the first rows are alike, up to `most`. A blank line parts a title from a grid.
pub(super) fn alike(rows: &[&Row<'_>], most: usize) -> usize {
    let is_title = rows.len() > 2 && rows[1].gap == Gap::BlankLine && rows[2].gap < Gap::BlankLine;
    let most = if is_title { 1 } else { most };
    rows.iter().take(most).take_while(|row| shape(row) == shape(rows[0])).count()
}

/// Whether the rows start with as many alike as they are wide.
pub(super) fn is_square(rows: &[Row<'_>]) -> bool {
    let (rows, (width, _)) = (Vec::from_iter(rows.iter().take(PAST_LIMIT)), shape(&rows[0]));
    width > 2 && alike(&rows, width) == width
}

/// The first grid in `rows`, with the rows above it and those below. As any word can name a
/// region, a grid starts at a header above ranks, or else where the rows begin to be alike.
pub(super) fn find<'r, 'a>(
    source: &Source<'_>,
    all: &'r [Row<'a>],
) -> Result<Option<(&'r [Row<'a>], Puzzle, bool, &'r [Row<'a>])>> {
    let drawn = all.iter().enumerate().filter(|(_, row)| !is_rule(row)).take(4 * PAST_LIMIT);
    let (indices, rows): (Vec<usize>, Vec<&Row<'_>>) = drawn.unzip();
    let inside = |row: &Row<'a>| split_rank(row.text).map_or(row.text, |(.., rest)| rest);
    // The first row, the height, the rows with the axis of files, and the direction of the ranks.
    let with_axes = (0..rows.len()).find_map(|at| {
        let size = axes::files(rows[at])?;
        [at + 1, at.checked_sub(size).unwrap_or(at + 1)].into_iter().find_map(|start| {
            let grid = rows.get(start..start + size)?;
            let has_rows_down = axes::complete_ranks(grid.iter().map(|row| row.text))?;
            let span = start.min(at)..(start + size).max(at + 1);
            (filled(inside(grid[0])).count() == size).then_some((
                start,
                size,
                span,
                Some(has_rows_down),
            ))
        })
    });
    let starts = |fits: &dyn Fn(usize, Separator) -> Option<usize>| {
        (0..rows.len()).find(|&at| {
            let (width, separator) = shape(rows[at]);
            let is_size = width == 1 && number(core(rows[at].text)) > Some(1);
            !is_size
                && fits(width, separator).is_some_and(|least| alike(&rows[at..], least) == least)
        })
    };
    let without_axes = || {
        let first = starts(&|width, _| (width > 2).then_some(3))
            .or_else(|| starts(&|width, _| (width > 2).then_some(2)))
            .or_else(|| starts(&|width, _| (width < 3).then_some(width)))?;
        let height = shape(rows[first]).0.min(rows.len());
        let start = first.min(rows.len() - height);
        Some((start, height, start..start + height, None))
    };
    let Some((start, mut height, span, ranks)) = with_axes.or_else(without_axes) else {
        return Ok(None);
    };
    let text = |row| if ranks.is_some() { inside(row) } else { row.text };
    let names = |row| filled(text(row)).map(Cell::from);
    // A row of names right below is one too many, unless it is an answer to check.
    if let Some(&next) = rows.get(span.end).filter(|next| next.gap <= rows[span.end - 1].gap) {
        let numbers: Option<Vec<u32>> = filled(next.text).map(number).collect();
        let is_answer =
            source.reader.is_for_check && numbers.is_some_and(|list| is_permutation(&list));
        let is_known =
            |name| rows[span.clone()].iter().any(|&row| names(row).any(|other| other == name));
        height += usize::from(
            ranks.is_none()
                && height > 1
                && shape(next) == shape(rows[start])
                && !is_answer
                && names(next).all(is_known),
        );
    }
    let grid =
        rows[start..start + height].iter().map(|&row| (source.at(row.text), names(row).collect()));
    let puzzle = board(source, &grid.collect::<Vec<_>>(), source.at(rows[start].text))?;
    let (above, below) = (&all[..indices[span.start]], &all[indices[span.end - 1] + 1..]);
    Ok(Some((above, puzzle, ranks == Some(true), below)))
}
