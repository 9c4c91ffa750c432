//! The smallest pieces of a text, and the pieces that hold nothing of a board, such as comments.

use winnow::ascii::{dec_uint, digit1, space0, space1};
use winnow::combinator::{alt, dispatch, empty, eof, not, peek, repeat, repeat_till, separated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{any, none_of, one_of, take_till, take_while};

use super::tokens::{
    Gap, Token,
    TokenKind::{Name, Number},
};
use super::words::{self, BLOCK, FILLER};

type Parsed<T> = Result<T, EmptyError>;

#[derive(Clone, Copy)]
pub(super) enum Lexeme {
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
pub(super) fn lexeme(input: &mut &[u8]) -> Parsed<Lexeme> {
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
        b'<' => alt(("- ".value(Lexeme::Link), take_while(0.., is_text).value(Lexeme::Text))),
        _ => take_while(0.., is_text).value(Lexeme::Text),
    }
    .parse_next(input)
}

/// What numbers a line or makes it an item, as in `1. `, `2) `, `#3 ` and `- b4`.
pub(super) fn bullet(input: &mut &[u8]) -> Parsed<()> {
    let end = || (space0, peek(alt((eof, b"\n"))));
    let dotted = (digit1, b'.', space1, not((digit1, b'.')), not(b'\n'));
    let number = alt(((b'#', digit1).void(), (digit1, b')').void()));
    let marked = (number, alt((space1.void(), end().void())));
    // A row such as `- Q - -` starts with a dash too.
    let word = take_while(2, |byte: u8| byte.is_ascii_alphanumeric() || byte > 127);
    let item = alt((one_of(b"[({\"'").void(), word.verify(|two: &[u8]| two[0] != 0xE2).void()));
    let alone = (alt((digit1, b"-1", take_while(4.., is_text))), end());
    let dash = (alt((&b"-"[..], b"*", "•".as_bytes())), space1, peek(alt((item, alone.void()))));
    (space0, alt((dotted.void(), marked.void(), dash.void()))).void().parse_next(input)
}

/// The dashes before a number in YAML's list of lists: `- - 0`, and then `  - 4` on the next line.
pub(super) fn nested_bullet(input: &mut &[u8], dashes: &str) -> Parsed<()> {
    (space0, dashes, peek((digit1, space0, alt((eof, b"\n"))))).void().parse_next(input)
}

/// Whether a text starts with columns that dashes join, as `2-4-1-3` does and no date does.
pub(super) fn is_chain(mut text: &[u8]) -> bool {
    let numbers =
        separated::<_, _, Vec<u32>, _, EmptyError, _, _>(4..200, dec_uint::<_, u32, _>, b'-');
    let is_small = |all: &Vec<u32>| all.iter().all(|&number| number as usize <= all.len());
    numbers.verify(is_small).parse_next(&mut text).is_ok()
}

/// `#` is a blocked square too, so it starts a comment only before words.
pub(super) fn comment(input: &mut &[u8], before: Option<&Token>) -> Parsed<()> {
    // After a square, the one word `blocked` is no mere remark, so only the mark is dropped.
    let is_blocked = |after: &[u8]| {
        before.is_some_and(|token| matches!(token.kind, Name | Number))
            && !after.iter().any(u8::is_ascii_digit)
            && words::topics(&String::from_utf8_lossy(after)) & !FILLER == BLOCK
    };
    let mark = take_while(1..=2, b"#%$/");
    if skip(input, (mark, peek(take_till(0..200, b'\n')).verify(is_blocked)).void()) {
        return Ok(());
    }
    let is_prose = |after: &[u8]| {
        let after = String::from_utf8_lossy(after);
        let is_parted = after.starts_with([' ', '\t']);
        let is_letter = |sign: &char| !words::is_sign(*sign) && sign.is_alphabetic();
        let letters = after.chars().filter(|sign| is_parted || !sign.is_uppercase());
        letters.filter(is_letter).count() > 1 && (is_parted || before.is_some())
    };
    let hash = (b'#', not(digit1), peek(take_till(0..200, b"#\n")).verify(is_prose));
    let opening = alt((one_of(b"%$").void(), alt((b"//", b"/*")).void(), hash.void()));
    let line = (alt((opening, b"```".void())), take_till(0.., b'\n'));
    let inside = repeat_till::<_, _, (), _, _, _, _>(0.., none_of(b'\n'), b"*/");
    alt(((b"/*", inside).void(), line.void())).parse_next(input)
}

/// An apostrophe or the colon of a time of day goes on with a word.
pub(super) fn word_ending(input: &mut &[u8], is_time: bool) -> Parsed<()> {
    let time = (b':', one_of(|byte: u8| is_time && byte.is_ascii_digit()));
    let apostrophe = (b'\'', one_of(|byte: u8| byte.is_ascii_lowercase()));
    repeat(0.., (alt((time, apostrophe)), take_while(0.., is_text))).parse_next(input)
}

/// The state of a game after a position says nothing about the queens.
pub(super) fn game_state(input: &mut &[u8], quote: Option<u8>) -> Parsed<()> {
    let turn = (one_of(b" \t,;|"), space0, one_of(b"wbWB"), not(one_of(is_text)));
    (turn, take_till(0.., |byte| byte == b'\n' || Some(byte) == quote)).void().parse_next(input)
}

/// A full stop or a question mark ends a Prolog term. After a list, a space may come first.
pub(super) fn term_ending(input: &mut &[u8], follows_list: bool) -> Parsed<()> {
    let spaces = take_while(0..=usize::from(follows_list), b' ');
    (spaces, one_of(b".?"), not(b'.')).void().parse_next(input)
}

/// Moves past what `parser` matches, and returns whether it did.
pub(super) fn skip<'a>(
    input: &mut &'a [u8],
    mut parser: impl Parser<&'a [u8], (), EmptyError>,
) -> bool {
    parser.parse_peek(input).map(|(rest, ())| *input = rest).is_ok()
}
