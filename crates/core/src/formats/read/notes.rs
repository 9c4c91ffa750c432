//! Text that is not read as part of a board: titles, totals and remarks.
//!
//! Passing over a line is the one way to misread a file in silence. So a line that could hold a
//! square, a list or a setting is remembered, and is an error if the board leaves room for it.

use super::clauses::Clause;
use super::source::Source;
use super::tokens::{Token, TokenKind::*, filled};
use super::words::{self, BLOCK, COLUMN, COUNTED, QUEEN, ROW, RULES};
use crate::formats::algebraic;

/// The boards that a line could be part of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// An unfinished board that is given by its size and its squares.
    Listed,
    Unfinished,
    AnyBoard,
    /// Any board whose rules are not stated.
    Rules,
}

pub(super) struct Doubt {
    pub at: u32,
    pub reach: Reach,
    /// The smallest board that has what the line names.
    pub size: u32,
    /// The value of a setting. It does no harm if it is the size or the number of queens.
    pub number: Option<u32>,
    pub problem: &'static str,
}

pub(super) fn other_rules(at: u32) -> Doubt {
    let problem = "may ask for other rules than the classic ones";
    Doubt { at, reach: Reach::Rules, size: 0, number: None, problem }
}

/// What `tokens`, which are a whole clause or only its label, might have meant.
pub(super) fn doubt(source: &Source<'_>, clause: &Clause<'_>, tokens: &[Token]) -> Option<Doubt> {
    let doubt =
        |reach, size, problem| Some(Doubt { at: clause.at, reach, size, number: None, problem });
    let text = |index: usize| tokens.get(index).map_or("", |token| source.spelling(token));
    let is_word = |index: usize| tokens.get(index).is_some_and(|token| token.kind == Word);
    let is_whole = tokens.len() == clause.whole.len();
    let topics = clause.topics | if is_whole { clause.remarks } else { 0 };
    let (mut square, mut numbers, mut streak, mut longest, mut signs) =
        (None, [u32::MAX; 2], 0, 0, [0; 2]);
    for (index, token) in tokens.iter().enumerate() {
        streak = if matches!(token.kind, Number | Vacant | Name) { streak + 1 } else { 0 };
        longest = longest.max(streak);
        let is_beside = |index: usize, wanted| {
            is_word(index) && words::topics(text(index)) & wanted != 0
                || text(index) == "x" && token.kind == Number
        };
        let mut note = |number: u32| {
            numbers = [numbers[0].min(number), numbers[1].min(numbers[0].max(number))]
        };
        let parts = || text(index).split(|sign: char| !sign.is_ascii_alphanumeric());
        match token.kind {
            Number
                if streak > 1 || tokens.get(index + 1).is_some_and(|next| next.kind == Number) =>
            {
                note(token.value)
            }
            Number
                if !is_beside(index.wrapping_sub(1), COUNTED)
                    && !is_beside(index + 1, COUNTED | QUEEN) =>
            {
                note(token.value)
            }
            Name | Other | Call if !is_beside(index.wrapping_sub(1), COUNTED) => {
                let names = parts().filter(|part| algebraic::is_name(part.as_bytes()));
                let needs = names
                    .map(|name| algebraic::coordinates(name.as_bytes()))
                    .map(|[rank, file]| rank.max(algebraic::without_piece(file)));
                square = needs.chain(square).min();
                // Two numbers in a word, as in `r4c1`, may be a square. A decimal or `8x8` is none.
                let digits = || {
                    text(index)
                        .split(|sign: char| !sign.is_ascii_digit())
                        .flat_map(str::parse::<u32>)
                };
                if digits().count() == 2 && !text(index).contains(['.', 'x', 'X']) {
                    digits().for_each(note);
                }
            }
            Signs => {
                text(index).chars().for_each(|sign| signs[usize::from("Qqx#".contains(sign))] += 1)
            }
            _ => {}
        }
    }
    let size = square.unwrap_or(u32::MAX).min(numbers[1]);
    let names_line = topics & (ROW | COLUMN) != 0 && is_whole && clause.key.len() > 1;
    let value = filled(&tokens[clause.value.start - clause.whole.start..]);
    let is_setting = is_whole
        && topics & COUNTED == 0
        && clause.link.is_some_and(|link| {
            let is_plain = value.first().is_some_and(|first| matches!(first.kind, Number | Signs));
            (link == "=" && (!value.is_empty() || tokens[0].value > 1)
                || is_plain
                || clause.key_is("symmetry"))
                && !clause.key_is("dtype")
        });
    let may_name =
        "may be a title or may name squares; write them as queens: b4, and start a title with %";
    if longest > 3 {
        doubt(Reach::AnyBoard, 0, "holds a list that cannot be read; start a title with %")
    } else if topics & RULES != 0 {
        Some(other_rules(clause.at))
    } else if is_whole
        && text(0).starts_with("--")
        && is_word(0)
        && !text(0).ends_with('-')
        && !text(0).starts_with("---")
    {
        doubt(Reach::AnyBoard, 0, "is an option, which a file cannot hold")
    } else if size < u32::MAX || names_line && numbers[0] < u32::MAX {
        let is_labelled = is_whole
            && (clause.link.is_some() && !value.is_empty()
                || topics & QUEEN != 0 && (names_line || longest > 1));
        let reach = if topics & BLOCK != 0 && is_whole {
            Reach::AnyBoard
        } else if is_labelled {
            Reach::Unfinished
        } else {
            Reach::Listed
        };
        doubt(reach, if names_line { size.min(numbers[0]) } else { size }, may_name)
    } else if signs[0] > 2 && signs[1] > 0 {
        doubt(Reach::Listed, 0, "may be a title or a row of the board; start a title with %")
    } else if is_whole && is_square_misspelt(source, tokens) {
        doubt(Reach::Listed, 0, may_name)
    } else if is_setting {
        let number = value.first().filter(|first| first.kind == Number).map(|first| first.value);
        Some(Doubt {
            number,
            ..doubt(
                Reach::Listed,
                0,
                "may be a setting, and is not one that is known; start a title with %",
            )?
        })
    } else {
        None
    }
}

/// Whether a line is only a letter and a small number, as in `5d`, `d 5` or `d-5`.
fn is_square_misspelt(source: &Source<'_>, tokens: &[Token]) -> bool {
    let signs = || tokens.iter().flat_map(|token| source.spelling(token).chars());
    tokens.len() < 4
        && signs().filter(|sign| sign.is_alphabetic()).count() == 1
        && matches!(signs().filter(char::is_ascii_digit).count(), 1 | 2)
        && !signs().any(|sign| sign == '.')
}
