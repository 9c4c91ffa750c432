//! A statement is fields, and a field is a label of words and then a value. Either may be missing.
//!
//! Nesting means nothing here: `{"n": 8, "queens": [...]}` is two fields, as `row 4, column 1` is.

use super::places::Role;
use super::source::Source;
use super::tokens::{Gap, Token, TokenKind::*, filled, has, is_permutation};
use super::words::{self, BLOCK, COLUMN, COUNTED, NOT, QUEEN, ROW, Topics, UNKNOWN};
use crate::runtime::Result;

/// Settles which tokens are words by their neighbours, and returns whether any is.
pub(super) fn mark_words(source: &Source<'_>, tokens: &mut [Token]) -> bool {
    if tokens.iter().all(|token| token.kind == Number) {
        return false;
    }
    let (items, mut is_worded) = (filled(tokens), false);
    // `r1` before a row of cells is its label.
    let is_row = items.len() > 3 && !has(&items[1..], Name);
    let is_prose = tokens.iter().any(|token| matches!(token.kind, Word | Link))
        || items.len() < 3
            && tokens.len() < 3
            && items.last().is_some_and(|last| last.kind != Signs)
        || matches!(items, [_, Token { kind: Number, .. }]);
    let is_long = items.len() > 3;
    let is_alone = tokens.len() == 1 && !tokens[0].is_bracketed;
    for index in 0..tokens.len() {
        let (token, next) = (&tokens[index], tokens.get(index + 1));
        if token.kind == Number {
            continue;
        }
        let text = source.spelling(token);
        let is_key = next.is_some_and(|next| next.kind == Link);
        let is_lettered = text.starts_with(char::is_alphabetic);
        let is_cell = |token: &Token| token.gap.parts_cells();
        let kind = match token.kind {
            Name | Other | Signs if is_key && is_lettered => Word,
            Name | Other if index == 0 && is_row && is_lettered => Word,
            Signs
                if (is_prose || is_alone)
                    && is_lettered
                    && text.len() < 3
                    && !words::is_signs(text) =>
            {
                Word
            }
            Signs | Vacant if is_alone && words::spelt_sign(text).is_some() => Word,
            // A word in a cell of its own, after other items, is a slip among them.
            Word if index > 0
                && is_long
                && is_cell(token)
                && !is_key
                && next.is_none_or(is_cell) =>
            {
                let follows_item = matches!(tokens[index - 1].kind, Number | Name | Signs);
                if follows_item { Other } else { Word }
            }
            kind => kind,
        };
        (tokens[index].kind, is_worded) = (kind, is_worded || matches!(kind, Word | Link));
    }
    // Chinese, Japanese and Korean put the number before `row` and `column`.
    let is_axis = |word: &Token| {
        let text = source.spelling(word);
        text >= "\u{3040}" && words::topics(text) & (ROW | COLUMN) != 0
    };
    if tokens.last().is_some_and(is_axis) {
        for index in 1..tokens.len() {
            if tokens[index - 1].kind == Number && is_axis(&tokens[index]) {
                tokens.swap(index - 1, index);
            }
        }
    }
    is_worded
}

pub(super) struct TextField<'a> {
    pub label: &'a [Token],
    pub value: &'a [Token],
    /// The tokens after the value, to the end of the statement.
    pub rest: &'a [Token],
    /// Whether the statement has any words.
    is_worded: bool,
    /// What the label's words are about. It is 0 if there are none.
    pub topics: Topics,
    /// The label's last word, in small letters, and its last link.
    pub key: String,
    pub link: Option<&'a str>,
}

impl<'a> TextField<'a> {
    /// The field that `tokens` start with.
    pub fn first(
        source: &'a Source<'_>,
        tokens: &'a [Token],
        is_worded: bool,
    ) -> Result<Option<Self>> {
        let kind = |index: usize| tokens.get(index).map(|token| token.kind);
        // The last item of a list is no label, even before a link.
        let is_label = |index| {
            matches!(kind(index), Some(Word | Link))
                || kind(index + 1) == Some(Link) && tokens[index + 1].gap < Gap::List
        };
        // A spreadsheet's title may stand in any column.
        let blanks = tokens.iter().take_while(|token| token.kind == Blank).count();
        let mut middle = if kind(blanks) == Some(Word) { blanks } else { 0 };
        let (mut topics, mut key, mut link) = (0, "", None);
        while is_label(middle) && (link.is_none() || tokens[middle].gap < Gap::Comma) {
            match (tokens[middle].kind, source.spelling(&tokens[middle])) {
                (Link, text) => link = Some(text),
                // Essence writes `letting n be 8`.
                (Word, "be" | "BE") if middle == 2 => link = Some("="),
                (Word, text) => (topics, key) = (topics | words::topics(text), text),
                _ => {}
            }
            middle += 1;
        }
        let start = if is_worded { middle } else { tokens.len() };
        let end = (start..tokens.len()).find(|&index| is_label(index)).unwrap_or(tokens.len());
        middle += numbering(source, &tokens[middle..end], link.map_or(topics, |_| 0))?;
        let (label, value, rest) = (&tokens[..middle], &tokens[middle..end], &tokens[end..]);
        let key = key.trim_start_matches('-').to_lowercase();
        Ok((end > 0).then_some(Self { label, value, rest, is_worded, topics, key, link }))
    }

    pub fn at(&self) -> u32 {
        self.tokens().next().map_or(0, |first| first.at)
    }

    pub fn tokens(&self) -> impl DoubleEndedIterator<Item = &'a Token> + use<'a> {
        self.label.iter().chain(self.value)
    }

