//! A grid that names the region of each square.
//!
//! Any word can name a region, so such a grid cannot be told from titles line by line. It is found
//! first, as the first rows that are about as many as they are wide, and the rest is read around it.

use std::collections::HashMap;
use std::ops::Range;

use super::lexer::Lexer;
use super::rows::{is_frame, split};
use super::source::Source;
use super::table::{Row, check_shape, counts_up, strip_labels};
use super::tokens::{Gap, Token, TokenKind::*, filled, is_permutation};
use crate::board::Puzzle;
use crate::runtime::Result;

/// Finds the grid in the statements from the offset `from` on, and after the offset `key`. Returns
/// the offsets that it spans, and its puzzle.
pub(super) fn find(source: &Source<'_>, from: u32, key: u32) -> Result<(Range<u32>, Puzzle)> {
    let (mut lexer, mut tokens, mut follows_blank) =
        (Lexer::new(source, from as usize), Vec::new(), false);
    // The largest grid is far shorter than this, and a long list of solutions may follow it.
    while !lexer.rest().is_empty() && tokens.len() < 1 << 16 {
        let (first, offset) = (tokens.len(), lexer.at);
        lexer.statement(&mut tokens)?;
        let text = source.text[offset..lexer.at].trim();
        tokens.truncate(if is_frame(text) { first } else { tokens.len() });
        if let Some(token) = tokens.get_mut(first).filter(|_| follows_blank) {
            token.gap = Gap::BlankLine;
        }
        follows_blank = text.is_empty();
        if tokens[first..]
            .iter()
            .any(|token| key > 0 && token.at > key && token.is_bracketed && token.kind != Link)
        {
            break;
        }
    }
    let is_key = |index: usize| tokens[index..].iter().take(2).any(|token| token.kind == Link);
    let indices: Vec<usize> =
        (0..tokens.len()).filter(|&index| tokens[index].at >= key && !is_key(index)).collect();
    let values = indices
        .chunk_by(|one, next| one + 1 == *next)
        .map(|run| &tokens[run[0]..=run[run.len() - 1]]);
    let rows = values
        .flat_map(|value| split(source, value))
        .map(|row| Row { items: filled(row), gap: row[0].gap });
    let rows: Vec<Row<'_>> = rows
        .filter(|row| {
            row.items.iter().any(|item| !source.spelling(item).chars().all(|sign| sign == '-'))
        })
        .collect();
    let length = |item: &Token| source.spelling(item).chars().count();
    let width = |row: &Row<'_>| match row.items {
        [word] => length(word),
        [label, word] if label.kind == Number && length(word) > 3 => length(word),
        items => items.len(),
    };
    // A title may be as wide as the grid, and a blank line then parts them.
    let is_parted = |index: usize| {
        rows[index].gap == Gap::BlankLine
            && rows.get(index + 1).is_none_or(|next| next.gap != Gap::BlankLine)
            && rows[index - 1].gap != Gap::BlankLine
    };
    let mut streaks: Vec<Range<usize>> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let is_solution = || {
            is_permutation(row.items).unwrap_or(false)
                || row
                    .items
                    .iter()
                    .any(|item| item.kind == Name || source.spelling(item).contains(['.', '-']))
        };
        match streaks.last_mut() {
            Some(streak)
                if width(&rows[streak.start]) == width(row)
                    && !is_parted(index)
                    && (streak.len() < width(row) || width(row) > 2 && !is_solution()) =>
            {
                streak.end += 1
            }
            _ => streaks.push(index..index + 1),
        }
    }
    let is_whole = |streak: &&Range<usize>| {
        streak.len() + 2 >= width(&rows[streak.start])
            && streak.len() > 1
            && width(&rows[streak.start]) > 2
    };
    let longest = || streaks.iter().rev().max_by_key(|streak| streak.len());
    let is_tiny = || width(&rows[0]) < 3 && rows[0].items[0].kind != Number;
    let found =
        streaks.first().filter(|first| first.len() == width(&rows[0]) && (key > 0 || is_tiny()));
    let Some(mut span) = found.or(streaks.iter().find(is_whole)).or_else(longest).cloned() else {
        return Err(source
            .error(from, "the regions rules need a grid that names the region of each square"));
    };
    let is_heading = |index: usize| rows.get(index).is_some_and(|row| counts_up(source, row.items));
    let is_headed = is_heading(span.start) && span.len() == width(&rows[span.start]) + 1;
    let mut grid = rows[span.start + usize::from(is_headed)..span.end].to_vec();
    if grid[0].items.len() > grid.len() || grid[0].items.len() == 2 && width(&grid[0]) > 2 {
        strip_labels(source, &mut grid);
    }
    // The rows around a short streak show which one is too short or too long.
    let missing = width(&grid[0]).saturating_sub(grid.len());
    if missing > 0 {
        grid = rows[span.start.saturating_sub(missing.saturating_sub(rows.len() - span.end))
            ..rows.len().min(span.end + missing)]
            .to_vec();
    }
    let size = check_shape(source, grid.iter().map(|row| (row.items[0].at, width(row))), false)?;
    span.start -= usize::from(is_heading(span.start.wrapping_sub(1)));
    span.end += usize::from(is_heading(span.end) && rows[span.end].items[0].kind != Number);

    let (mut words, mut labels) = (HashMap::new(), Vec::new());
    for row in grid.iter().take(256) {
        for item in row.items {
            let (text, next) = (source.spelling(item), (1 << 21) + words.len() as u32);
            match item.kind {
                Blank => return Err(source.error(item.at, "a square of this row has no region")),
                Number if row.items.len() > 1 => labels.push(item.value.saturating_add(1 << 22)),
                _ if row.items.len() == 1 || length(item) == 1 => {
                    labels.extend(text.chars().map(u32::from))
                }
                _ => labels.push(*words.entry(text).or_insert(next)),
            }
        }
    }
    let (at, last) = (grid[0].items[0].at, rows[span.end - 1].items);
    let puzzle = source.empty_board(at, size as u32)?.with_regions(labels);
    // The empty cells at either end belong to the grid.
    let last = &last[last.len() - 1];
    let (start, end) =
        (rows[span.start].items[0].at as usize, last.at as usize + source.spelling(last).len());
    let is_separator = |sign| ",;|\t ".contains(sign);
    let start = source.text[..start].trim_end_matches(is_separator).len();
    let end = source.text.len() - source.text[end..].trim_start_matches(is_separator).len();
    Ok((start as u32..end as u32 + 1, puzzle.map_err(|error| source.locate(at, error))?))
}
