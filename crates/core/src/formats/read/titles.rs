//! Words above a board, which must not be able to hold any part of it.

use super::cells::{head, number, sign};
use super::keys::Key;
use super::source::Source;
use crate::board::Rules;
use crate::formats::algebraic::is_name;
use crate::runtime::Result;

/// Whether the text has a word: two different letters that are no signs, or one of a script whose
/// letters are words. A title in an older encoding has U+FFFD for its letters.
pub(super) fn has_word(text: &str) -> bool {
    let is_letter = |sign: char| sign.is_alphabetic() || sign == char::REPLACEMENT_CHARACTER;
    head(text).split(|sign| !is_letter(sign)).any(|word| {
        let mut letters = word.chars().filter(|&letter| !"QqXx".contains(letter));
        let Some(first) = letters.next() else { return false };
        let is_script = first >= '\u{2E80}' && (first.is_alphabetic() || word.len() > 3);
        is_script || letters.any(|letter| letter != first) && sign(word).is_none()
    })
}

/// Fails if a title or a label has a list, a square after a key, or the name of other rules.
pub(super) fn check(source: &Source<'_>, title: &str, rules: Option<Rules>) -> Result<()> {
    let (mut run, mut has_key, mut follows_axis) = (0, false, false);
    let has_bracket = title.contains(['(', '[', '{']);
    for word in title.split([' ', '\t', ',', ';', '|', '(', ')', '[', ']', '{', '}', '=', ':']) {
        source.tick(1)?;
        let word = word.trim_matches(['"', '\'', '.', '-', '*']).to_ascii_lowercase();
        let is_square = is_name(word.as_bytes()) && word.as_bytes()[1].is_ascii_digit();
        if word.is_empty() {
            continue;
        }
        run = if is_square || number(&word).is_some() { run + 1 } else { 0 };
        if run > 2
            || run > 1 && (has_key || has_bracket)
            || run > 0 && follows_axis
            || is_square && has_key
        {
            let problem = "may hold part of a board; write it as a field, or start a remark with %";
            return Err(source.about(title, problem));
        }
        has_key |= matches!(Key::of(&word), Some(Key::Queens | Key::Blocked | Key::Blocks));
        follows_axis = ["row", "column", "col", "rank", "file"].contains(&word.as_str());
        let named = match word.as_str() {
            "toroidal" | "torus" => Rules::Toroidal,
            "amazon" | "amazons" => Rules::Amazon,
            _ => continue,
        };
        if rules != Some(named) {
            let error = source.about(title, "names other rules");
            return Err(error.advise(
                "pass {}, or start a remark with %",
                "rules",
                &[&named.to_string()],
            ));
        }
    }
    Ok(())
}
