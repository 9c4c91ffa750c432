//! From text to tokens, one statement at a time: a line, or as many lines as its brackets span.

use winnow::ascii::{digit1, space0, space1};
use winnow::combinator::{alt, dispatch, empty, eof, not, opt, peek, repeat, repeat_till};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{any, none_of, one_of, take_till, take_while};

use super::source::Source;
use super::tokens::{Gap, Token, TokenKind, TokenKind::*};
use super::words;
use crate::runtime::{Result, memory};

type Parsed<T> = Result<T, EmptyError>;

#[derive(Clone, Copy)]
enum Lexeme {
    Space,
    LineBreak,
    Separator(Gap),
    Quote(u8),
    Open,
    Close,
    Link,
    Text,
}

fn is_text(byte: u8) -> bool {
    !matches!(byte, b' ' | b'\n' | b'\t' | b',' | b';' | b'|' | b':' | b'=' | b'>' | b'`')
        && !matches!(byte, b'%' | b'$' | b'"' | b'\'' | b'[' | b']' | b'(' | b')' | b'{' | b'}')
}

#[inline(always)]
fn lexeme(input: &mut &[u8]) -> Parsed<Lexeme> {
    dispatch! { any;
        b' ' | b'`' => empty.value(Lexeme::Space),
        b'\n' => empty.value(Lexeme::LineBreak),
        b'\t' => empty.value(Lexeme::Separator(Gap::Tab)),
        b',' => empty.value(Lexeme::Separator(Gap::Comma)),
        b';' => empty.value(Lexeme::Separator(Gap::Semicolon)),
        b'|' => empty.value(Lexeme::Separator(Gap::Bar)),
        mark @ (b'"' | b'\'') => empty.value(Lexeme::Quote(mark)),
        b'[' | b'(' | b'{' => empty.value(Lexeme::Open),
        b']' | b')' | b'}' => empty.value(Lexeme::Close),
        b':' | b'=' | b'>' => take_while(0.., (b':', b'=', b'>')).value(Lexeme::Link),
        b'-' => alt((b'>'.value(Lexeme::Link), take_while(0.., is_text).value(Lexeme::Text))),
        _ => take_while(0.., is_text).value(Lexeme::Text),
    }
    .parse_next(input)
}

/// What numbers a line or makes it an item, as in `1. `, `2) `, `#3 ` and `- b4`.
fn bullet(input: &mut &[u8]) -> Parsed<()> {
    let end = || (space0, peek(alt((eof, b"\n"))));
    let dotted = (digit1, b'.', space1, not((digit1, b'.')), not(one_of(b".\n")));
    let number = alt(((b'#', digit1).void(), (digit1, b')').void()));
    let marked = (number, alt((space1.void(), end().void())));
    // A row such as `- Q - -` starts with a dash too.
    let word = take_while(2, |byte: u8| byte.is_ascii_alphanumeric() || byte > 127);
    let item = alt((one_of(b"[({\"'").void(), word.verify(|two: &[u8]| two[0] != 0xE2).void()));
    let alone = (alt((digit1, take_while(4.., is_text))), end());
    let dash = (alt((&b"-"[..], b"*", "•".as_bytes())), space1, peek(alt((item, alone.void()))));
    (space0, alt((dotted.void(), marked.void(), dash.void()))).void().parse_next(input)
}

/// `#` is a blocked square too, so it starts a comment only before words.
fn comment(input: &mut &[u8], follows_token: bool) -> Parsed<()> {
    let is_prose = |after: &[u8]| {
        let after = String::from_utf8_lossy(after);
        let is_parted = after.starts_with([' ', '\t']);
        let is_letter = |sign: &char| !words::is_sign(*sign) && sign.is_alphabetic();
        let letters = after.chars().filter(|sign| is_parted || !sign.is_uppercase());
        // After a square, the one word `blocked` is no mere remark.
        letters.filter(is_letter).count() > 1
            && if follows_token { words::topics(&after) != words::BLOCK } else { is_parted }
    };
    let hash = (b'#', not(digit1), peek(take_till(0..200, b"#\n")).verify(is_prose));
    let opening = alt((one_of(b"%$").void(), alt((b"//", b"/*")).void(), hash.void()));
    let line = (alt((opening, b"```".void())), take_till(0.., b'\n'));
    let inside = repeat_till::<_, _, (), _, _, _, _>(0.., none_of(b'\n'), b"*/");
    alt(((b"/*", inside).void(), line.void())).parse_next(input)
}

/// An apostrophe or the colon of a time of day goes on with a word.
fn word_ending(input: &mut &[u8], is_time: bool) -> Parsed<()> {
    let time = (b':', one_of(|byte: u8| is_time && byte.is_ascii_digit()));
    let apostrophe = (b'\'', one_of(|byte: u8| byte.is_ascii_lowercase()));
    repeat(0.., (alt((time, apostrophe)), take_while(0.., is_text))).parse_next(input)
}

