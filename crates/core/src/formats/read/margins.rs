//! What stands round a board, and must hold no part of it: rules, axes, titles and totals.

use super::cells::{GAPS, bare, core, has_word, head, number};
use super::source::Source;
use super::statements::Row;
use crate::board::Rules;
use crate::formats::algebraic::{coordinates, is_name};
use crate::runtime::Result;

/// Whether a row is a drawn line, or a sheet's empty row. It may yet be a row of empty squares.
pub(super) fn is_rule(row: &Row) -> bool {
    !row.is_bracketed && row.text.bytes().all(|byte| b"-=+|_~:` \t,;\"".contains(&byte))
}

/// The value of a number, or of a file's letters from a = 1.
fn ordinal(name: &str) -> Option<u32> {
    let is_letters = (1..=3).contains(&name.len()) && name.bytes().all(|b| b.is_ascii_alphabetic());
    if is_letters { Some(coordinates(name.as_bytes()).1) } else { number(name) }
}

/// The number of files, if the row names them in order, from a, 0 or 1. A corner may have a word.
pub(super) fn files(row: &Row) -> Option<usize> {
    let text = core(row.text);
    if text.len() > 3 && "abcdefghijklmnopqrstuvwxyz".starts_with(&head(text).to_lowercase()) {
        return Some(text.len());
    }
    head(text).find(GAPS)?;
    let mut names = text.split(GAPS).map(bare).filter(|name| !name.is_empty()).peekable();
    names.next_if(|corner| has_word(corner));
    let first = ordinal(names.next()?).filter(|&first| first < 2)?;
    let last = names.try_fold(first, |last, name| ordinal(name).filter(|&it| it == last + 1))?;
    (last > 1 && !row.is_bracketed).then_some((last - first + 1) as usize)
}

/// The value of the rank that starts a row, and what follows its separator.
fn split_rank(row: &str) -> Option<(u32, &str)> {
    let row = row.trim_start_matches(GAPS);
    let (name, rest) = row.split_at(head(row).find([' ', '\t', ',', ';', '|', ':', ')'])?);
    let rest = rest.trim_start_matches([' ', ':', ')']);
    let rest = rest.strip_prefix(GAPS).unwrap_or(rest);
    // The rank may stand at the other end too, but among zeros a last 1 is a queen.
    let cut = rest.trim_end().strip_suffix(name).filter(|it| !it.contains('0'));
    Some((ordinal(bare(name))?, cut.filter(|it| it.contains(['.', '-', '_', '|'])).unwrap_or(rest)))
}

pub(super) fn unranked(row: &str, is_ranked: bool) -> &str {
    is_ranked.then(|| split_rank(row)).flatten().map_or(row, |(_, rest)| rest)
}

/// The first and the last rank, if the rows start with ranks in order.
pub(super) fn ranks<'a>(rows: impl Iterator<Item = &'a str>) -> Option<(u32, u32)> {
    let ranks: Vec<u32> = rows.map(|row| Some(split_rank(row)?.0)).collect::<Option<_>>()?;
    let (first, last) = (*ranks.first()?, *ranks.last()?);
    let is_step = |two: &[u32]| two[0].abs_diff(two[1]) == 1 && (two[0] < two[1]) == (first < last);
    // Zeros and ones alone are squares.
    (first != last && first.max(last) > 1 && ranks.windows(2).all(is_step)).then_some((first, last))
}

/// Whether the ranks of a board's `rows` count up down the page. They must reach 0 or 1.
pub(super) fn has_rows_down(source: &Source, rows: &[&Row]) -> Result<bool> {
    let ranks = ranks(rows.iter().map(|row| row.text)).filter(|&(top, bottom)| top.min(bottom) < 2);
    let refusal = || source.about(rows[0].text, "starts ranks that are not all there in order");
    ranks.map(|(top, bottom)| top < bottom).ok_or_else(refusal)
}

/// Whether a line has the `count` of the boards. `Solution 1` and `Solution 2: 1` are cut short.
pub(super) fn is_total(line: &str, count: usize) -> bool {
    let label = bare(core(line.split([':', '=']).next().unwrap_or(line)));
    let is_numbered =
        label.ends_with(char::is_numeric) && !label.to_lowercase().starts_with("total");
    let value = line.rsplit_terminator([':', '=']).next().unwrap_or(line);
    let total = value.split(|sign: char| !sign.is_numeric()).find_map(number);
    count > 0 && !is_numbered && total == Some(count as u32)
}

/// Fails if a title or a label has a list, a square after a key, or the name of other rules.
pub(super) fn check_title(source: &Source, title: &str, rules: Option<Rules>) -> Result<()> {
    let problem = "may hold part of a board; write it as a field, or start a remark with %";
    let (mut run, mut has_key, mut has_bracket, mut last) = (0, false, false, String::new());
    // A bracket is a word, so that the numbers of `Solution 1 (4 queens)` are no pair.
    let text = title.replace(['(', '[', '{'], " ( ");
    let words = text.split(|sign| GAPS.contains(&sign) || ")]}=:".contains(sign));
    let words = words.map(|word| word.trim_matches(['"', '\'', '.', '-', '*']).to_lowercase());
    for word in words.filter(|word| !word.is_empty()) {
        source.tick(16)?;
        let is_square = is_name(word.as_bytes()) && word.as_bytes()[1].is_ascii_digit();
        run = if is_square || number(&word).is_some() { run + 1 } else { 0 };
        let follows_axis = run > 0 && matches!(&*last, "row" | "column" | "col" | "rank" | "file");
        let is_placed = is_square && (has_key || matches!(&*last, "on" | "at"));
        let is_list = run > 2 || run > 1 && (has_key || has_bracket);
        source.refuse((is_list || is_placed || follows_axis).then_some(title), problem)?;
        has_key |= matches!(word.trim_end_matches('s'), "queen" | "block" | "blocked" | "init");
        let named = if word == "torus" { "toroidal" } else { word.trim_end_matches('s') };
        if ["toroidal", "amazon"].contains(&named) && rules != named.parse().ok() {
            let error = source.about(title, "names other rules");
            return Err(error.advise("pass {}, or start a remark with %", "rules", &[named]));
        }
        (has_bracket, last) = (has_bracket || word == "(", word);
    }
    // Rows that are listed apart from their columns are no board.
    source.refuse(["row", "rows"].contains(&&*last).then_some(title), problem)
}
