//! Grids: N rows of N signs, with one separator throughout.

use super::axes::{self, is_rule, split_rank};
use super::cells::{Separator, cells, core, filled, separator, sign};
use super::lists::entry;
use super::signs::{self, Signs};
use super::source::Source;
use super::statements::{Gap, Row};
use super::titles::has_word;
use crate::board::Puzzle;
use crate::formats::algebraic::is_name;
use crate::runtime::{Result, memory};

fn is_margin(row: &Row) -> bool {
    is_rule(row) || axes::files(row).is_some()
}

/// The rows that are no margin, without their ranks, and whether they have any.
fn solid<'a>(rows: &[Row<'a>]) -> (impl Iterator<Item = &'a str> + Clone, bool) {
    let solid = rows.iter().filter(|row| !is_margin(row)).map(|row| row.text);
    let is_ranked = axes::ranks(solid.clone().take(3)).is_some();
    (solid.map(move |row| unranked(row, is_ranked)), is_ranked)
}

/// A rank may stand at both ends, but among zeros the last 1 is a queen.
fn unranked(row: &str, is_ranked: bool) -> &str {
    let Some((rank, _, rest)) = split_rank(row).filter(|_| is_ranked) else { return row };
    rest.trim_end()
        .strip_suffix(rank)
        .filter(|rest| rest.contains(['.', '-', '_', '|']))
        .unwrap_or(rest)
}

/// The number of squares, if a rule can be a row of empty ones.
fn empty_width(row: &Row) -> Option<usize> {
    if row.text.bytes().all(|byte| byte == b'-') {
        return Some(row.text.len());
    }
    let text = row.text.trim().strip_prefix('|').and_then(|text| text.strip_suffix('|'));
    let mut cells = cells(text.unwrap_or(row.text), separator(row.text));
    cells.try_fold(0, |count, cell| sign(cell).is_some_and(signs::is_empty).then_some(count + 1))
}

/// Whether each cell is one sign. It need not be a known one.
fn is_signs(row: &str) -> bool {
    // `q10` is a square, and `Q00` a row.
    let is_square = is_name(core(row).as_bytes()) && core(row).trim_end_matches('0').ends_with('1');
    let is_sign = |cell| sign(cell).is_some_and(|sign| !matches!(sign, '2'..='9'));
    !row.is_empty() && filled(row).take(256).all(is_sign) && !has_word(row) && !is_square
}

/// Whether the rows start with a grid, perhaps below its margins.
pub(super) fn starts(rows: &[Row]) -> bool {
    let start = usize::from(axes::files(&rows[0]).is_some());
    let rules = rows[start..].iter().take_while(|row| is_rule(row)).count();
    let mut solid = solid(&rows[..rows.len().min(rules + 9)]).0;
    let Some(first) = solid.next().filter(|first| is_signs(first)) else {
        let widths = Vec::from_iter(rows[start..][..rules].iter().filter_map(empty_width));
        let is_square = |last: &usize| widths.iter().filter(|&it| it == last).count() == *last;
        return widths.last().is_some_and(is_square) || widths.len() > 2 && rules == rows.len();
    };
    // Zeros and ones are a list or a number, unless more such rows follow.
    let list = first.trim_end().strip_suffix([',', ';']).unwrap_or(first);
    let width = |row| filled(row).count();
    let is_alike = |next| is_signs(next) && width(next).abs_diff(width(first)) < 2;
    !cells(list, separator(list)).take(256).all(|cell| entry(cell).is_some())
        || width(first) > 2 && solid.next().is_some_and(is_alike)
}

/// Hands `take` each grid at the start of `rows`, and returns how many rows they have.
pub(super) fn read(
    source: &Source<'_>,
    rows: &[Row],
    mut take: impl FnMut(usize, Puzzle) -> Result<()>,
) -> Result<usize> {
    let end = rows.iter().take_while(|row| !has_word(row.text) || is_margin(row)).count();
    let (rows, (solid, is_ranked)) = (&rows[..end], solid(&rows[..end]));
    let blank = rows.iter().filter(|row| is_rule(row) && empty_width(row).is_some());
    let mut models =
        solid.clone().chain(blank.map(|row| row.text).filter(|_| solid.clone().next().is_none()));
    let is_framed = models.clone().all(|row| row.trim_end().ends_with('|'));
    let inside = |row| match str::trim_end(row).strip_suffix('|').filter(|_| is_framed) {
        Some(row) => row.trim_start().strip_prefix('|').filter(|_| !is_ranked).unwrap_or(row),
        None => row,
    };
    let between = models.next().map_or(Separator::Space, |row| separator(inside(row)));
    let mut lines = Vec::new();
    for row in rows.iter().filter(|row| axes::files(row).is_none()) {
        source.tick(row.text.len())?;
        let text = inside(unranked(row.text, is_ranked));
        if !is_rule(row) || !is_ranked && separator(text) == between && empty_width(row).is_some() {
            memory::push(&mut lines, (row, Signs::of(source, text, between)?))?;
        }
    }
    let solid = Vec::from_iter(lines.iter().filter(|line| !is_rule(line.0)));
    let widths = solid.iter().copied().chain(lines.iter().filter(|_| solid.is_empty()));
    let width = signs::width(source, widths.map(|line| (line.1.at, line.1.len())))?;
    let all = Vec::from_iter(lines.iter().filter(|line| line.1.len() == width));

    // Blank rows are margins, and a blank last column a trailing separator, if the rest is whole.
    let named = rows.iter().find_map(axes::files);
    let is_parted =
        |size| (1..all.len()).all(|at| (all[at].0.gap == Gap::BlankLine) == (at % size == 0));
    let is_whole = |count, size| count == size || size > 3 && count > 0 && count % size == 0;
    let is_trailed = all.iter().all(|line| line.1.signs.ends_with(' '));
    let mut sizes =
        (width - usize::from(is_trailed && width > 1)..=width).rev().filter(|&size| size > 0);
    let found = sizes.find_map(|size| {
        let fits = named.is_none_or(|named| named == size);
        let takes_all =
            (size == width || named.is_some()) && (all.len() == size || is_parted(size));
        let lines = if takes_all && is_whole(all.len(), size) { &all } else { &solid };
        (fits && is_whole(lines.len(), size)).then_some((size, lines))
    });
    let last = all.last().map_or(0, |line| line.1.at);
    let (size, lines) = found.ok_or_else(|| {
        signs::not_square(
            source,
            last,
            all.len(),
            named.filter(|_| width == all.len()).unwrap_or(width),
        )
    })?;
    if size == 1 && between == Separator::Space && lines[0].0.text.contains("  ") {
        return Err(source.error(last, "spaces cannot stand for empty squares; write . for each"));
    }
    for lines in lines.chunks(size) {
        let (at, ranks) = (lines[0].1.at, axes::all_ranks(lines.iter().map(|line| line.0.text)));
        if is_ranked && ranks.is_none() {
            return Err(source.error(at, "the ranks of this grid are not all there in order"));
        }
        let mut board = signs::board(source, &Vec::from_iter(lines.iter().map(|line| &line.1)))?;
        board.notation.has_rows_down = is_ranked && ranks == Some(true);
        take(at, board)?;
    }
    Ok(end)
}
