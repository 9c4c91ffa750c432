//! A statement is clauses, and a clause is a label, a value and perhaps a remark.
//!
//! Nesting means nothing here: `{"n": 8, "queens": [...]}` is two clauses, as `n = 8` and
//! `queens = [...]` are.

use std::ops::Range;

use super::source::Source;
use super::tokens::{Token, TokenKind, TokenKind::*, is_permutation};
use super::words::{self, BLOCK, COLUMN, COUNTED, QUEEN, ROW, SIZE, Topics};
use crate::runtime::Result;

const LONGEST_LABEL: usize = 32;

/// How many of `tokens` belong to the first clause.
pub(super) fn length(source: &Source<'_>, tokens: &[Token]) -> usize {
    let kind = |index: usize| tokens.get(index).map(|token| token.kind);
    let (mut has_value, mut start, mut depth, mut call) = (false, 0, 0, None);
    for (index, token) in tokens.iter().enumerate() {
        let before = kind(index.wrapping_sub(1));
        if token.kind == Number {
            has_value |= matches!(before, Some(Link | Number | Open));
            continue;
        }
        depth += i64::from(token.kind == Open) - i64::from(token.kind == Close);
        // A key of several words begins at the first, unless that is the value of an earlier key.
        if before != Some(Word) || token.gap != b' ' || kind(index.wrapping_sub(2)) == Some(Link) {
            start = index;
        }
        let text = source.spelling(token);
        let is_key = || match [1, 2, 3, 4].map(|ahead| kind(index + ahead)) {
            [Some(Link), ..] => {
                text.ends_with(|sign: char| sign.is_ascii_digit())
                    || words::topics(text) & !words::FILLER & !(ROW | COLUMN) != 0
            }
            [Some(Number), Some(Link), ..]
            | [Some(Open), Some(Number), Some(Close), Some(Link)] => token.kind != Name,
            _ if token.kind == Call => depth <= 0 && call != Some(text),
            [Some(Number | Name | Open | Word), ..] if token.kind == Word => {
                text.starts_with("--")
                    || words::topics(text) & (QUEEN | BLOCK) != 0 && kind(index + 1) != Some(Word)
            }
            _ => false,
        };
        if has_value
            && start > 0
            && before != Some(Link)
            && matches!(token.kind, Word | Call | Name | Other)
            && is_key()
        {
            return start;
        }
        call = if token.kind == Call && depth <= 0 { Some(text) } else { call };
        has_value |= matches!(token.kind, Close | Name)
            || before == Some(Link)
                && !matches!(token.kind, Open | Link)
                && kind(index + 1) != Some(Link);
    }
    tokens.len()
}

pub(super) struct Clause<'a> {
    pub at: u32,
    pub whole: Range<usize>,
    pub value: Range<usize>,
    /// What the label's words are about. It is 0 if there are none.
    pub topics: Topics,
    /// What the words after the value, or between its parts, are about.
    pub remarks: Topics,
    /// The label's last word, and its last number.
    pub key: &'a str,
    pub ordinal: Option<u32>,
    pub link: Option<&'a str>,
    pub bullets: usize,
}

impl<'a> Clause<'a> {
    pub fn new(source: &'a Source<'_>, all: &[Token], whole: Range<usize>) -> Result<Self> {
        let tokens = &all[whole.clone()];
        let link = tokens.iter().rposition(|token| token.kind == Link);
        let start = label_length(source, tokens, link.map_or(0, |link| link + 1))?;
        let end = start + value_length(source, &tokens[start..]);
        let is_word = |token: &&Token| matches!(token.kind, Word | Call);
        // The name of an atom or a wrapper is its label.
        let label = &tokens
            [..start + usize::from(tokens.get(start).is_some_and(|first| first.kind == Call))];
        let topics = |tokens: &[Token], kinds: &[TokenKind], shortest: u32| {
            let words = tokens
                .iter()
                .filter(|token| kinds.contains(&token.kind) && token.value >= shortest);
            words.take(256).fold(0, |all, word| all | words::topics(source.spelling(word)))
        };
        let number = |token: &Token| match token.kind {
            Number => Some(token.value),
            Name | Other => source
                .spelling(token)
                .trim_start_matches(|sign: char| !sign.is_ascii_digit())
                .parse()
                .ok(),
            _ => None,
        };
        // A sign after a square may say that it is blocked.
        let has_mark =
            tokens[end..].iter().any(|token| matches!(source.spelling(token), "x" | "X"));
        Ok(Self {
            at: tokens[0].at,
            value: whole.start + start..whole.start + end,
            topics: topics(label, &[Word, Call, Name], 1),
            remarks: topics(&tokens[start..], &[Word], 2)
                | if has_mark { words::UNKNOWN } else { 0 },
            key: label.iter().rfind(is_word).map_or("", |word| source.spelling(word)),
            ordinal: label.iter().rev().find_map(number),
            link: link.map(|link| source.spelling(&tokens[link])),
            bullets: label.iter().take_while(|token| source.spelling(token) == "-").count(),
            whole,
        })
    }