    /// What the label and the words after the value say that its squares are, if they say.
    pub fn role(&self, remark: Topics) -> Option<Role> {
        let is_unclear = |topics| topics & UNKNOWN != 0 && topics & (QUEEN | BLOCK) == 0;
        let is_one_square = matches!(self.value, [_] | [_, Token { kind: Number, .. }]);
        match (self.topics | remark) & (QUEEN | BLOCK | NOT) {
            _ if self.key == "diags" => Some(Role::Diagonal),
            _ if is_unclear(self.topics) || is_unclear(remark) => Some(Role::Unknown),
            // A remark after several squares may be about the last only.
            BLOCK if self.topics & BLOCK != 0 || is_one_square => Some(Role::Blocked),
            QUEEN => Some(Role::Queen),
            0 => (self.topics & COUNTED != 0).then_some(Role::Unlabelled),
            _ => Some(Role::Unknown),
        }
    }

    /// Whether the value is part of a board, perhaps with a slip in it, and no title or total.
    /// `is_named` says that the words are known to speak of squares.
    pub fn holds_data(&self, source: &Source<'_>, is_named: bool) -> bool {
        // The start of a long value shows what it is.
        let value = &self.value[..self.value.len().min(64)];
        if !self.is_worded && !has(value, Other) {
            return true;
        }
        let count = |kind| value.iter().filter(|item| item.kind == kind).count();
        let (numbers, strays, is_linked) =
            (count(Number) + count(Vacant), count(Other), self.link.is_some());
        let is_list = value.first().is_some_and(|first| {
            first.is_bracketed && (first.gap >= Gap::List || filled(value).len() < 2)
        });
        let is_small = value.iter().all(|item| item.number() <= Some(numbers as u32));
        let drawn =
            value.iter().filter(|item| item.kind == Signs).map(|item| source.spelling(item));
        let is_square = |text: &&str| words::spelt_sign(text).is_none() || value.len() > 2;
        let drawn: String = drawn.filter(is_square).collect();
        match (count(Name), numbers) {
            _ if count(Position) > 0 => true,
            (2.., _) | (_, 4..) => true,
            (1, _) => {
                is_named && value.len() == count(Blank) + 1
                    || !self.is_worded && (strays == 0 || numbers > 1)
            }
            _ if !self.is_worded => 2 * strays < self.value.len().min(64),
            // Dots and dashes beside words are mostly no squares.
            _ if !drawn.is_empty() => {
                is_list && (is_linked || value.len() > 1)
                    || drawn.len() + value.len() > 4 && (is_linked || drawn.contains(['Q', 'q']))
            }
            _ if value.len() > 3 && self.topics & ROW != 0 => true,
            (_, 0) => is_list && filled(value).is_empty(),
            (_, 1) => is_list && is_small && (is_linked || self.key == "solution"),
            (_, 2) => strays == 0 && (is_named || is_list && self.topics != 0),
            _ => strays < 2 && (is_list || is_small && (is_linked || self.topics & COUNTED == 0)),
        }
    }

    /// The row, the column or both that the field gives, as in `row 4`, `column 1` and `q[4] = 1`.
    pub fn coordinates(&self, source: &Source<'_>) -> Vec<(Topics, u32)> {
        let &[Token { kind: Number, value, is_bracketed, .. }] = filled(self.value) else {
            return vec![];
        };
        let letters = |text: &str| text.chars().filter(|sign| sign.is_alphabetic()).count();
        let axis = |word: &Token| words::topics(source.spelling(word)) & (ROW | COLUMN);
        let index = |token: &Token| {
            source
                .spelling(token)
                .trim_start_matches(|sign: char| !sign.is_ascii_digit())
                .parse::<u32>()
                .ok()
        };
        let last = self.label.iter().rfind(|token| token.kind != Link);
        let index = self.link.and(self.label.iter().rev().find_map(index)).filter(|_| {
            self.topics & COUNTED == 0 && self.label.iter().filter_map(Token::number).count() < 2
        });
        let key = last
            .filter(|last| !source.spelling(last).ends_with(|sign: char| sign.is_ascii_digit()))
            .map_or(0, axis);
        let is_variable = letters(&self.key) < 2
            || last.is_some_and(|last| last.is_bracketed && last.kind == Number);
        let is_followed = self.rest.iter().take(3).any(|word| axis(word) & !key != 0);
        match (index, key) {
            (Some(index), ROW | COLUMN) if !is_followed => {
                vec![(key ^ (ROW | COLUMN), index), (key, value)]
            }
            (_, ROW | COLUMN) if !is_bracketed || self.link.is_some() => vec![(key, value)],
            (Some(index), _) if !is_variable && self.topics & (ROW | COLUMN) == COLUMN => {
                vec![(COLUMN, index), (ROW, value)]
            }
            (Some(index), _) if is_variable || self.topics & (QUEEN | ROW) != 0 => {
                vec![(ROW, index), (COLUMN, value)]
            }
            _ => vec![],
        }
    }
}

/// How many tokens only number the list that follows them, as in `3 [1, 3, 0, 2]`, R's
/// `[1] 2 4 1 3` and `Solution 3 - 2 4 1 3`. `topics` are those of a label without a link.
fn numbering(source: &Source<'_>, value: &[Token], topics: Topics) -> Result<usize> {
    let [first @ Token { kind: Number, .. }, second, _, others @ ..] = value else { return Ok(0) };
    if first.is_bracketed != second.is_bracketed || topics == 0 || others.len() < 2 {
        return Ok(usize::from(first.is_bracketed != second.is_bracketed));
    }
    let length = 1 + usize::from(source.spelling(second) == "-");
    let is_counted = length > 1 || topics & COUNTED != 0 && !is_permutation(value)?;
    Ok(if is_counted && is_permutation(&value[length..])? { length } else { 0 })
}
