//! Rows of numbers: lists of columns, pairs, sizes and totals.
//!
//! A solution uses every column, so it shows its base by holding a 0 or an N. A full list with
//! neither repeats a column and fails in either base, so the choice there changes no answer.

use super::draft::{Draft, Form, are_run_together};
use super::places::{Meaning, Role};
use super::source::Source;
use super::table::{Row, counts_up, is_ornament};
use super::tokens::{Gap, Token, TokenKind::*, filled, is_permutation};
use crate::board::{Base, Puzzle};
use crate::runtime::{Error, Result, memory};

const MISSING_COLUMN: &str = "a column is missing; write -1 for an open row";

/// Reads rows that are no table. `is_last` says that the text ends with them.
pub(super) fn read(
    draft: &mut Draft<'_>,
    all: &mut [Row<'_>],
    meaning: Meaning,
    is_last: bool,
) -> Result<()> {
    if let [Row { items: items @ [first @ Token { kind: Blank, .. }, _, _, _, ..], .. }] = &*all
        && is_last
        && (1..3).contains(&filled(items).len())
        && !draft.has_content()
    {
        return Err(draft.source.error(first.at, MISSING_COLUMN));
    }
    let (mut kept, mut gap) = (0, Gap::Space);
    for index in 0..all.len() {
        let items = filled(all[index].items);
        if items.is_empty() || is_ornament(draft.source, items) {
            gap = Gap::Section;
        } else {
            all[kept] = Row { items, gap: std::mem::take(&mut gap).max(all[index].gap) };
            kept += 1;
        }
    }
    let is_single = |row: &Row<'_>| row.items.len() == 1;
    let mut runs = all[..kept]
        .chunk_by_mut(|one, next| is_single(one) == is_single(next) || is_wrapped(one))
        .peekable();
    while let Some(rows) = runs.next() {
        let is_last = is_last && runs.peek().is_none();
        match rows {
            // pandas calls an unnamed column 0.
            [Row { items: [Token { kind: Number, value: 0, .. }], .. }]
                if runs.peek().is_some_and(|next| next[0].items.len() == 2) => {}
            [first, _, _, ..] if is_single(first) => one_a_line(draft, &joined(rows)?, meaning)?,
            [first, second] if is_single(first) => {
                lone(draft, first.items, false).and_then(|()| lone(draft, second.items, is_last))?
            }
            [first] if is_single(first) => lone(draft, first.items, is_last)?,
            [first, _, ..] if is_wrapped(first) && is_permutation(&joined(rows)?)? => {
                list(draft, &joined(rows)?, meaning)?
            }
            _ => lists(draft, rows, meaning, is_last)?,
        }
    }
    Ok(())
}

/// Whether a row can only be a part of a list that goes over several lines.
fn is_wrapped(row: &Row<'_>) -> bool {
    row.items.len() > 2
        && !row.items[0].is_bracketed
        && row.items.len() < 100
        && row.items.iter().any(|item| item.number() > Some(row.items.len() as u32))
}

fn joined(rows: &[Row<'_>]) -> Result<Vec<Token>> {
    let count = rows.iter().map(|row| row.items.len()).sum();
    memory::collect(count, rows.iter().flat_map(|row| row.items).copied())
}

/// A number alone is a size, or after the boards their total. `0` and `1` are the smallest solution.
fn lone(draft: &mut Draft<'_>, row: &[Token], is_last: bool) -> Result<()> {
    let (source, item) = (draft.source, &row[0]);
    let is_total = is_last && draft.has_solution() && !item.is_bracketed;
    match item.number() {
        None => Err(not_a_number(source, item)),
        Some(_) if is_total && are_run_together(source.spelling(item)) => Err(source.about_token(
            item,
            "may be a total or a board; write columns with spaces between them",
        )),
        Some(_) if is_total => Ok(()),
        // It is an argument before the list, as in `queens(4, [2, 4, 1, 3])`.
        Some(1..) if item.is_bracketed && !is_last => Ok(()),
        Some(size) if size > u32::from(is_last) && !item.is_bracketed => draft.bare_size(item),
        Some(_) => list(draft, row, Meaning::default()),
    }
}

/// The first of a column of numbers may be the size, or the heading that pandas writes.
fn one_a_line(draft: &mut Draft<'_>, items: &[Token], meaning: Meaning) -> Result<()> {
    let (first, rest) = (&items[0], &items[1..]);
    let is_size = first.number() == Some(rest.len() as u32);
    if (is_size || first.value == 0)
        && draft.size() != Some(items.len() as u32)
        && is_permutation(rest)?
    {
        let is_whole = is_permutation(items)?;
        if is_size && !is_whole {
            return draft.bare_size(first).and_then(|()| list(draft, rest, meaning));
        }
        if !is_whole || is_size && puzzle(draft.source, items, None)?.conflict()?.is_some() {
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
    let (source, first) = (draft.source, rows[0].items);
    let is_bare =
        !first[0].is_bracketed && matches!(meaning.role, Role::Unlabelled | Role::Unknown);
    let mut named = None;
    match (first, rows.get(1).map(|second| second.items)) {
        // `8 8` gives the rows and the columns, unless it is one of N pairs.
        ([one, other], second)
            if is_bare
                && draft.size().is_none()
                && one.number() > Some(0)
                && one.number() == other.number() =>
        {
            let fits = |row: &Row<'_>| {
                row.items.len() != 2 || row.items.iter().all(|item| item.value <= one.value)
            };
            let is_size = second.map_or(one.value > 2 || !is_last, |second| {
                second.len() != 2 || rows.len() != one.value as usize || one.value < 3
            });
            if is_size && rows.iter().all(fits) {
                draft.bare_size(one)?;
                rows = &mut rows[1..];
            }
        }
        // NumPy's `nonzero` gives the rows, and then their columns.
        (_, Some(_)) if rows.len() == 2 && source.text.starts_with("(array(") => {
            if !counts_up(source, first) {
                return Err(
                    source.about(first[0].at, "lists rows apart from their columns; write pairs")
                );
            }
            rows = &mut rows[1..];
        }
        (_, Some(second)) if is_bare && counts_up(source, first) => {
            let is_indexed = second.len() == first.len() + 1;
            if first[0].number() == Some(1) && first[1].gap > Gap::Space && !is_indexed {
                return Err(
                    source.about(first[0].at, "may be a heading or a board; leave out a heading")
                );
            }
            if first[0].kind != Number || first[1].gap > Gap::Space || is_indexed {
                (named, rows) = (Some(first.len()), &mut rows[1..]);
            }
        }
        _ => {}
    }
    let (skip, is_alone) = (usize::from(is_numbered(rows, named)?), rows.len() == 1);
    for Row { items, gap } in
        rows.iter().map(|row| Row { items: filled(&row.items[skip..]), ..*row })
    {
        let is_list = is_alone
            && gap != Gap::Lists
            && meaning.role == Role::Unlabelled
            && draft.may_be_list_of_two()
            && items.iter().all(|item| item.value <= 2);
        match items {
            [row, column] if !is_list => {
                let number = |item: &Token| item.number().ok_or_else(|| not_a_number(source, item));
                draft.place(meaning, row.at, [number(row)?, number(column)?], gap)?
            }
            _ if !meaning.may_be_queens()
                || meaning.role == Role::Queen
                    && meaning.base.is_some()
                    && (!is_alone || items[0].gap == Gap::Lists) =>
            {
                return Err(source.about(items[0].at, "is not a pair of numbers"));
            }
            _ => list(draft, items, meaning)?,
        }
    }
    Ok(())
}

/// Whether each row starts with its own number, as `nl` and pandas print them. `named` is the
/// number of columns that a heading names.
fn is_numbered(rows: &[Row<'_>], named: Option<usize>) -> Result<bool> {
    let Some(items @ [first, second, third, ..]) = rows.first().map(|row| row.items) else {
        return Ok(false);
    };
    let is_next = |(row, number): (&Row<'_>, u64)| {
        row.items[0].number().map(u64::from) == Some(number) && row.items.len() == items.len()
    };
    if first.is_bracketed || !rows.iter().zip(first.value.into()..).all(is_next) {
        return Ok(false);
    }
    let is_set_off = second.gap != third.gap
        || second.at - first.at - u32::from(first.digits) > third.at - second.at + 1;
    if named.is_some() || rows.len() == 1 && !(is_set_off && items.len() > 4) {
        return Ok(named == Some(items.len() - 1));
    }
    let permutations = |skip: usize| {
        rows.iter()
            .map(|row| is_permutation(&row.items[skip..]).map(usize::from))
            .sum::<Result<usize>>()
    };
    Ok(permutations(1)? > permutations(0)? || items.len() == 3 && rows.len() > 3)
}

fn list(draft: &mut Draft<'_>, items: &[Token], meaning: Meaning) -> Result<()> {
    if !meaning.may_be_queens() {
        return Err(draft.source.about(items[0].at, "is not a list of squares or of pairs"));
    }
    let base = draft.places.base.or(draft.source.options.base);
    draft.board(items[0].at, Form::Columns, puzzle(draft.source, items, base)?)
}

fn puzzle(source: &Source<'_>, items: &[Token], base: Option<Base>) -> Result<Puzzle> {
    let (mut size, mut zeros, mut most, mut is_unclear, at) = (0, 0, 0, false, items[0].at);
    // Several tabs only align the numbers.
    let rows = || items.iter().filter(|item| (item.kind, item.gap) != (Blank, Gap::Tab));
    for item in rows() {
        size += 1;
        match item.kind {
            Number => (most, zeros) = (most.max(item.value), zeros + u32::from(item.value == 0)),
            Blank => return Err(source.error(item.at, MISSING_COLUMN)),
            Vacant => is_unclear |= !source.spelling(item).starts_with('-'),
            _ if matches!(source.spelling(item), "_" | ".") => is_unclear = true,
            _ => return Err(not_a_number(source, item)),
        }
    }
    let zero_is_open = base == Some(Base::One) && (zeros > 1 || most == size);
    if most > size || most == size && zeros > 0 && !zero_is_open {
        let range = match zeros {
            0 => format!("they go from 0 to {} or from 1 to {size}", size - 1),
            _ => format!("there is a 0, so they go from 0 to {}", size - 1),
        };
        let largest = rows().find(|item| item.number() == Some(most)).unwrap_or(&items[0]);
        return Err(source.about_token(
            largest,
            format_args!("is off the board: this list has {size} columns, and {range}"),
        ));
    }
    let first = u32::from(zero_is_open || zeros == 0 && (most == size || base == Some(Base::One)));
    let queens =
        (0..).zip(rows()).filter_map(|(row, item)| Some((row, item.number()?.checked_sub(first)?)));
    let empty = source.empty_board(at, size)?;
    if base.is_none() && !source.options.is_for_check && size > 2 {
        if is_unclear && zeros == 0 && (1..size).contains(&most) {
            return Err(source.no_base(at));
        }
        if zeros > 1
            && empty
                .clone()
                .with_queens(queens.clone().filter(|queen| queen.1 > 0))?
                .conflict()?
                .is_none()
        {
            let problem = "may count from 0, or from 1 with a 0 for each open row";
            return Err(source.about(at, problem).advise("pass {}", "base", Base::NAMES));
        }
    }
    empty.with_queens(queens)
}

fn not_a_number(source: &Source<'_>, item: &Token) -> Error {
    source.about_token(item, "is not a whole number from 0 up, as a column or a size must be")
}
