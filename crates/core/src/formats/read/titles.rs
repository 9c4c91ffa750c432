//! Words above a board, which must not be able to hold any part of it.

use super::cells::{core, head, number, sign, words};
use super::fields::Key;
use super::source::Source;
use crate::board::Rules;
use crate::formats::algebraic::is_name;
use crate::runtime::Result;

const OPENING: [char; 3] = ['(', '[', '{'];

/// Whether the text has a word: two different letters that are no signs, or one of a script whose
/// letters are words. A title in an older encoding has U+FFFD for its letters.
pub(super) fn has_word(text: &str) -> bool {
    let is_letter = |sign: char| sign.is_alphabetic() || sign == char::REPLACEMENT_CHARACTER;
    // NumPy names the type of each cell.
    let text = if text.starts_with("np.") { "" } else { head(text) };
    text.split(|sign| !is_letter(sign)).any(|word| {
        let mut letters = word.chars().filter(|&letter| !"QqXx".contains(letter));
        let Some(first) = letters.next() else { return false };
        let is_script = first >= '\u{2E80}' && (first.is_alphabetic() || word.len() > 3);
        is_script || letters.any(|letter| letter != first) && sign(word).is_none()
    })
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|sign: char| sign.is_ascii_digit())
}

/// Whether two labels differ only in their numbers, so that each must have a board.
pub(super) fn is_series(first: &str, second: &str) -> bool {
    let letters = |label| str::matches(label, char::is_alphabetic);
    has_digit(first) && has_digit(second) && letters(first).eq(letters(second))
}

/// Whether the column comes first, if the row is the header of a table of pairs.
pub(super) fn pair_header(row: &str) -> Option<bool> {
    let names = words(head(row).trim_start_matches('#')).take(3).take_while(|it| has_word(it));
    let names = Vec::from_iter(names).join(" ").to_ascii_lowercase();
    let at = ["row col", "row column", "col row", "column row"].iter().position(|&it| it == names);
    at.map(|at| at > 1)
}

/// Whether a line of words has the `count` of the boards. `Solution 2: 1` is a board cut short.
pub(super) fn is_total(line: &str, count: usize) -> bool {
    let mut numbers = line.split(|sign: char| !sign.is_ascii_digit()).filter_map(number);
    let label = line.rsplit_once([':', '=']).map_or("", |(label, _)| label.trim_end());
    let is_board =
        label.ends_with(|sign: char| sign.is_ascii_digit()) || core(line).contains([',', ';']);
    count > 0 && !is_board && numbers.any(|number| number as usize == count)
}

/// Fails if a title or a label has a list, a square after a key, or the name of other rules.
pub(super) fn check(source: &Source<'_>, title: &str, rules: Option<Rules>) -> Result<()> {
    let (mut run, mut has_key, mut follows_axis) = (0, false, false);
    // Rows that are listed apart from their columns are no board.
    let name = title.trim_end_matches([' ', ':', '=']);
    let is_rows = name.trim_end_matches('s').eq_ignore_ascii_case("row");
    let has_bracket = title.contains(OPENING);
    for word in title.split([' ', '\t', ',', ';', '|', '(', ')', '[', ']', '{', '}', '=', ':']) {
        source.tick(1)?;
        // No list runs into a bracket, as the numbers of `Solution 1 (4 queens)` do.
        let starts_list = title[..source.at(word) - source.at(title)].ends_with(OPENING);
        let word = word.trim_matches(['"', '\'', '.', '-', '*']).to_ascii_lowercase();
        let is_square = is_name(word.as_bytes()) && word.as_bytes()[1].is_ascii_digit();
        run = if starts_list { 0 } else { run };
        if word.is_empty() {
            continue;
        }
        run = if is_square || number(&word).is_some() { run + 1 } else { 0 };
        let has_pair = run > 1 && (has_key || has_bracket) || run > 0 && follows_axis;
        if is_rows || run > 2 || has_pair || is_square && has_key {
            let problem = "may hold part of a board; write it as a field, or start a remark with %";
            return Err(source.about(title, problem));
        }
        has_key |= matches!(Key::of(&word), Some(Key::Queens(_) | Key::Blocked(_)));
        follows_axis = ["row", "column", "col", "rank", "file"].contains(&word.as_str());
        let named = if word == "torus" { "toroidal" } else { word.trim_end_matches('s') };
        if ["toroidal", "amazon"].contains(&named) && rules != named.parse().ok() {
            let error = source.about(title, "names other rules");
            return Err(error.advise("pass {}, or start a remark with %", "rules", &[named]));
        }
    }
    Ok(())
}
