//! Grids that name the region of each square.

use std::collections::{HashMap, HashSet};

use super::cells::{EMOJI, bare, core, has_digit, has_word, separator};
use super::margins::{files, has_rows_down, is_rule, ranks, unranked};
use super::source::Source;
use super::{Cell, grid, statements::Row};
use crate::board::{Puzzle, regions_fit};
use crate::runtime::Result;

/// More rows than the largest board of regions has, with its files and titles.
const PAST_LIMIT: usize = 70;

/// The cells of a row as names. In quotes, these may hold the separator.
pub(super) fn names(row: &str) -> Vec<Cell> {
    let row = core(row);
    let Some(mark) = separator(row) else {
        return bare(row).matches(|sign| sign != EMOJI).map(Cell::from).collect();
    };
    let quote = if row.starts_with('\'') { b'\'' } else { b'"' };
    let mut csv = csv_core::ReaderBuilder::new().delimiter(mark as u8).quote(quote).build();
    let (mut rest, mut name, mut names) = (row.as_bytes(), vec![0; row.len()], Vec::new());
    while !rest.is_empty() {
        let (_, read, written) = csv.read_field(rest, &mut name);
        let name = String::from_utf8_lossy(&name[..written]);
        names.push(if rest[0] == quote { &name } else { bare(&name) }.into());
        rest = rest[read..].trim_ascii_start();
    }
    names
}

/// The puzzle whose `rows`, each with its place, name its regions. Those are numbered in the order
/// of their names: single signs, then words as they come, then numbers.
pub(super) fn board(source: &Source, rows: Vec<(&str, Vec<Cell>)>) -> Result<Puzzle> {
    let at = rows.first().map_or(source.text, |row| row.0);
    regions_fit(rows.len() as u32).map_err(|error| source.locate(at, error))?;
    let size = grid::side(source, rows.iter().map(|(at, row)| (*at, row.len())).collect())?;
    let mut order = HashMap::new();
    let names = || rows.iter().flat_map(|(at, row)| row.iter().map(move |name| (*at, name)));
    for (seen, (at, name)) in names().enumerate() {
        order.entry(name).or_insert(match name {
            Cell::Empty => return Err(source.error(at, "a square of this row has no region")),
            Cell::Number(number) => (Some(*number), char::MAX, seen),
            Cell::Text(text) => (text.parse().ok(), text.parse().unwrap_or(char::MAX), seen),
        });
    }
    let rank = |own| order.values().filter(|&other| other < own).count() as u32;
    let labels = names().map(|(_, name)| rank(&order[name]));
    Puzzle::new(size as u32)?.with_regions(labels).map_err(|error| source.error(at, error))
}

/// The grid that starts the `rows` and is as high as it is wide, and where it ends.
fn window(source: &Source, rows: &[&Row], has_axes: bool) -> Result<(Puzzle, usize)> {
    let start = usize::from(has_axes && rows.len() > 1 && files(rows[0]).is_some());
    let rows = &rows[start..];
    let is_ranked = has_axes && ranks(rows.iter().take(3).map(|row| row.text)).is_some();
    let line = |row: &Row| names(unranked(row.text, is_ranked));
    let rows = &rows[..rows.first().map_or(0, |row| line(row).len().clamp(1, rows.len()))];
    let mut puzzle = board(source, rows.iter().map(|row| (row.text, line(row))).collect())?;
    puzzle.notation.has_rows_down = is_ranked && has_rows_down(source, rows)?;
    Ok((puzzle, start + rows.len()))
}

/// The regions at the start of `all` the rows, and how many of those they take. Any word can name
/// a region, so only N rows that hold N names are told from a title.
pub(super) fn find(source: &Source, all: &[Row]) -> Result<Option<(Puzzle, usize)>> {
    let drawn = (1..).zip(all).filter(|(_, row)| !is_rule(row)).take(PAST_LIMIT);
    let (ends, rows): (Vec<_>, Vec<_>) = drawn.take_while(|it| it.1.text.len() < 1 << 16).unzip();
    let width = |row: &str| names(row).len() + usize::from(row.starts_with([',', ';', '\t']));
    let shape = |row: &Row| (width(row.text), separator(core(row.text)));
    let is_alike = |at: usize| rows.get(at).is_some_and(|row| shape(row) == shape(rows[at - 1]));
    let set = |at: usize| HashSet::<_>::from_iter(names(rows[at].text));
    // A title may be as wide as the grid, but shares no name with its first row.
    let is_title = || !is_alike(1) || set(0).is_disjoint(&set(1));
    let (puzzle, end) = match window(source, &rows, false).or(window(source, &rows, true)) {
        Ok((_, 0)) => return Ok(None),
        Err(_) if has_word(rows[0].text) && is_title() => return Ok(None),
        found => found?,
    };
    // A row of the same names just below is one too many, unless it is an answer to check.
    let known = HashSet::from_iter((0..end).flat_map(set));
    let is_answer = || source.reader.is_for_check && set(end) == known;
    let below = rows.get(end).filter(|row| row.breaks <= rows[end - 1].breaks && is_alike(end));
    let surplus = below.filter(|_| set(end).is_subset(&known) && !is_answer()).map(|row| row.text);
    source.refuse(surplus, "is a row too many for the regions, which must be square")?;
    let has_files = rows.get(end).is_some_and(|row| files(row).is_some() && !has_digit(row.text));
    Ok(Some((puzzle, ends[end - usize::from(!has_files)])))
}
