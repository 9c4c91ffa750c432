//! From text to tokens, one statement at a time: a line, or as many as its brackets span.

use winnow::combinator::{alt, dispatch, opt, peek, repeat};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{any, one_of, take_till, take_while};

use super::long_lists::{self, ListScanner, Tail};
use super::source::Source;
use super::tokens::{Token, TokenKind};
use super::words::{self, is_signs};
use crate::runtime::{Error, Result, memory};

const MAX_DEPTH: usize = 3;

enum Lexeme {
    Space,
    Separator(u8),
    Quote(u8),
    Mark(TokenKind),
    Text,
}

fn is_text(byte: u8) -> bool {
    !matches!(
        byte,
        b' ' | b'\n'
            | b'\t'
            | b','
            | b';'
            | b'|'
            | b':'
            | b'='
            | b'>'
            | b'"'
            | b'\''
            | b'`'
            | b'['
            | b']'
            | b'('
            | b')'
            | b'{'
            | b'}'
    )
}

#[inline(always)]
fn lexeme(input: &mut &[u8]) -> Result<Lexeme, EmptyError> {
    dispatch! { peek(any);
        b' ' | b'`' => any.map(|_| Lexeme::Space),
        b',' | b';' | b'|' | b'\t' => any.map(Lexeme::Separator),
        b'"' | b'\'' => any.map(Lexeme::Quote),
        b'[' | b'(' | b'{' => any.map(|_| Lexeme::Mark(TokenKind::Open)),
        b']' | b')' | b'}' => any.map(|_| Lexeme::Mark(TokenKind::Close)),
        b':' | b'=' | b'>' => take_while(1.., (b':', b'=', b'>')).map(|_| Lexeme::Mark(TokenKind::Link)),
        _ => text.map(|()| Lexeme::Text),
    }
    .parse_next(input)
}

/// An apostrophe between letters belongs to its word.
fn text(input: &mut &[u8]) -> Result<(), EmptyError> {
    let start = take_while(1.., is_text).parse_next(input)?;
    if start.len() > 1 && input.starts_with(b"'") {
        let ending =
            (b'\'', one_of(|byte: u8| byte.is_ascii_lowercase()), take_while(0.., is_text));
        repeat::<_, _, (), _, _>(0.., ending).parse_next(input)?;
    }
    Ok(())
}

/// `#` is a blocked square too, so it starts a comment only before words.
fn comment(input: &mut &[u8], follows_token: bool) -> Result<(), EmptyError> {
    let is_prose = |after: &[u8]| {
        let after = String::from_utf8_lossy(after);
        let is_worded = after.chars().any(|sign| sign.is_alphabetic() && !words::is_sign(sign));
        let first = after.split([' ', '\t', ',', ';', '|']).find(|word| !word.is_empty());
        let is_parted = after.starts_with([' ', '\t']);
        let is_prose = follows_token && after.starts_with(char::is_lowercase);
        // After a square, the one word `blocked` says what it is.
        let is_role = follows_token && words::topics(&after) == words::BLOCK;
        is_worded && !is_role && (is_parted || is_prose) && !first.is_some_and(is_signs)
    };
    let hash = (b'#', peek(take_till(0..200, b'\n')).verify(is_prose)).void();
    let opening =
        alt((one_of([b'%', b'$']).void(), alt((b"//", b"/*")).void(), b"```".void(), hash));
    (opening, opt(take_till(1.., b'\n'))).void().parse_next(input)
}

pub(super) struct Lexer<'a> {
    source: &'a Source<'a>,
    pub at: usize,
    /// Where a bracket opened that is never closed. Statements after it are single lines.
    unclosed: Option<u32>,
    /// What is wrong with the last statement's brackets. That matters only if it holds a board.
    flaw: Option<(u32, bool)>,
    /// What the last statement holds beside its tokens.
    pub tails: Vec<Tail>,
}

impl<'a> Lexer<'a> {
    pub fn new(source: &'a Source<'a>, at: usize) -> Self {
        Self { source, at, unclosed: None, flaw: None, tails: Vec::new() }
    }

