//! Rows of numbers: lists of columns, pairs, sizes and totals.
//!
//! A solution uses every column, so it shows its base by holding a 0 or an N. A full list with
//! neither repeats a column and fails in either base, so the choice there changes no answer.

use super::draft::{Draft, Form};
use super::meaning::{Meaning, Role};
use super::records::{Break, Row, heading};
use super::source::Source;
use super::tokens::{Token, TokenKind::*, filled, is_permutation};
use crate::board::{Base, Puzzle};
use crate::runtime::{Cause, Result, memory};

/// Reads rows that are no table. `is_last` says that the text ends with them.
pub(super) fn read(
    draft: &mut Draft<'_>,
    all: &[Row<'_>],
    meaning: Meaning,
    is_last: bool,
) -> Result<()> {
    let source = draft.source;
    let mut rows = Vec::new();
    let mut after = Break::None;
    for row in all {
        let (items, is_rule) = (filled(row.items), super::table::is_ornament(source, row.items));
        after = after.max(if is_rule { Break::Section } else { row.after });
        if !is_rule {
            memory::push(&mut rows, Row { items, after: std::mem::take(&mut after), ..*row })?;
        }
    }
    let is_single = |row: &Row<'_>| row.items.len() == 1 && row.depth == 0;
    // One list may be wrapped over many lines.
    let is_wrapped = |row: &Row<'_>| {
        row.items.len() > 2 && row.items.iter().any(|item| item.value as usize > row.items.len())
    };
    let body = usize::from(rows.first().is_some_and(is_single));
    if rows.len() > body + 1 && is_wrapped(&rows[body]) {
        let items = joined(&rows[body..])?;
        if is_permutation(&items)? {
            rows[..body].iter().try_for_each(|row| lone(draft, &row.items[0], false))?;
            return list(draft, &items, meaning);
        }
    }
    let mut chunks = rows.chunk_by_mut(|one, next| is_single(one) == is_single(next)).peekable();
    while let Some(rows) = chunks.next() {
        let is_above_pairs = chunks.peek().is_some_and(|next| next[0].items.len() == 2);
        let is_last = is_last && chunks.peek().is_none();
        match rows {
            // pandas calls an unnamed column 0.
            [Row { items: [Token { kind: Number, value: 0, .. }], .. }] if is_above_pairs => {}
            [first, _, _, ..] if is_single(first) => one_a_line(draft, &joined(rows)?, meaning)?,
            [first, ..] if is_single(first) => {
                (rows.iter().enumerate()).try_for_each(|(index, row)| {
                    lone(draft, &row.items[0], is_last && index + 1 == rows.len())
                })?
            }
            _ => lists(draft, rows, meaning, is_last)?,
        }
    }
    Ok(())
}

