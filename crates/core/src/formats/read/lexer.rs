//! From text to tokens, one statement at a time: a line, or as many lines as its brackets span.

use super::lexemes::{
    Lexeme, bullet, comment, game_state, is_chain, lexeme, nested_bullet, skip, term_ending,
    word_ending,
};
use super::source::Source;
use super::tokens::{Gap, Token, TokenKind, TokenKind::*};
use super::words;
use crate::runtime::{Result, memory};

/// A bracket or a quote that is open.
struct OpenBracket {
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
    open: Vec<OpenBracket>,
    quote: Option<u8>,
    /// The offset of a `]` that closes nothing. A lone `)` may follow a label.
    stray_bracket: Option<u32>,
    /// Once a bracket is never closed, as in a title, every statement is one line.
    is_line_by_line: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(source: &'a Source<'a>, at: usize) -> Self {
        let (has_value, open, quote, stray_bracket, is_line_by_line) = Default::default();
        Self { source, at, gap: Gap::Line, has_value, open, quote, stray_bracket, is_line_by_line }
    }

    pub fn rest(&self) -> &'a str {
        &self.source.text[self.at..]
    }

    /// Fails if the last statement has a bracket too many, which matters only if it holds a board.
    pub fn check_brackets(&self) -> Result<()> {
        if let Some(at) = self.stray_bracket.filter(|_| !self.is_line_by_line) {
            return Err(self.source.error(at, "a bracket that closes here was never opened"));
        }
        let problem = "a bracket that opens here is never closed";
        self.open.first().map_or(Ok(()), |opening| Err(self.source.error(opening.at, problem)))
    }

    /// Appends the tokens of the next statement, which may have none.
    pub fn statement(&mut self, tokens: &mut Vec<Token>) -> Result<()> {
        let (source, text, first) = (self.source, self.source.text.as_bytes(), tokens.len());
        (self.gap, self.has_value, self.quote, self.stray_bracket) = (Gap::Line, false, None, None);
        self.open.clear();
        let is_equals = |token: &Token| matches!(source.spelling(token), "=" | "be");
        let mut input = &text[self.at..];
        skip(&mut input, bullet);
        let is_nested = skip(&mut input, |input: &mut _| nested_bullet(input, "- - "));
        while let Some(&byte) = input.first() {
            let at = text.len() - input.len();
            let is_bracketed = self.open.len() > usize::from(self.quote.is_some());
            let token = self.token(at, Blank, is_bracketed);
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
                && skip(&mut input, |input: &mut _| comment(input, tokens[first..].last()))
            {
                self.has_value |= self.gap == Gap::Tab;
                continue;
            }
            let Ok(lexeme) = lexeme(&mut input) else { break };
            source.tick(text.len() - input.len() - at)?;
            match lexeme {
                // A value may start on the line after its name.
                Lexeme::LineBreak if tokens[first..].last().is_some_and(is_equals) => {}
                Lexeme::LineBreak
                    if is_nested
                        && skip(&mut input, |input: &mut _| nested_bullet(input, "- ")) => {}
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
                Lexeme::Close if self.open.is_empty() && byte == b']' => {
                    self.stray_bracket = Some(token.at)
                }
                Lexeme::Close if !is_bracketed => {}
                Lexeme::Close => {
                    self.close(tokens, token)?;
                    skip(&mut input, |input: &mut _| term_ending(input, self.gap == Gap::List));
                }
                Lexeme::Link => {
                    let value = (text.len() - input.len() - at) as u32;
                    self.push(tokens, Token { kind: Link, value, ..token })?;
                    (self.gap, self.has_value) = (Gap::Space, false);
                }
                Lexeme::Text => {
                    let token = self.finish_word(token, &mut input);
                    self.push(tokens, token)?
                }
            }
        }
        if !self.open.is_empty() && !std::mem::replace(&mut self.is_line_by_line, true) {
            tokens.truncate(first);
            return self.statement(tokens);
        }
        self.at = text.len() - input.len();
        if !self.has_value && self.gap.parts_cells() {
            self.push(
                tokens,
                self.token(source.text.floor_char_boundary(self.at - 1), Blank, false),
            )?;
        }
        Ok(())
    }

    /// Takes what goes on with the text from `start` to `input`, and returns its token.
    #[inline]
    fn finish_word(&self, start: Token, input: &mut &[u8]) -> Token {
        let text = self.source.text.as_bytes();
        let is_time = !start.is_bracketed && text[start.at as usize].is_ascii_digit();
        match (self.quote, *input) {
            (None, [b':' | b'\'', ..]) => _ = word_ending(input, is_time),
            (Some(_), [b'%', rest @ ..]) => *input = rest,
            _ => {}
        }
        let value = (text.len() - input.len()) as u32 - start.at;
        // A Markdown table may have a cell in bold.
        let token = match &text[start.at as usize..][..value as usize] {
            [b'*', b'*', _, .., b'*', b'*'] if start.gap == Gap::Bar => {
                Token { at: start.at + 2, value: value - 4, ..start }
            }
            _ => Token { value, ..start },
        };
        let token = words::classify(self.source, token, input);
        if token.kind == Position {
            skip(input, |input: &mut _| game_state(input, self.quote));
        }
        token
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
                [b'-', b'0'..=b'9', ..] if gap == Gap::Joint || is_chain(&text[at..]) => {
                    (end + 1, Gap::Joint)
                }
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
        let opening = OpenBracket { at: mark.at, first: tokens.len(), holds_lists: false };
        memory::push(&mut self.open, opening)
    }

    /// Brackets or quotes around several items make a list. Around one, they only wrap it.
    #[inline]
    fn close(&mut self, tokens: &mut Vec<Token>, blank: Token) -> Result<()> {
        let Some(OpenBracket { at, first, holds_lists }) = self.open.pop() else { return Ok(()) };
        (self.gap, self.has_value) = (Gap::Space, true);
        match &mut tokens[first..] {
            // `int[]` is a type.
            [] if self.source.text[..at as usize].ends_with(char::is_alphabetic) => {}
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
