//! Grids: N rows of N signs, with one separator throughout, or as FEN, which counts empty runs.

use super::cells::{bare, cells, core, has_word, head, number, separator, sign, signs, words};
use super::lists::entry;
use super::margins::{files, has_rows_down, is_rule, ranks, unranked};
use super::source::{Source, quoted};
use super::statements::Row;
use crate::board::{Puzzle, Square};
use crate::formats::{Star, algebraic::is_name};
use crate::runtime::{Error, Result, memory};

const QUEENS: [char; 6] = ['Q', 'q', '♕', '♛', '👑', '👸'];
const EMPTY: &str = ".-_ 0·・□▢◻☐⬜⭘";

/// The rows that are no margin, without their ranks, and whether they have any.
fn solid<'a>(rows: &[Row<'a>]) -> (impl Iterator<Item = &'a str> + Clone, bool) {
    let solid = rows.iter().filter(|it| !is_rule(it) && files(it).is_none()).map(|row| row.text);
    let is_ranked = ranks(solid.clone().take(3)).is_some();
    (solid.map(move |row| unranked(row, is_ranked)), is_ranked)
}

/// The number of cells, if each is one sign. It need not be a known one.
pub(super) fn width(row: &str) -> Option<usize> {
    // `q10` is a square, and `Q00` a row.
    let is_square = is_name(core(row).as_bytes()) && core(row).trim_end_matches('0').ends_with('1');
    // The signs are only counted, since the row may be a list of millions of columns.
    let add = |count, sign| (!matches!(sign, '2'..='9')).then_some(count + 1);
    let count = match separator(row) {
        Some(mark) => cells(core(row), mark).try_fold(0, |count, cell| add(count, sign(cell)?)),
        None => bare(core(row)).chars().try_fold(0, add),
    };
    count.filter(|_| !row.is_empty() && !is_square && !has_word(row))
}

/// The number of squares, if a rule can be a row of empty ones.
fn empty_width(row: &Row) -> Option<usize> {
    let inside = row.text.trim().strip_prefix('|').and_then(|text| text.strip_suffix('|'));
    let signs = signs(inside.unwrap_or(row.text), separator(row.text)).ok()?;
    signs.chars().all(|it| EMPTY.contains(it)).then(|| signs.chars().count())
}

/// Whether the rows start with a grid, perhaps below its margins.
pub(super) fn starts(rows: &[Row]) -> bool {
    let below = &rows[usize::from(files(&rows[0]).is_some())..];
    let rules = below.iter().take_while(|row| is_rule(row)).count();
    let mut solid = solid(&rows[..rows.len().min(rules + 9)]).0;
    let Some((first, size)) = solid.next().and_then(|row| Some((row, width(row)?))) else {
        let widths = Vec::from_iter(below[..rules].iter().filter_map(empty_width));
        let is_square = |last: &usize| widths.iter().filter(|&it| it == last).count() == *last;
        return widths.last().is_some_and(is_square) || widths.len() > 2 && rules == rows.len();
    };
    // Zeros and ones are a list or a number, unless more such rows follow.
    let blanks = separator(first).map(|mark| cells(first, mark).filter(|it| it.is_empty()).count());
    let is_alike = solid.next().and_then(width).is_some_and(|next| next.abs_diff(size) < 2);
    words(first).any(|cell| entry(cell).is_none()) || blanks > Some(1) || size > 2 && is_alike
}