fn joined(rows: &[Row<'_>]) -> Result<Vec<Token>> {
    let mut items = Vec::new();
    rows.iter().flat_map(|row| row.items).try_for_each(|&item| memory::push(&mut items, item))?;
    Ok(items)
}

/// A number alone is a size, or after the boards their total. `0` and `1` are the smallest solution.
fn lone(draft: &mut Draft<'_>, item: &Token, is_last: bool) -> Result<()> {
    match item.value {
        _ if item.kind == Number && is_last && draft.has_solution() => Ok(()),
        size if item.kind == Number && size > u32::from(is_last) => draft.bare_size(item, size),
        _ if item.kind == Number => list(draft, &[*item], Meaning::default()),
        _ => Err(not_a_number(draft.source, item)),
    }
}

/// The first of a column of numbers may be the size, or the heading that pandas writes.
fn one_a_line(draft: &mut Draft<'_>, items: &[Token], meaning: Meaning) -> Result<()> {
    let (first, rest) = (&items[0], &items[1..]);
    let is_size = first.kind == Number && first.value as usize == rest.len();
    if is_permutation(rest)? && draft.size() != Some(items.len() as u32) {
        if is_size && !is_permutation(items)? {
            return draft.bare_size(first, first.value).and_then(|()| list(draft, rest, meaning));
        }
        let is_heading = first.value == 0 && !is_permutation(items)?;
        if is_heading || is_size && puzzle(draft.source, items, None)?.conflict()?.is_some() {
            let problem =
                "may be a column, or a size or heading above them; add a line such as n = 8";
            return Err(draft.source.about_token(first, problem));
        }
    }
    list(draft, items, meaning)
}

fn lists(
    draft: &mut Draft<'_>,
    mut rows: &mut [Row<'_>],
    meaning: Meaning,
    is_last: bool,
) -> Result<()> {
    let source = draft.source;
    // `8 8` gives the rows and the columns, unless it is one of N pairs.
    if let [first, others @ ..] = &*rows
        && let [a, b] = first.items
        && (a.kind, a.value, first.depth, draft.size()) == (Number, b.value, 0, None)
        && matches!(meaning.role, Role::Unlabelled | Role::Unknown)
        && others
            .iter()
            .all(|row| row.items.len() != 2 || row.items.iter().all(|item| item.value <= a.value))
        && (others.is_empty() && (a.value > 2 || !is_last)
            || !others.is_empty() && (rows.len() != a.value as usize || a.value < 3))
        && a.value > 0
    {
        draft.bare_size(a, a.value)?;
        rows = &mut rows[1..];
    }
    let mut named = None;
    if let [first, second, ..] = &*rows
        && let Some(width) = heading(source, first.items).filter(|_| first.depth == 0)
        && (first.items[0].kind != Number
            || second.items.len() == width + 1
            || first.items.iter().any(|item| item.gap != b' '))
    {
        if first.items[0].value == 1 && first.items[0].kind == Number && second.items.len() == width
        {
            return Err(
                source.about(first.at(), "may be a heading or a board; leave out a heading")
            );
        }
        (named, rows) = (Some(width), &mut rows[1..]);
    }
    if is_numbered(rows, named)? {
        rows.iter_mut().for_each(|row| row.items = filled(&row.items[1..]));
    }
    for row in &*rows {
        let is_list = rows.len() == 1
            && row.depth < 2
            && draft.may_be_list_of_two(meaning.role)
            && row.items.iter().all(|item| item.value <= 2);
        match row.items {
            [a, b] if !is_list => match [a, b].into_iter().find(|item| item.kind != Number) {
                Some(stray) => return Err(not_a_number(source, stray)),
                None => draft.place(meaning, a.at, [a.value, b.value], row.after)?,
            },
            _ if !meaning.may_be_queens()
                || meaning.role == Role::Queen && meaning.base.is_some() && row.depth > 1 =>
            {
                return Err(source.about(row.at(), "is not a pair of numbers"));
            }
            [letter, ..] if letter.kind == Word && heading(source, row.items).is_some() => {}
            items => list(draft, items, meaning)?,
        }
    }
    Ok(())
}

/// Whether each row starts with its own number, as `nl` and pandas print them.
fn is_numbered(rows: &[Row<'_>], named: Option<usize>) -> Result<bool> {
    let Some(Row { items: items @ [first, _, _, ..], depth: 0, .. }) = rows.first() else {
        return Ok(false);
    };
    let counts_up = |(row, number): (&Row<'_>, u64)| {
        row.items[0].kind == Number
            && u64::from(row.items[0].value) == number
            && row.items.len() == items.len()
    };
    if !rows.iter().zip(u64::from(first.value)..).all(counts_up) {
        return Ok(false);
    }
    let is_set_off =
        items[1].gap != items[2].gap || items[1].at - first.at > items[2].at - items[1].at + 2;
    if named.is_some() || rows.len() == 1 && !is_set_off {
        return Ok(named == Some(items.len() - 1));
    }
    let (mut wholes, mut tails) = (0, 0);
    for row in rows {
        wholes += usize::from(is_permutation(row.items)?);
        tails += usize::from(is_permutation(&row.items[1..])?);
    }
    Ok(tails > wholes || items.len() == 3 && rows.len() > 3)
}

fn list(draft: &mut Draft<'_>, items: &[Token], meaning: Meaning) -> Result<()> {
    let (source, at) = (draft.source, items[0].at);
    if meaning.role == Role::Blocked {
        return Err(source.about(at, "is not a list of squares or of pairs"));
    }
    // A matrix of 0 and 1 may be printed flat.
    let side = items.len().isqrt();
    if side > 2
        && side * side == items.len()
        && items.iter().all(|item| item.kind == Number && item.value <= 1)
    {
        let rows = items.chunks(side).map(|items| Row { items, after: Break::None, depth: 1 });
        return super::table::read(draft, rows.collect());
    }
    draft.board(at, Form::Columns, puzzle(source, items, draft.base())?)
}

fn puzzle(source: &Source<'_>, items: &[Token], base: Option<Base>) -> Result<Puzzle> {
    let (mut size, mut zeros, mut largest, mut unclear, at) =
        (0, 0, None::<&Token>, false, items[0].at);
    // Several tabs only align the numbers.
    let rows = || items.iter().filter(|item| item.kind != Blank || item.gap != b'\t');
    for item in rows() {
        size += 1;
        match item.kind {
            Number if largest.is_none_or(|largest| item.value > largest.value) => {
                largest = Some(item)
            }
            Number => {}
            Blank => {
                return Err(source.error(item.at, "a column is missing; write -1 for an open row"));
            }
            Vacant if source.spelling(item).starts_with('-') => {}
            _ if item.kind == Vacant || matches!(source.spelling(item), "_" | "." | "-") => {
                unclear = true
            }
            _ => return Err(not_a_number(source, item)),
        }
        zeros += u32::from(item.kind == Number && item.value == 0);
    }
    let most = largest.map_or(0, |largest| largest.value);
    let zero_is_open = base == Some(Base::One) && (zeros > 1 || most == size);
    if let Some(largest) =
        largest.filter(|_| most > size || most == size && zeros > 0 && !zero_is_open)
    {
        let range = match zeros {
            0 => format!("they go from 0 to {} or from 1 to {size}", size - 1),
            _ => format!("there is a 0, so they go from 0 to {}", size - 1),
        };
        return Err(source.about_token(
            largest,
            format_args!("is off the board: this list has {size} columns, and {range}"),
        ));
    }
    let first = u32::from(zero_is_open || zeros == 0 && (most == size || base == Some(Base::One)));
    let queens = (0..).zip(rows()).filter(|(_, item)| item.kind == Number && item.value >= first);
    let puzzle = source
        .empty_board(at, size)?
        .with_queens(queens.map(|(row, item)| (row, item.value - first)))?;
    if base.is_none() && !source.options.is_for_check && size > 2 {
        if unclear && zeros == 0 && (1..size).contains(&most) {
            return Err(source.no_base(at));
        }
        if zeros > 1 {
            let problem = "may count from 0, or from 1 with a 0 for each open row";
            let others = puzzle.queens().iter().copied().filter(|queen| queen.column > 0);
            if Puzzle::new(size)?.with_queens(others)?.conflict()?.is_none() {
                return Err(source.about(at, problem).because(Cause::AmbiguousBase));
            }
        }
    }
    Ok(puzzle)
}

fn not_a_number(source: &Source<'_>, item: &Token) -> crate::runtime::Error {
    source.about_token(item, "is not a whole number from 0 up, as a column or a size must be")
}