    pub fn label(&self) -> Range<usize> {
        self.whole.start..self.value.start
    }

    pub fn key_is(&self, key: &str) -> bool {
        self.key.trim_start_matches('-').eq_ignore_ascii_case(key)
    }
}

/// A label reaches to its link. Words, bullets and ordinals after that belong to it too.
fn label_length(source: &Source<'_>, tokens: &[Token], mut end: usize) -> Result<usize> {
    let kind = |index: usize| tokens.get(index).map(|token| token.kind);
    let text = |index: usize| tokens.get(index).map_or("", |token| source.spelling(token));
    let is_word = |index| {
        kind(index) == Some(Word) && !(text(index).len() < 3 && text(index).chars().count() == 1)
    };
    let last_sign = tokens.iter().rposition(|token| token.kind == Signs && token.value == 1);
    // A spreadsheet's title may stand in any column.
    let blanks =
        tokens[end..].iter().take_while(|token| matches!(token.kind, Blank | Edge)).count();
    end += if is_word(end + blanks) { blanks } else { 0 };
    let first = end;
    loop {
        let (next, follows_word) = (kind(end + 1), end > first && kind(end - 1) == Some(Word));
        let step = match (kind(end), next) {
            (Some(Word), _) if is_word(end) || is_word(end + 1) || follows_word => 1,
            (Some(Word), Some(Number))
                if words::topics(text(end)) & SIZE != 0 && tokens.len() < 8 =>
            {
                1
            }
            (Some(Name), Some(Number | Signs | Blank | Vacant))
                if end == 0
                    && tokens.len() > 4
                    && !tokens[1..].iter().any(|token| token.kind == Name) =>
            {
                1
            }
            (Some(Other), _)
                if text(end).strip_prefix('#').is_some_and(|rest| rest.parse::<u32>().is_ok()) =>
            {
                1
            }
            (Some(Signs), Some(next))
                if text(end).chars().all(|sign| "-*•?".contains(sign))
                    && (matches!(text(end), "-" | "*" | "**" | "•")
                        || matches!(next, Word | Call))
                    && tokens[end + 1].gap != b',' =>
            {
                let is_last =
                    last_sign.is_none_or(|last| last <= end) || matches!(next, Word | Call | Open);
                let is_nested =
                    text(end + 1) == "-" && tokens.len() == 3 && kind(2) == Some(Number);
                let is_row = next == Signs
                    && !tokens[end + 1].is_quoted
                    && (tokens.len() > 2 || tokens[end + 1].value < 4);
                usize::from(is_last && !is_row && !matches!(next, Blank | Edge) || is_nested)
            }
            (Some(Number), Some(Close)) if end == 0 => 2,
            (Some(Number), Some(next)) if end == 0 || follows_word => {
                let is_dotted =
                    text(end).ends_with('.') && !text(end + 1).ends_with('.') && next != Vacant;
                let is_counted = follows_word
                    && words::topics(text(end - 1)) & COUNTED != 0
                    && tokens.len() > end + 4
                    && (text(end + 1) == "-"
                        || is_permutation(&tokens[end + 1..])? && !is_permutation(&tokens[end..])?);
                usize::from(
                    is_word(end + 1)
                        || matches!(next, Open | Call | Name)
                        || is_dotted
                        || is_counted,
                )
            }
            // R prints the index of a line's first item.
            (Some(Open), Some(Number))
                if end == 0
                    && kind(2) == Some(Close)
                    && !matches!(kind(3), None | Some(Open | Blank))
                    && text(3) != "." =>
            {
                3
            }
            _ => 0,
        };
        if step == 0 || end > first + LONGEST_LABEL {
            break;
        }
        end += step;
    }
    // A wrapper may take a size or a range before its list, as in `array1d(1..8, [...])`.
    let list = (end..end + 6)
        .find(|&index| text(index) == "[" && kind(index - usize::from(index > 0)) != Some(Open));
    Ok(list.filter(|&list| kind(end) == Some(Call) && list > end + 2).unwrap_or(end))
}

/// Words after a value, and the full stop after a list, are a remark.
fn value_length(source: &Source<'_>, tokens: &[Token]) -> usize {
    let is_bracketed = tokens.first().is_some_and(|first| matches!(first.kind, Open | Call));
    let (mut end, mut cut) = (tokens.len(), tokens.len());
    for (index, token) in tokens.iter().enumerate().skip(1).rev() {
        let follows_value = matches!(tokens[index - 1].kind, Close | Name);
        match token.kind {
            Word | Call if token.value > 1 || cut < tokens.len() => cut = index,
            Signs if follows_value || source.spelling(token) == "<-" => cut = index,
            Open if cut == index + 1 && cut < tokens.len() => cut = index,
            Close | Blank | Edge => {}
            _ => break,
        }
        // A word in the last place of a list is an item of it.
        end = if !is_bracketed || follows_value { cut } else { end };
    }
    end
}
