//! What the value of a clause looks like.

use super::clauses::Clause;
use super::draft::Draft;
use super::meaning::{Meaning, Role};
use super::records::heading;
use super::source::Source;
use super::tokens::{Token, TokenKind::*, filled};
use super::words::{COUNTED, ROW, is_sign, is_signs};
use crate::runtime::Result;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// Numbers or signs, perhaps with a slip among them that their reader will name.
    Rows,
    /// The names of a table's columns.
    Heading,
    Squares,
    EmptyList,
    Note,
}

/// Whether a clause names the columns of a table, perhaps after a corner cell. `rest` is the text
/// after its statement.
pub(super) fn is_heading(source: &Source<'_>, whole: &[Token], rest: &str) -> bool {
    // `a1 a2 a3 a4` are squares, unless numbers, signs or labelled rows follow them.
    let is_above_rows = || {
        let next =
            rest.split(|sign| " \t\n\",;".contains(sign)).take(64).filter(|word| !word.is_empty());
        next.take(2).any(|word| is_signs(word) || !word.starts_with(char::is_alphabetic))
    };
    let names_columns = |items: &[Token]| {
        let is_named = |first: &Token| {
            first.kind == Word || first.kind != Number && items.len() > 3 && is_above_rows()
        };
        filled(items).first().is_some_and(is_named) && heading(source, items).is_some()
    };
    names_columns(whole) || whole.len() > 4 && whole[0].kind != Name && names_columns(&whole[1..])
}

pub(super) fn of(
    draft: &Draft<'_>,
    clause: &Clause<'_>,
    tokens: &[Token],
    meaning: Meaning,
) -> Result<Shape> {
    let (source, whole, value) =
        (draft.source, &tokens[clause.whole.clone()], &tokens[clause.value.clone()]);
    let mut counts = [0usize; Link as usize + 1];
    let (mut signs, mut foreign, mut has_prose) = (0, 0, false);
    for token in value {
        counts[token.kind as usize] += 1;
        if matches!(token.kind, Signs | Other | Word) {
            let text = source.spelling(token);
            let fitting = text
                .chars()
                .filter(|&sign| {
                    token.kind == Signs
                        || token.value == 1 && source.options.queen_sign.is_some()
                        || is_sign(sign) && !sign.is_ascii_digit()
                })
                .count();
            (signs, foreign) = (signs + fitting, foreign + text.chars().count() - fitting);
            has_prose |= token.kind == Word && text.chars().count() - fitting > 1;
        }
    }
    let count = |kind| counts[kind as usize];
    let (numbers, names, strays) =
        (count(Number) + count(Vacant), count(Name), count(Word) + count(Other));
    let (is_labelled, is_listed) = (clause.topics != 0, count(Open) > 0);
    let is_atom = value.first().is_some_and(|first| first.kind == Call);
    let is_known = !matches!(meaning.role, Role::Unknown | Role::Unlabelled)
        || !is_labelled && clause.remarks == 0;
    let items = numbers + names + strays + count(Signs);
    let is_square_bracket = |token: &Token| source.spelling(token) == "[";
    let is_list = is_listed && value.iter().take(3).any(is_square_bracket);
    Ok(if items == 0 {
        match count(Open) {
            1.. if count(Blank) > 1 || value.len() > 6 => Shape::Rows,
            1.. if is_list && (!is_labelled || is_atom || clause.link.is_some()) => {
                Shape::EmptyList
            }
            0 if value.len() == whole.len() => Shape::Rows,
            _ => Shape::Note,
        }
    } else if names > 0 && names >= numbers {
        let is_stray = |token: &&Token| {
            matches!(token.kind, Number | Vacant | Other | Signs)
                || token.kind == Word && token.value == 1
        };
        let first =
            value.iter().find(|token| token.kind == Name).map_or("", |name| source.spelling(name));
        // A name such as `Puzzle7` could only be a square of a vast board.
        let is_long = first.bytes().filter(u8::is_ascii_alphabetic).count() > 3
            && draft.size().is_none_or(|size| size < 18_279)
            && draft.places.is_empty();
        match value.iter().find(is_stray) {
            Some(stray) if names > 1 && 2 * names > items && !has_prose => {
                return Err(source.about_token(stray, "is not a square such as b4"));
            }
            None if names > 1 && (is_known || !has_prose)
                || is_known && !is_long
                || !is_labelled && !is_long && names == items =>
            {
                Shape::Squares
            }
            _ => Shape::Note,
        }
    } else if count(Signs) > 0 && count(Signs) >= strays || numbers == 0 && signs > foreign {
        let is_framed = numbers > 0
            && value.first().is_some_and(|first| first.kind == Signs && first.value > 1)
            && value.last().is_some_and(|last| last.kind == Signs);
        let is_wide = if clause.link.is_some() { signs + numbers > 3 } else { value.len() > 3 };
        let is_verdict = items == 1
            && !is_listed
            && filled(value)
                .first()
                .is_some_and(|word| super::words::spelt_sign(source.spelling(word)).is_some());
        let is_title = has_prose || is_verdict || is_framed && items == 3;
        let is_row = !is_title
            && signs + numbers > foreign
            && (!is_labelled || is_wide || is_list && items > 1);
        if is_row || numbers > 3 && !has_prose { Shape::Rows } else { Shape::Note }
    } else {
        let is_small =
            || value.iter().all(|token| token.kind != Number || token.value as usize <= numbers);
        let is_data = match numbers {
            _ if strays + names > 0 => {
                numbers > 2 && 3 * (strays + names) <= numbers
                    || is_list
                        && numbers > 0
                        && count(Open) == 1
                        && items > 2
                        && value[2].gap == b','
                    || !is_labelled && !has_prose && strays == 1 && numbers > 1 && !is_listed
            }
            _ if is_atom
                && !is_list
                && count(Call) == numbers
                && !value[1..].iter().take(2).any(|token| token.kind == Call) =>
            {
                false
            }
            _ if !is_labelled => clause.remarks == 0 || numbers > 1,
            1 => {
                is_list && (clause.link.is_some() || is_atom) && is_small()
                    || clause.topics & ROW != 0 && value.len() > 3
            }
            2 => {
                is_known
                    || is_atom
                    || is_list && clause.link.is_some()
                    || is_listed && clause.ordinal.is_some() && clause.link.is_some()
            }
            3 => is_small() && (is_listed || clause.topics & COUNTED == 0) || is_known && is_listed,
            _ => true,
        };
        if is_data { Shape::Rows } else { Shape::Note }
    })
}