    pub fn rest(&self) -> &'a str {
        &self.source.text[self.at..]
    }

    pub fn check_brackets(&self) -> Result<()> {
        let limit = || format!("brackets may nest {MAX_DEPTH} deep at most; use a flat list");
        match self.flaw {
            None => Ok(()),
            Some((at, true)) => Err(self.source.locate(at, Error::limit(limit()))),
            Some((at, _)) => {
                Err(self.source.error(at, "a bracket that opens here is never closed"))
            }
        }
    }

    /// Appends the tokens of the next statement, which may have none.
    pub fn statement(&mut self, tokens: &mut Vec<Token>) -> Result<()> {
        let (source, first) = (self.source, tokens.len());
        let (all, mut watch) = (source.text.as_bytes(), source.watch.borrow_mut());
        let mut input = &all[self.at..];
        let (mut depth, mut lists, mut opening, mut quote) = (0usize, 0usize, 0, None);
        let (mut gap, mut has_value) = (b' ', false);
        self.flaw = None;
        self.tails.clear();
        loop {
            if tokens.len() - first > long_lists::SHORTEST && has_value && quote.is_none() {
                let (at, is_bracketed) =
                    (all.len() - input.len(), depth > 0 && self.unclosed.is_none());
                let mut scanner = ListScanner { text: all, at, is_bracketed };
                if let Some(tail) = scanner.scan(tokens, &mut watch)? {
                    memory::push(&mut self.tails, tail)?;
                }
                input = &all[scanner.at..];
            }
            let at = all.len() - input.len();
            let new = |kind, gap, quote: Option<_>, value| Token {
                at: at as u32,
                value,
                kind,
                digits: 0,
                gap,
                is_quoted: quote.is_some(),
            };
            let empty = |bar| {
                new(if bar == b'|' { TokenKind::Edge } else { TokenKind::Blank }, bar, None, 0)
            };
            match input.first() {
                Some(b'\n') if depth > 0 && self.unclosed.is_none() => {
                    (input, quote) = (&input[1..], None);
                    continue;
                }
                None if depth > 0 && self.unclosed.is_none() => {
                    tokens.truncate(first);
                    self.unclosed = Some(opening);
                    drop(watch);
                    return self.statement(tokens);
                }
                None | Some(b'\n') => {
                    if !has_value && b",;|\t".contains(&gap) {
                        memory::push(tokens, empty(gap))?;
                    }
                    self.flaw = self.flaw.or((depth > 0).then_some((opening, false)));
                    self.at = all.len().min(at + 1);
                    return Ok(());
                }
                Some(&mark @ (b'#' | b'%' | b'$' | b'/' | b'`'))
                    if quote.is_none()
                        && source.options.queen_sign != Some(mark.into())
                        && all[..at].last() != Some(&b':')
                        && comment(&mut { input }, tokens.len() > first).is_ok() =>
                {
                    let _ = comment(&mut input, tokens.len() > first);
                    gap = if gap == b'\t' { b' ' } else { gap };
                    continue;
                }
                // The full stop ends an atom, and the bar begins Prolog's prompt.
                Some(b'.') if all[..at].ends_with(b")") && !input.starts_with(b"..") => {
                    input = &input[1..];
                    continue;
                }
                Some(b'|') if input.starts_with(b"| ?- ") => {
                    input = &input[1..];
                    continue;
                }
                Some(_) => {}
            }
            let Ok(lexeme) = lexeme(&mut input) else { unreachable!("every byte starts a lexeme") };
            let end = all.len() - input.len();
            watch.tick(end - at)?;
            let mut token = new(TokenKind::Other, gap, quote, (end - at) as u32);
            // A string inside brackets is one item, whatever punctuation it holds.
            let is_in_item = quote.is_some_and(|(_, outer)| outer > 0);
            match lexeme {
                Lexeme::Space => continue,
                Lexeme::Separator(_) | Lexeme::Mark(_) if is_in_item => continue,
                Lexeme::Separator(b'\t' | b'|') if depth > 0 && !has_value => continue,
                Lexeme::Separator(b'\t') if depth > 0 => continue,
                Lexeme::Separator(separator) => {
                    let is_first = tokens.len() == first;
                    let blank = Token { kind: TokenKind::Blank, ..empty(separator) };
                    if !has_value && (separator != b'\t' || gap == b'\t' || is_first) {
                        memory::push(tokens, if is_first { empty(separator) } else { blank })?;
                    }
                    gap =
                        if separator == b'\t' && !has_value && !is_first { gap } else { separator };
                    has_value = false;
                    continue;
                }
                Lexeme::Quote(mark) => match quote {
                    None => {
                        (quote, has_value) = (Some((mark, depth)), false);
                        gap = if gap == b' ' { b'"' } else { gap };
                        continue;
                    }
                    Some((open, _)) if open != mark => continue,
                    Some(_) => {
                        quote = None;
                        if has_value {
                            continue;
                        }
                        token.kind = TokenKind::Blank;
                    }
                },
                Lexeme::Mark(kind) => {
                    token.kind = kind;
                    match (kind, tokens[first..].last_mut()) {
                        // An entry of a dictionary from rows to columns is a pair.
                        (TokenKind::Link, Some(key))
                            if key.kind == TokenKind::Number && depth > 0 =>
                        {
                            gap = b':';
                            continue;
                        }
                        (TokenKind::Link | TokenKind::Open, Some(key)) => {
                            words::name_key(source, key, &token)
                        }
                        _ => {}
                    }
                    opening = if depth == 0 { token.at } else { opening };
                    depth = (depth + usize::from(kind == TokenKind::Open))
                        .saturating_sub(usize::from(kind == TokenKind::Close));
                    lists = (lists + usize::from(all[at] == b'['))
                        .saturating_sub(usize::from(all[at] == b']'));
                    self.flaw = self.flaw.or((lists > MAX_DEPTH).then_some((token.at, true)));
                }
                Lexeme::Text => {
                    words::push(source, token, depth > 0, tokens)?;
                    (gap, has_value) = (b' ', true);
                    continue;
                }
            }
            memory::push(tokens, token)?;
            (gap, has_value) = (b' ', token.kind != TokenKind::Open);
        }
    }
}