/// The grids that the `rows` hold, each with its place.
pub(super) fn read<'a>(source: &Source, rows: &[Row<'a>]) -> Result<Vec<(&'a str, Puzzle)>> {
    let (solid, is_ranked) = solid(rows);
    let blank = || rows.iter().rfind(|row| empty_width(row).is_some()).map_or("", |row| row.text);
    let model = solid.clone().next().unwrap_or_else(blank);
    let is_framed = solid.chain([model]).all(|row| row.trim_end().ends_with(['|', ']']));
    // Where empty squares have a sign, the empty cells round them are a margin.
    let marks = signs(core(model), separator(model)).unwrap_or_default();
    let is_filled = marks.matches(['.', '-', '0']).count() > 1 && !marks.contains(' ');
    let inside = |row| match str::trim(row).strip_suffix(['|', ']']).filter(|_| is_framed) {
        None if is_filled => core(row),
        Some(row) => row.strip_prefix('|').filter(|_| !is_ranked).unwrap_or(row),
        None => row,
    };
    let (between, mut all) = (separator(inside(model)), Vec::new());
    for row in rows.iter().filter(|row| files(row).is_none()) {
        source.tick(row.text.len())?;
        match signs(inside(unranked(row.text, is_ranked)), between) {
            Err(cell) => source.refuse((!is_rule(row)).then_some(cell), "is not one sign")?,
            Ok(_) if is_rule(row) && (is_ranked || empty_width(row).is_none()) => {}
            Ok(signs) => memory::push(&mut all, (row, signs))?,
        }
    }
    let solid = Vec::from_iter(all.iter().filter(|(row, _)| !is_rule(row)));
    let widths = solid.iter().copied().chain(all.iter().filter(|_| solid.is_empty()));
    let widths = Vec::from_iter(widths.map(|(row, signs)| (row.text, signs.chars().count())));
    let width = common_width(source, &widths)?;
    let all = Vec::from_iter(all.iter().filter(|(_, signs)| signs.chars().count() == width));
    let is_spaced = width == 1 && between == Some(' ') && model.contains("  ");
    source.refuse(is_spaced.then_some(model), "has spaces for empty squares; write . for each")?;

    // Blank rows are margins, and so are a few blank columns at the right, if the rest is whole.
    let named = rows.iter().find_map(files);
    let used = all.iter().map(|(_, signs)| signs.trim_end().chars().count()).max().unwrap_or(0);
    let is_whole = |count, size| count == size || size > 3 && count > 0 && count % size == 0;
    let mut sizes = (used.max(width / 2 + 1)..=width).rev().filter(|&it| it == named.unwrap_or(it));
    let found = sizes.find_map(|size| {
        let is_in_step = |at: usize| (all[at].0.breaks == 2) == at.is_multiple_of(size);
        let is_parted = all.len() == size || (1..all.len()).all(is_in_step);
        let takes_all = size == named.unwrap_or(width) && is_parted && is_whole(all.len(), size);
        let lines = if takes_all { &all } else { &solid };
        is_whole(lines.len(), size).then(|| lines.chunks(size))
    });
    let width = named.filter(|_| width == all.len()).unwrap_or(width);
    let last = all.last().map_or(rows[0].text, |(row, _)| row.text);
    let boards = found.ok_or_else(|| not_square(source, last, all.len(), width))?.map(|lines| {
        let signs = Vec::from_iter(lines.iter().map(|(row, signs)| (row.text, &**signs)));
        let (mut board, rows) = (board(source, &signs)?, lines.iter().map(|line| line.0));
        board.notation.has_rows_down = is_ranked && has_rows_down(source, &Vec::from_iter(rows))?;
        Ok((signs[0].0, board))
    });
    boards.collect()
}

/// The width of most of the first three rows, if every row has it. Each comes with its place.
fn common_width(source: &Source, rows: &[(&str, usize)]) -> Result<usize> {
    let is_first_odd = rows.len() > 2 && rows[1].1 == rows[2].1;
    let width = rows.get(usize::from(is_first_odd)).map_or(0, |row| row.1);
    let Some((at, other)) = rows.iter().find(|row| row.1 != width) else { return Ok(width) };
    let shown = if at.trim().is_empty() { String::new() } else { format!(": {}", quoted(at)) };
    Err(source.error(at, format!("this row has {other} squares, the others have {width}{shown}")))
}

/// The same, if there are as many rows.
pub(super) fn side(source: &Source, rows: Vec<(&str, usize)>) -> Result<usize> {
    let (height, width) = (rows.len(), common_width(source, &rows)?);
    if height == width { Ok(width) } else { Err(not_square(source, rows[0].0, height, width)) }
}

fn not_square(source: &Source, at: &str, height: usize, width: usize) -> Error {
    source.error(at, format!("this grid is {height} high and {width} wide, and must be square"))
}