/// The state of a game after a position says nothing about the queens.
fn game_state(input: &mut &[u8], quote: Option<u8>) -> Parsed<()> {
    let turn = (one_of(b" \t,;|"), space0, one_of(b"wbWB"), not(one_of(is_text)));
    (turn, take_till(0.., |byte| byte == b'\n' || Some(byte) == quote)).void().parse_next(input)
}

/// A bracket or a quote that is open.
struct Opening {
    at: u32,
    /// The index of the first token inside it.
    first: usize,
    holds_lists: bool,
}

pub(super) struct Lexer<'a> {
    source: &'a Source<'a>,
    pub at: usize,
    /// The gap before the next token, and whether the cell that it would stand in has one already.
    gap: Gap,
    has_value: bool,
    open: Vec<Opening>,
    quote: Option<u8>,
    /// Once a bracket is never closed, as in a title, every statement is one line.
    is_line_by_line: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(source: &'a Source<'a>, at: usize) -> Self {
        let (gap, open) = (Gap::Line, Vec::new());
        Self { source, at, gap, has_value: false, open, quote: None, is_line_by_line: false }
    }

    pub fn rest(&self) -> &'a str {
        &self.source.text[self.at..]
    }

    /// Fails if the last statement left a bracket open, which matters only if it holds a board.
    pub fn check_brackets(&self) -> Result<()> {
        let problem = "a bracket that opens here is never closed";
        self.open.first().map_or(Ok(()), |opening| Err(self.source.error(opening.at, problem)))
    }

    /// Appends the tokens of the next statement, which may have none.
    pub fn statement(&mut self, tokens: &mut Vec<Token>) -> Result<()> {
        let (source, text, first) = (self.source, self.source.text.as_bytes(), tokens.len());
        (self.gap, self.has_value, self.quote) = (Gap::Line, false, None);
        self.open.clear();
        let is_equals = |token: &Token| matches!(source.spelling(token), "=" | "be");
        let mut input = &text[self.at..];
        let _ = opt(bullet).parse_next(&mut input);
        while let Some(&byte) = input.first() {
            let at = text.len() - input.len();
            let is_bracketed = self.open.len() > usize::from(self.quote.is_some());
            let mut token = self.token(at, Blank, is_bracketed);
            if byte.is_ascii_digit()
                && let length @ 1.. = self.plain_numbers(tokens, token)?
            {
                input = &input[length..];
                continue;
            }
            let may_comment = matches!(byte, b'#' | b'%' | b'$' | b'/' | b'`')
                && self.quote.is_none()
                && source.options.queen_sign != Some(byte.into());
            if may_comment
                && let Ok((rest, ())) =
                    (|input: &mut _| comment(input, tokens.len() > first)).parse_peek(input)
            {
                (input, self.has_value) = (rest, self.has_value || self.gap == Gap::Tab);
                continue;
            }
            let Ok(lexeme) = lexeme(&mut input) else { break };
            source.tick(text.len() - input.len() - at)?;
            match lexeme {
                // A value may start on the line after its name.
                Lexeme::LineBreak if tokens[first..].last().is_some_and(is_equals) => {}
                Lexeme::LineBreak if self.open.is_empty() || self.is_line_by_line => break,
                Lexeme::Space | Lexeme::LineBreak => {}
                Lexeme::Separator(separator) => self.separate(tokens, token, separator)?,
                Lexeme::Quote(mark) if self.quote == Some(mark) => {
                    self.quote = None;
                    self.close(tokens, token)?
                }
                Lexeme::Quote(mark) => {
                    let next = || input.iter().find(|&&byte| byte == mark || byte == b'\n');
                    if self.quote.is_none() && next() == Some(&mark) {
                        self.quote = Some(mark);
                        self.open(tokens, token)?
                    }
                }
                Lexeme::Open | Lexeme::Close if self.quote.is_some() && self.open.len() > 1 => {}
                Lexeme::Open => self.open(tokens, token)?,
                Lexeme::Close if !is_bracketed => {}
                Lexeme::Close => {
                    self.close(tokens, token)?;
                    // A full stop or a question mark ends a Prolog term.
                    let spaces = take_while(0..=usize::from(self.gap == Gap::List), b' ');
                    let stop = (spaces, one_of(b".?"), not(b'.'));
                    let _: Parsed<_> = opt(stop).parse_next(&mut input);
                }
                Lexeme::Link => {
                    let value = (text.len() - input.len() - at) as u32;
                    self.push(tokens, Token { kind: Link, value, ..token })?;
                    (self.gap, self.has_value) = (Gap::Space, false);
                }
                Lexeme::Text => {
                    let is_time = !is_bracketed && byte.is_ascii_digit();
                    if self.quote.is_none() && matches!(input, [b':' | b'\'', ..]) {
                        let _ = word_ending(&mut input, is_time);
                    } else if self.quote.is_some() && matches!(input, [b'%', ..]) {
                        input = &input[1..];
                    }
                    token.value = (text.len() - input.len() - at) as u32;
                    token = words::classify(source, token, input);
                    if token.kind == Position
                        && let Ok((rest, ())) =
                            (|input: &mut _| game_state(input, self.quote)).parse_peek(input)
                    {
                        input = rest;
                    }
                    self.push(tokens, token)?
                }
            }
        }
        if !self.open.is_empty() && !std::mem::replace(&mut self.is_line_by_line, true) {
            tokens.truncate(first);
            return self.statement(tokens);
        }
        self.at = text.len() - input.len();
        if !self.has_value && (Gap::Tab..=Gap::Bar).contains(&self.gap) {
            self.push(
                tokens,
                self.token(source.text.floor_char_boundary(self.at - 1), Blank, false),
            )?;
        }
        Ok(())
    }

    /// Takes numbers from `start` on while they are spelt plainly, and returns how many bytes they
    /// span. Millions of them make a large board, so this is the shortest way through the text.
    fn plain_numbers(&mut self, tokens: &mut Vec<Token>, start: Token) -> Result<usize> {
        let (text, mut watch) = (self.source.text.as_bytes(), self.source.watch.borrow_mut());
        let (mut at, mut gap) = (start.at as usize, start.gap);
        let is_listed = start.is_bracketed && self.quote.is_none();
        while let Some((value, digits)) = words::leading_number(&text[at..]) {
            let token = Token { at: at as u32, value, digits, kind: Number, gap, ..start };
            let end = at + usize::from(digits);
            (at, gap) = match text[end..] {
                [b' ', ..] => (end + 1, Gap::Space),
                [b',', b' ', ..] => (end + 2, Gap::Comma),
                [b',', ..] => (end + 1, Gap::Comma),
                [b'-' | b'/', b'0'..=b'9', ..] if is_listed => (end + 1, Gap::Joint),
                [b']', b',', b' ', b'[', b'0'..=b'9', ..] if is_listed => (end + 4, Gap::List),
                [b']' | b'\n', ..] => (end, Gap::Space),
                _ => break,
            };
            watch.tick(digits.into())?;
            memory::push(tokens, token)?;
            self.has_value = gap != Gap::Comma;
            if gap == Gap::List {
                self.close(tokens, token)?;
                self.open(tokens, Token { at: at as u32 - 1, ..token })?;
                gap = self.gap.max(Gap::Comma);
            }
        }
        self.gap = gap;
        Ok(at - start.at as usize)
    }

    fn token(&self, at: usize, kind: TokenKind, is_bracketed: bool) -> Token {
        Token { at: at as u32, value: 0, digits: 0, kind, gap: self.gap, is_bracketed }
    }

    #[inline(always)]
    fn push(&mut self, tokens: &mut Vec<Token>, token: Token) -> Result<()> {
        (self.gap, self.has_value) = (Gap::Space, true);
        memory::push(tokens, token)
    }

    /// Two separators in a row have an empty cell between them, unless one only aligns the other.
    fn separate(&mut self, tokens: &mut Vec<Token>, blank: Token, separator: Gap) -> Result<()> {
        let is_aligning = match self.open.last() {
            Some(list) => separator == Gap::Tab || list.first == tokens.len(),
            None => self.gap != Gap::Line && (self.gap == Gap::Tab) != (separator == Gap::Tab),
        };
        if !self.has_value && !is_aligning {
            self.push(tokens, blank)?;
        }
        if separator != Gap::Tab || self.open.is_empty() {
            (self.gap, self.has_value) = (self.gap.max(separator), false);
        }
        Ok(())
    }

    #[inline]
    fn open(&mut self, tokens: &[Token], mark: Token) -> Result<()> {
        let opening = Opening { at: mark.at, first: tokens.len(), holds_lists: false };
        memory::push(&mut self.open, opening)
    }

    /// Brackets or quotes around several items make a list. Around one, they only wrap it.
    #[inline]
    fn close(&mut self, tokens: &mut Vec<Token>, blank: Token) -> Result<()> {
        let Some(Opening { at, first, holds_lists }) = self.open.pop() else { return Ok(()) };
        (self.gap, self.has_value) = (Gap::Space, true);
        match &mut tokens[first..] {
            [] => return self.push(tokens, Token { at, ..blank }),
            [item, _, ..] => {
                item.gap = item.gap.max(if holds_lists { Gap::Lists } else { Gap::List });
                self.open.last_mut().into_iter().for_each(|outer| outer.holds_lists = true);
                self.gap = Gap::List;
            }
            // So does a type inside a list, as in `np.int64(3)`.
            [_] => {
                if let [.., name, item] = &mut tokens[..]
                    && (name.kind, name.is_bracketed, name.at + name.value) == (Word, true, at)
                {
                    *name = Token { gap: name.gap, ..*item };
                    tokens.pop();
                }
            }
        }
        Ok(())
    }
}
