//! Text that is not read as part of a board: titles, totals and remarks.
//!
//! Passing over a line is the one way to misread a file in silence. So a line that could hold a
//! square, a list or a setting is remembered, and is an error if the board leaves room for it.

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

/// What a label may say beside what its value is.
pub(super) fn doubt_in_label(source: &Source<'_>, label: &[Token]) -> Option<Doubt> {
    let words = &label[..label.iter().rposition(|token| token.kind != Link)? + 1];
    doubt(source, words).filter(|doubt| {
        doubt.reach == Reach::Rules || doubt.reach == Reach::AnyBoard && doubt.size > 0
    })
}

/// A mistyped square, or one left `unread` after it. The others could pass for a smaller board.
pub(super) fn slip_among_squares(
    source: &Source<'_>,
    statement: &[Token],
    unread: &[Token],
) -> Option<Doubt> {
    let squares = statement.iter().filter(|token| token.kind == Name).count();
    let next_file = ('a'..='z').nth(squares).filter(|_| squares > 1)?;
    let is_mistyped = |token: &&Token| {
        let rank = source.spelling(token).strip_prefix(next_file).map(str::parse::<char>);
        matches!(rank, Some(Ok(sign)) if !sign.is_ascii_alphanumeric() && sign != '.')
    };
    let is_near =
        |token: &&Token| nearest_square(source.spelling(token)) as usize <= statement.len() + 1;
    let at = statement.iter().find(is_mistyped).or_else(|| unread.iter().find(is_near))?.at;
    let problem = "is not a list of squares such as b4";
    Some(Doubt { at, reach: Reach::AnyBoard, size: 0, number: None, problem })
}

/// The smallest board that has a square which `word` names, or `u32::MAX`.
fn nearest_square(word: &str) -> u32 {
    let names = word.split(|sign: char| !sign.is_ascii_alphanumeric()).map(str::as_bytes);
    let places = names.filter(|name| algebraic::is_name(name)).map(algebraic::coordinates);
    places.map(|[rank, file]| rank.max(algebraic::without_piece(file))).fold(u32::MAX, u32::min)
}

/// What the tokens of a statement that were not read might have meant.
pub(super) fn doubt(source: &Source<'_>, tokens: &[Token]) -> Option<Doubt> {
    let text = |index: usize| tokens.get(index).map_or("", |token| source.spelling(token));
    let about = |index: usize| match tokens.get(index) {
        Some(word) if word.kind == Word => words::topics(text(index)),
        _ => 0,
    };
    let (mut topics, mut square, mut numbers, mut has_list) = (0, u32::MAX, [u32::MAX; 2], false);
    let mut has_file = false;
    for (index, token) in tokens.iter().enumerate() {
        let (word, before) = (text(index), index.wrapping_sub(1));
        topics |= about(index);
        square = square.min(nearest_square(word));
        let letters = word.trim_matches(|sign: char| sign.is_ascii_digit() || sign == '-');
        has_file |=
            matches!(letters.as_bytes(), [b'b'..=b'h']) || letters == "a" && tokens.len() < 3;
        let digits = || word.split(|sign: char| !sign.is_ascii_digit()).flat_map(str::parse::<u32>);
        let count = digits().count();
        has_list |= count > 3 && digits().all(|number| number as usize <= count);
        // A decimal, a date, `8x8` and the numbers of `puzzle 3` and `8 queens` are no coordinates.
        let is_alone = [before, index + 1]
            .iter()
            .all(|&at| tokens.get(at).is_none_or(|other| other.kind != Number));
        let is_counted = about(before) & COUNTED != 0 || about(index + 1) & (COUNTED | QUEEN) != 0;
        if count < 3
            && !(is_alone && is_counted)
            && (token.kind == Number || !word.contains(['.', ':', 'x', 'X']))
        {
            digits().for_each(|new| {
                numbers = [numbers[0].min(new), numbers[1].min(numbers[0].max(new))]
            });
        }
    }
    let all = || tokens.iter().filter_map(Token::number);
    has_list |= topics == 0 && all().count() > 2 && all().max() <= Some(tokens.len() as u32);
    let link = tokens.iter().rposition(|token| token.kind == Link);
    has_file &= link.is_none();
    // `TBD,1` may be a pair with one spoilt cell, while `queens,1` is a total.
    let is_half_a_pair = topics & QUEEN == 0
        && matches!(filled(tokens), [one, other]
            if other.gap.parts_cells() && (one.kind == Number) != (other.kind == Number));
    let names_line = has_file
        || is_half_a_pair
        || (0..tokens.len()).any(|at| about(at) & (ROW | COLUMN) != 0 && text(at).len() > 1);
    let size = square.min(numbers[usize::from(!names_line)]);
    let value = link.and_then(|link| tokens.get(link + 1));
    let is_setting = topics & COUNTED == 0
        && value.is_some_and(|value| {
            matches!(value.kind, Number | Signs)
                || link.map(text) == Some("=")
                || text(0) == "symmetry"
        });
    let signs =
        || tokens.iter().filter(|token| token.kind == Signs).map(|token| source.spelling(token));
    let is_row =
        signs().any(|signs| signs.contains(['Q', 'q'])) && signs().map(str::len).sum::<usize>() > 2;
    let (reach, size, problem) = if has_list {
        (Reach::AnyBoard, 0, "holds a list that cannot be read; start a title with %")
    } else if topics & RULES != 0 {
        (Reach::Rules, 0, "may ask for other rules than the classic ones")
    } else if text(0)
        .strip_prefix("--")
        .is_some_and(|name| name.starts_with(char::is_lowercase) && !name.ends_with('-'))
    {
        (Reach::AnyBoard, 0, "is an option, which a file cannot hold")
    } else if size < u32::MAX {
        let reach = match topics {
            _ if topics & BLOCK != 0 => Reach::AnyBoard,
            _ if value.is_some() || topics & QUEEN != 0 && names_line => Reach::Unfinished,
            _ => Reach::Listed,
        };
        (
            reach,
            size,
            "may be a title or may name squares; write them as queens: b4, and start a title with %",
        )
    } else if is_row || is_setting {
        (
            Reach::Listed,
            0,
            "may be a title, a row or an unknown setting; remove it, or start a title with %",
        )
    } else {
        return None;
    };
    let number = value
        .and_then(Token::number)
        .filter(|&number| number > 1 && size == 0 && reach == Reach::Listed);
    Some(Doubt { at: tokens[0].at, reach, size, number, problem })
}