/// The board of N `rows`, each with its place. Any sign past the Nth of a row is a margin's.
pub(super) fn board(source: &Source, rows: &[(&str, &str)]) -> Result<Puzzle> {
    let (reader, size) = (source.reader, rows.len());
    let has_ones = reader.is_for_check && rows.iter().any(|(_, signs)| signs.contains('1'));
    let queen = reader.queen_sign.unwrap_or(if has_ones { '1' } else { 'Q' });
    let is_named = |sign| sign == queen || QUEENS.contains(&queen) && QUEENS.contains(&sign);
    let mut others = rows.iter().flat_map(|it| it.1.chars().take(size)).filter(|&it| !is_named(it));
    let other = others.next().filter(|&first| !QUEENS.contains(&first));
    let empty = other.filter(|&first| reader.queen_sign.is_some() && others.all(|it| it == first));
    let doubt = |at| source.error(at, "'*' can mean a queen or a blocked square");
    let (mut queens, mut blocked) = (Vec::new(), Vec::new());
    for (row, &(at, signs)) in (0..).zip(rows) {
        source.tick(size)?;
        for (column, sign) in (0..size as u32).zip(signs.chars()) {
            let squares = match (sign, reader.star) {
                ('-' | '.' | '0' | ' ', _) if sign != queen => continue,
                _ if is_named(sign) => &mut queens,
                ('*', Some(Star::Queen)) => &mut queens,
                ('*', Some(Star::Blocked)) => &mut blocked,
                _ if EMPTY.contains(sign) || empty == Some(sign) => continue,
                ('#' | 'x' | 'X', _) => &mut blocked,
                ('*', None) => return Err(doubt(at).advise("pass {}", "star", Star::NAMES)),
                _ => {
                    let problem = format!("{} is none of Q, . and #", quoted(&sign.to_string()));
                    let advice = "pass {} for other signs, or name the rules for regions";
                    return Err(source.error(at, problem).advise(advice, "queen_sign", &[]));
                }
            };
            memory::push(squares, Square::new(row, column))?;
        }
    }
    let is_one_a_row = size > 1 && blocked.iter().map(|at| at.row).eq(0..size as u32);
    if reader.is_for_check && reader.queen_sign.is_none() && queens.is_empty() && is_one_a_row {
        let sign = rows[0].1.matches(['#', 'x', 'X']).next().unwrap_or("*");
        let problem = format!("there is no queen, but one '{sign}' in each row, which may be one");
        return Err(source.error(rows[0].0, problem).advise("pass {}", "queen_sign", &[sign]));
    }
    source.board(source.text, "a grid", size as u32)?.with_queens(queens)?.with_blocked(blocked)
}

pub(super) fn is_fen(row: &str) -> bool {
    let first = head(row).split_whitespace().next().unwrap_or("");
    first.contains('/') && (first.contains(['Q', 'q']) || !has_word(first))
}

/// The fields after a FEN's placement, which start with the side to move, say nothing of the board.
pub(super) fn read_fen(source: &Source, row: &str) -> Result<Puzzle> {
    let mut fields = row.split_whitespace();
    let placement = bare(fields.next().unwrap_or(row).trim_end_matches([',', ';']));
    let other = fields.next().filter(|side| !matches!(*side, "w" | "b" | "W" | "B"));
    source.refuse(other, "follows a FEN, and is not the side to move")?;
    let mut pieces = placement.matches(|sign| !matches!(sign, '0'..='9' | 'Q' | 'q' | '/'));
    source.refuse(pieces.next(), "is in a FEN, whose only pieces are Q and q")?;
    let (size, mut queens) = (placement.split('/').count() as u32, Vec::new());
    for (row, rank) in (0..).zip(placement.split('/')) {
        let mut runs = rank.split(['Q', 'q']).map(|run| number(run).unwrap_or(0));
        let mut width = runs.next().unwrap_or(0);
        for run in runs {
            source.tick(1).and_then(|()| memory::push(&mut queens, (row, width)))?;
            width = width.saturating_add(run).saturating_add(1);
        }
        let problem = format_args!("is a rank of {width} squares, in a FEN of {size} ranks");
        source.refuse((width != size).then_some(rank), problem)?;
    }
    source.board(row, "FEN", size)?.with_queens(queens)
}
