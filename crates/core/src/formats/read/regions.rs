//! A grid that names the region of each square.
//!
//! Any word can name a region, so such a grid cannot be told from titles line by line. It is found
//! first, as the first lines that are about as many as they are wide, and the rest is read around it.

use std::collections::HashMap;
use std::ops::Range;

use super::cells::check_shape;
use super::clauses::{self, Clause};
use super::lexer::Lexer;
use super::records::{self, Break, Row, heading};
use super::source::Source;
use super::table::strip_sides;
use super::tokens::{Token, TokenKind::*, filled, is_permutation};
use super::words::{BLOCK, QUEEN, SIZE};
use crate::board::Puzzle;
use crate::runtime::Result;

/// Finds the grid at or after the offset `from`. Returns the offsets that it spans, and its puzzle.
pub(super) fn find(source: &Source<'_>, from: u32) -> Result<(Range<u32>, Puzzle)> {
    let (mut lexer, mut tokens, mut found) =
        (Lexer::new(source, from as usize), Vec::new(), Vec::new());
    let mut after = Break::Section;
    // The largest grid is far shorter than this, and a long list of solutions may follow it.
    'text: while !lexer.rest().is_empty() && tokens.len() < 1 << 18 {
        let mut start = tokens.len();
        lexer.statement(&mut tokens)?;
        after = if filled(&tokens[start..]).is_empty() { Break::BlankLine } else { after };
        while !filled(&tokens[start..]).is_empty() {
            let end = start + clauses::length(source, &tokens[start..]);
            let clause = Clause::new(source, &tokens, start..end)?;
            let link = tokens[start..end].iter().rposition(|token| token.kind == Link);
            let is_listed = tokens[start..end].iter().any(|token| token.kind == Open);
            let (value, is_named) = (
                link.map_or(start, |link| start + link + 1)..end,
                clause.key_is("regions") && is_listed,
            );
            found.truncate(if is_named { 0 } else { found.len() });
            if link.is_none()
                || clause.topics & (QUEEN | BLOCK | SIZE) == 0
                    && !clause.key_is("diags")
                    && (is_listed || clause.ordinal.is_some())
            {
                records::split(source, &mut tokens, value, std::mem::take(&mut after), &mut found)?;
            }
            if is_named {
                break 'text;
            }
            start = end;
        }
    }
    let mut rows = Row::all(&tokens, &found)?;
    let is_frame = |item: &Token| source.spelling(item).chars().all(|sign| "-=+:~_".contains(sign));
    rows.retain(|row| !row.items.iter().all(is_frame));
    rows.iter_mut().for_each(|row| row.items = filled(row.items));
    let width = |row: &Row<'_>| match row.items {
        [word] => source.spelling(word).chars().count(),
        [label, word] if label.kind == Number && source.spelling(word).len() > 3 => {
            source.spelling(word).chars().count()
        }
        items => items.len(),
    };
    let streaks = || {
        rows.chunk_by(|one, next| width(one) == width(next)).scan(0, |end, streak| {
            *end += streak.len();
            Some(*end - streak.len()..*end)
        })
    };
    let is_whole = |streak: &Range<usize>| {
        streak.len() > 1
            && streak.len() + 2 >= width(&rows[streak.start])
            && width(&rows[streak.start]) > 2
    };
    let Some(Range { mut start, mut end }) = streaks().find(is_whole).or_else(|| {
        streaks().min_by_key(|streak| (usize::MAX - streak.len(), width(&rows[streak.start])))
    }) else {
        return Err(source
            .error(from, "the regions rules need a grid that names the region of each square"));
    };
    let wide = width(&rows[start]);
    // A title may be as wide as the grid, and so may a solution below it.
    let is_apart = |index: usize| rows.get(index).is_some_and(|row| row.after >= Break::BlankLine);
    start +=
        usize::from(wide > 2 && end - start > wide && is_apart(start + 1) && !is_apart(start + 2));
    let is_solution = |index: usize| {
        is_apart(index) && !is_apart(index - 1)
            || rows[index].items[0].kind != rows[start + 1].items[0].kind
                && matches!(rows[index].items[0].kind, Signs | Name)
                && source
                    .spelling(&rows[index].items[0])
                    .contains(|sign: char| !sign.is_alphabetic())
            || rows[index].items.iter().any(|item| source.spelling(item).contains(['.', '-']))
            || is_permutation(rows[index].items).unwrap_or(false)
    };
    end = (start + wide.saturating_sub(2).max(1)..end)
        .find(|&index| {
            index >= start + wide && (wide < 3 || is_solution(index))
                || is_apart(index) && !is_apart(index - 1) && index > start + 1
        })
        .unwrap_or(end);
    let is_heading = |index: usize| rows.get(index).and_then(|row| heading(source, row.items));
    let mut span = start..end;
    start += usize::from(is_heading(start) == Some(end - start - 1));
    let mut grid = rows[start..end].to_vec();
    let has_labels = grid[0].items.len() > grid.len() || grid[0].items.len() == 2 && wide > 2;
    strip_sides(source, &mut grid, has_labels);
    if width(&grid[0]) > grid.len() {
        // The rows around the streak show which one is too short or too long.
        let missing = width(&grid[0]) - grid.len();
        grid = rows[start.saturating_sub(missing.saturating_sub(rows.len() - end))
            ..rows.len().min(end + missing)]
            .to_vec();
    }
    let size = check_shape(source, grid.iter().map(|row| (row.at(), width(row))), false)?;
    span.start -= usize::from(is_heading(span.start.wrapping_sub(1)) == Some(size));
    span.end +=
        usize::from(is_heading(span.end) == Some(size) && rows[span.end].items[0].kind != Number);

    let mut words = HashMap::new();
    let mut label = |item: &Token| match source.spelling(item) {
        _ if item.kind == Number => item.value.saturating_add(1 << 22),
        word if word.chars().count() == 1 => word.chars().map(u32::from).sum(),
        word => {
            let next = (1 << 21) + words.len() as u32;
            *words.entry(word).or_insert(next)
        }
    };
    let mut labels = Vec::new();
    for row in grid.iter().take(256) {
        match row.items {
            [word] => labels.extend(source.spelling(word).chars().map(u32::from)),
            items => match items.iter().find(|item| item.kind == Blank) {
                Some(blank) => {
                    return Err(source.error(blank.at, "a square of this row has no region"));
                }
                None => labels.extend(items.iter().map(&mut label)),
            },
        }
    }
    let (at, last) = (grid[0].at(), rows[span.end - 1].items);
    let puzzle = source
        .empty_board(at, size as u32)?
        .with_regions(labels)
        .map_err(|error| source.locate(at, error))?;
    Ok((rows[span.start].at()..last[last.len() - 1].at + 1, puzzle))
}
