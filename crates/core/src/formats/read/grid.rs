//! Grids: N rows of N signs, with one separator throughout.

use super::axes::{self, is_rule, split_rank};
use super::cells::{Separator, cells, core, filled, separator, sign};
use super::lists::entry;
use super::signs::{self, Drawn, Signs};
use super::source::Source;
use super::statements::{Gap, Row};
use super::titles::has_word;
use crate::formats::algebraic::is_name;
use crate::runtime::{Result, memory};

/// Whether the rows start with a grid, perhaps below rules and the names of its files.
pub(super) fn starts(rows: &[Row<'_>]) -> bool {
    let rules = rows.iter().take_while(|row| is_rule(row)).count();
    let mut drawn = rows[rules..].iter().filter(|row| !is_rule(row)).peekable();
    let has_files = drawn.next_if(|row| axes::files(row).is_some()).is_some();
    let drawn = drawn.map(|row| row.text).take(3);
    let is_ranked = axes::ranks(drawn.clone()).is_some();
    let mut drawn = drawn.map(|row| unranked(row, is_ranked));
    match drawn.next().filter(|first| is_signs(first)) {
        // Zeros and ones are a list, unless another row of them follows.
        Some(first) if is_list(first) => {
            let width = filled(first).count();
            let is_alike =
                |next| separator(first) != Separator::Touching || filled(next).count() == width;
            width > 2 && drawn.next().is_some_and(|next| is_signs(next) && is_alike(next))
        }
        Some(_) => true,
        None => {
            let mut blank = rows
                .iter()
                .filter(|row| is_rule(row))
                .take(rules + usize::from(has_files) * rows.len());
            blank.clone().find_map(empty_width).is_some_and(|width| {
                blank.by_ref().filter(|row| empty_width(row) == Some(width)).count() == width
            })
        }
    }
}

/// The number of squares, if a rule can be a row of empty ones.
fn empty_width(row: &Row<'_>) -> Option<usize> {
    let text = row.text.trim().strip_prefix('|').and_then(|text| text.strip_suffix('|'));
    let mut cells = cells(text.unwrap_or(row.text), separator(row.text));
    cells.try_fold(0, |count, cell| sign(cell).is_some_and(signs::is_empty).then_some(count + 1))
}

fn unranked(row: &str, is_ranked: bool) -> &str {
    split_rank(row).filter(|_| is_ranked).map_or(row, |(.., rest)| rest)
}

/// Whether each cell is one sign. It need not be a known one.
pub(super) fn is_signs(row: &str) -> bool {
    // `q10` is a square, and `Q00` a row.
    let is_square = is_name(core(row).as_bytes()) && core(row).trim_end_matches('0').ends_with('1');
    filled(row).take(256).all(|cell| sign(cell).is_some_and(|sign| !matches!(sign, '2'..='9')))
        && !has_word(row)
        && !is_square
}

fn is_list(row: &str) -> bool {
    let row = row.trim_end().strip_suffix([',', ';']).unwrap_or(row);
    cells(row, separator(row)).take(256).all(|cell| entry(cell).is_some())
}

/// Hands `take` each grid at the start of `rows`, and returns how many rows they have.
pub(super) fn read(
    source: &Source<'_>,
    rows: &[Row<'_>],
    stated: Option<u32>,
    mut take: impl FnMut(usize, Drawn) -> Result<()>,
) -> Result<usize> {
    let top = rows.iter().position(|row| !is_rule(row)).unwrap_or(0);
    let above = axes::files(&rows[top]);
    let start = if above.is_some() { top + 1 } else { 0 };
    let is_past = |row: &Row<'_>| axes::files(row).is_some() || has_word(row.text);
    let end = start + rows[start..].iter().take_while(|row| !is_past(row)).count();
    let below = rows.get(end).and_then(axes::files);
    // Files above one grid only are the next grid's.
    let below = below.filter(|_| {
        above.is_none()
            || !starts(&rows[end..])
            || rows
                .get(end + 1)
                .is_some_and(|row| row.gap == Gap::BlankLine || axes::files(row).is_some())
    });
    let (files, body) = (above.or(below), &rows[start..end]);
    let layout = Layout::of(body);
    let (mut lines, mut solid) = (Vec::new(), Vec::new());
    for row in body {
        source.tick(row.text.len())?;
        match (layout.signs(source, row.text), is_rule(row)) {
            (signs, false) => memory::push(&mut solid, lines.len())
                .and(memory::push(&mut lines, (row, signs?)))?,
            (Ok(signs), true) if layout.may_be_row(row, &signs) => {
                memory::push(&mut lines, (row, signs))?
            }
            _ => {}
        }
    }
    let length = |line: &(_, Signs<'_>)| line.1.signs.chars().count();
    let models =
        solid.iter().map(|&at| &lines[at]).chain(lines.iter().take(usize::from(solid.is_empty())));
    let width = signs::width(source, models.map(|line| (line.1.at, length(line))))?;
    let all: Vec<_> = lines.iter().filter(|line| length(line) == width).collect();
    let solid: Vec<_> = solid.iter().map(|&at| &lines[at]).collect();

    // Empty cells at the right are a trailing separator if the board is whole without them.
    let used = all.iter().map(|line| line.1.signs.trim_end().chars().count()).max().unwrap_or(0);
    let known = files.or(stated.map(|size| size as usize));
    let sizes = known
        .into_iter()
        .chain([width, width.saturating_sub(1)].into_iter().filter(|_| files.is_none()));
    let is_parted =
        |size| (1..all.len()).all(|at| (all[at].0.gap == Gap::BlankLine) == (at % size == 0));
    let is_whole = |lines: &[_], size| {
        lines.len() == size || size > 3 && !lines.is_empty() && lines.len() % size == 0
    };
    let found = sizes.filter(|size| (used.max(1)..=width).contains(size)).find_map(|size| {
        let is_sure = size == width || Some(size) == known;
        let takes_all = is_sure && is_whole(&all, size) && (all.len() == size || is_parted(size));
        (takes_all || is_whole(&solid, size))
            .then_some((size, if takes_all { &all } else { &solid }))
    });
    let last = all.last().map_or(source.at(rows[top].text), |line| line.1.at);
    let Some((size, lines)) = found.filter(|&(size, _)| below.is_none_or(|files| files == size))
    else {
        let files =
            files.map_or(String::new(), |files| format!(", with the {files} files that it names"));
        return Err(source.error(last, signs::not_square(all.len(), width) + &files));
    };
    if size == 1 && layout.separator == Separator::Space && lines[0].0.text.contains("  ") {
        return Err(source.error(last, "spaces cannot stand for empty squares; write . for each"));
    }
    for board in lines.chunks(size) {
        let ranks = axes::complete_ranks(board.iter().map(|line| line.0.text));
        if layout.is_ranked && ranks.is_none() {
            return Err(
                source.error(board[0].1.at, "the ranks of this grid are not all there in order")
            );
        }
        let drawn = signs::board(source, &board.iter().map(|line| &line.1).collect::<Vec<_>>())?;
        take(
            board[0].1.at,
            Drawn { has_rows_down: layout.is_ranked && ranks == Some(true), ..drawn },
        )?;
    }
    Ok(end + usize::from(below.is_some()))
}

/// What all the rows of a grid have round their squares and between them.
struct Layout {
    is_ranked: bool,
    repeats_ranks: bool,
    has_bars: [bool; 2],
    separator: Separator,
}

impl Layout {
    fn of(rows: &[Row<'_>]) -> Self {
        let is_blank = rows.iter().all(is_rule);
        let is_model =
            move |row: &&Row<'_>| if is_blank { empty_width(row).is_some() } else { !is_rule(row) };
        let models = || rows.iter().filter(is_model).map(|row| row.text);
        let is_ranked = axes::ranks(models().take(3)).is_some();
        let repeats =
            |row| split_rank(row).is_some_and(|(rank, _, rest)| rest.trim_end().ends_with(rank));
        let repeats_ranks = is_ranked && models().all(repeats);
        let mut layout =
            Self { is_ranked, repeats_ranks, has_bars: [false; 2], separator: Separator::Space };
        let inside = || models().map(|row| layout.inside(row).trim());
        layout.has_bars = [
            !is_ranked && inside().all(|row| row.starts_with('|')),
            inside().all(|row| row.ends_with('|')),
        ];
        layout.separator =
            models().next().map_or(Separator::Space, |row| separator(layout.inside(row)));
        layout
    }

    /// A row without its ranks and its frame.
    fn inside<'a>(&self, row: &'a str) -> &'a str {
        let mut text = unranked(row, self.is_ranked);
        if let Some((rank, ..)) = split_rank(row).filter(|_| self.repeats_ranks) {
            text = text.trim_end().strip_suffix(rank).unwrap_or(text);
        }
        text = text.trim_start().strip_prefix('|').filter(|_| self.has_bars[0]).unwrap_or(text);
        text.trim_end().strip_suffix('|').filter(|_| self.has_bars[1]).unwrap_or(text)
    }

    fn signs<'a>(&self, source: &Source<'a>, row: &'a str) -> Result<Signs<'a>> {
        let (at, text) = (source.at(row), self.inside(row));
        if self.separator == Separator::Touching && text.is_ascii() {
            return Ok(Signs { at, signs: text.trim().into() });
        }
        let signs = cells(text, self.separator).map(|cell| sign(cell).ok_or(cell));
        match signs.collect::<std::result::Result<String, _>>() {
            Ok(signs) => Ok(Signs { at, signs: signs.into() }),
            Err(cell) if is_rule(&Row { text: row, gap: Gap::Line, is_bracketed: false }) => {
                Ok(Signs { at, signs: cell.replace(|_| true, "=").into() })
            }
            Err(cell) => Err(source.about(cell, "is not a square, which is one sign")),
        }
    }

    fn may_be_row(&self, rule: &Row<'_>, signs: &Signs<'_>) -> bool {
        !self.is_ranked
            && separator(self.inside(rule.text)) == self.separator
            && signs.signs.chars().all(signs::is_empty)
    }
}
