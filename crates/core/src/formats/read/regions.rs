//! Grids that name the region of each square.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::Cell;
use super::axes::{self, is_rule, split_rank};
use super::cells::{Separator, core, filled, number, separator};
use super::lists::{entry, is_permutation};
use super::signs;
use super::source::Source;
use super::statements::{Gap, Row};
use super::titles::has_digit;
use crate::board::{Puzzle, regions_fit};
use crate::formats::puzz_link;
use crate::runtime::Result;

/// One more than the largest board of regions has rows.
const PAST_LIMIT: usize = 65;

/// The puzzle whose `rows`, each with its place, name its regions. Those are numbered in the order
/// of their names: single signs, then words as they come, then numbers.
pub(super) fn board(source: &Source<'_>, rows: &[(usize, Vec<Cell>)], at: usize) -> Result<Puzzle> {
    let size = signs::width(source, rows.iter().map(|(at, row)| (*at, row.len())))?;
    regions_fit(size.min(rows.len()) as u32).map_err(|error| source.locate(at, error))?;
    if size != rows.len() {
        return Err(signs::not_square(source, rows[rows.len() - 1].0, rows.len(), size));
    }
    let mut order = HashMap::new();
    let names = || rows.iter().flat_map(|(at, row)| row.iter().map(move |name| (*at, name)));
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
    Puzzle::new(size as u32)?.with_regions(labels).map_err(|error| source.error(at, error))
}

pub(super) fn linked(source: &Source<'_>, address: &str) -> Result<Puzzle> {
    puzz_link::read(address).map_err(|error| source.locate(source.at(address), error))
}

fn shape(row: &Row) -> (usize, Separator) {
    (filled(row.text).take(PAST_LIMIT).count(), separator(core(row.text)))
}

fn names<'a>(rows: &[&Row<'a>]) -> HashSet<&'a str> {
    rows.iter().flat_map(|row| filled(row.text)).collect()
}

/// How many of the first rows are alike, up to `most`. A blank line parts a title from a grid.
pub(super) fn alike(rows: &[&Row], most: usize) -> usize {
    let is_title = rows.len() > 2 && rows[1].gap == Gap::BlankLine && rows[2].gap < Gap::BlankLine;
    let most = if is_title { 1 } else { most };
    rows.iter().take(most).take_while(|row| shape(row) == shape(rows[0])).count()
}

/// Whether the rows start with as many alike as they are wide, none of them with a digit.
pub(super) fn is_square(rows: &[Row]) -> bool {
    let (rows, (width, _)) = (Vec::from_iter(rows.iter().take(PAST_LIMIT)), shape(&rows[0]));
    width > 2
        && alike(&rows, width) == width
        && !rows[..width].iter().any(|row| has_digit(row.text))
}

/// The same as [`find`], if the grid has the regions of the puzzle that is played, by any names.
pub(super) fn repeated(source: &Source<'_>, rows: &[Row]) -> Option<(Range<usize>, Puzzle)> {
    // Below N = 4, a grid of queens can have the shape of the regions.
    let puzzle = source.reader.played_on.as_ref().filter(|it| it.regions().len() >= 4 * 4)?;
    find(source, rows).ok()?.filter(|(_, grid)| {
        let names: HashSet<_> = grid.regions().iter().zip(puzzle.regions()).collect();
        grid.size() == puzzle.size() && names.len() == puzzle.size() as usize
    })
}

/// The first grid in `all` the rows, and those that it spans. As any word can name a region, it
/// starts at files above ranks, or else where the rows begin to be alike.
pub(super) fn find(source: &Source<'_>, all: &[Row]) -> Result<Option<(Range<usize>, Puzzle)>> {
    let drawn = all.iter().enumerate().filter(|(_, row)| !is_rule(row)).take(4 * PAST_LIMIT);
    let (indices, rows): (Vec<usize>, Vec<&Row>) = drawn.unzip();
    let unranked = |row| split_rank(row).map_or(row, |(.., rest)| rest);
    let with_axes = (0..rows.len()).find_map(|at| {
        let grid = rows.get(at + 1..at + 1 + axes::files(rows[at])?)?;
        let ranks = axes::all_ranks(grid.iter().map(|row| row.text))?;
        let is_square = filled(unranked(grid[0].text)).count() == grid.len();
        is_square.then_some((at, true, grid, Some(ranks)))
    });
    // Three rows alike are surer than two, and a board of N < 3 has no more.
    let start = |least_width: usize, least: usize| {
        rows.iter().enumerate().position(|(at, row)| {
            let (width, is_size) = (shape(row).0, number(core(row.text)) > Some(1));
            width >= least_width.max(1 + usize::from(is_size))
                && alike(&rows[at..], least) >= least.min(width)
        })
    };
    let first = start(3, 3).or_else(|| start(3, 2)).or_else(|| start(1, 2));
    let without_axes = first.map(|first| {
        let height = shape(rows[first]).0.min(rows.len());
        let start = first.min(rows.len() - height);
        // A title can be as wide as the grid. It has no name of the grid's, and too many for one.
        let is_titled = alike(&rows[start..], height + 1) > height
            && names(&rows[start..][..height]).len() > height
            && names(&rows[start..=start]).is_disjoint(&names(&rows[start + 1..][..height]));
        let start = start + usize::from(is_titled);
        let grid = &rows[start..start + height];
        let known = names(grid);
        // A row of names beside the grid is one too many, unless it is an answer to check.
        let is_surplus = |row: &&Row| {
            let list: Option<Vec<i32>> = filled(row.text).map(entry).collect();
            let is_answer =
                source.reader.is_for_check && list.is_some_and(|it| is_permutation(&it));
            let is_alike = shape(row).0 >= height.max(2) && shape(row).1 == shape(grid[0]).1;
            is_alike && !is_answer && names(&[row]).is_subset(&known)
        };
        let below = rows.get(start + height).filter(|next| next.gap <= grid[height - 1].gap);
        let end = start + height + usize::from(below.is_some_and(is_surplus));
        let start = start - usize::from(rows[..start].last().is_some_and(is_surplus));
        let has_files = is_titled && axes::files(rows[start - 1]).is_some();
        (start - usize::from(has_files), has_files, &rows[start..end], None)
    });
    let Some((start, has_files, grid, ranks)) = with_axes.or(without_axes) else { return Ok(None) };
    let cells =
        |row| filled(if ranks.is_some() { unranked(row) } else { row }).map(Cell::from).collect();
    let named = Vec::from_iter(grid.iter().map(|row| (source.at(row.text), cells(row.text))));
    let mut puzzle = board(source, &named, named[0].0)?;
    puzzle.notation.has_rows_down = ranks == Some(true);
    let last = start + grid.len() - usize::from(!has_files);
    Ok(Some((indices[start]..indices[last] + 1, puzzle)))
}
