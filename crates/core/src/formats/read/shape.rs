//! What a line looks like, before anything is asked of its content.

use super::span::{TextSpan, is_separator};
use crate::formats::algebraic;
use crate::runtime::Result;

/// The ways to write a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Grid,
    Columns,
    Squares,
    Fen,
    Json,
    Parameters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// Nothing in the line is foreign to the form.
    Board(Form),
    /// Most of the line fits the form: a title, or a board with a slip in it.
    Almost(Form),
    /// `n = 8`, `size: 8` or `8x8`. A bare number is `Board(Columns)`.
    Size(u32),
    Title,
}

#[derive(Clone, Copy)]
pub(super) struct TextLine<'a> {
    /// Without its indentation and its line break.
    pub text: TextSpan<'a>,
    pub shape: Shape,
    pub follows_blank: bool,
}

/// The lines that are neither blank nor comments, with one of look-ahead.
pub(super) struct TextLines<'a> {
    rest: TextSpan<'a>,
    pub coming: Option<TextLine<'a>>,
}

impl<'a> TextLines<'a> {
    pub fn new(text: TextSpan<'a>) -> Result<Self> {
        let mut lines = Self { rest: text, coming: None };
        lines.advance()?;
        Ok(lines)
    }

    pub fn advance(&mut self) -> Result<Option<TextLine<'a>>> {
        let (current, mut follows_blank) = (self.coming.take(), false);
        while self.coming.is_none() && !self.rest.is_empty() {
            self.rest.skip_spaces()?;
            let text = self.rest.take_until(b'\n')?;
            self.rest.eat(b'\n');
            if text.all(is_separator)? || is_comment(text)? {
                follows_blank = true;
            } else {
                self.coming = Some(TextLine { text, shape: shape(text)?, follows_blank });
            }
        }
        Ok(current)
    }
}

pub(super) fn is_empty_cell(sign: u8) -> bool {
    matches!(sign, b'.' | b'-' | b'_')
}

pub(super) fn is_cell(sign: u8) -> bool {
    is_empty_cell(sign) || matches!(sign, b'Q' | b'q' | b'#' | b'x' | b'X' | b'*')
}

/// `#` also starts rows, so it starts a comment only before a space and a word.
pub(super) fn is_comment(line: TextSpan<'_>) -> Result<bool> {
    Ok(match line.bytes() {
        [b'$' | b'%', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..] => true,
        [b'#', b' ', ..] => has_word(line)?,
        _ => false,
    })
}

/// Whether a line starts like prose: three letters in a row, none of them a square.
fn has_word(mut line: TextSpan<'_>) -> Result<bool> {
    let mut letters = 0;
    let is_wordless = line.take(200).take_while(|byte| byte != b'\n')?.all(|byte| {
        letters = if byte.is_ascii_alphabetic() && !is_cell(byte) { letters + 1 } else { 0 };
        letters < 3
    })?;
    Ok(!is_wordless)
}

/// Whether a line starts with text that holds a square of the board, as `b4`, `(1,` or `[1,`.
pub(super) fn names_square(line: TextSpan<'_>, size: u32) -> bool {
    let start = &line.bytes()[..line.bytes().len().min(200)];
    let opens_pair = |after: &[u8]| {
        let digits = after.iter().take_while(|byte| byte.is_ascii_digit()).count();
        digits > 0 && after.get(digits) == Some(&b',')
    };
    let mut words = start.split(|byte| !byte.is_ascii_alphanumeric());
    words.any(|word| algebraic::named(word, size).is_some())
        || start.split(|byte| b"([".contains(byte)).skip(1).any(opens_pair)
}

fn shape(line: TextSpan<'_>) -> Result<Shape> {
    Ok(if line.all(|byte| byte.is_ascii_digit() || is_separator(byte))? {
        Shape::Board(Form::Columns)
    } else if line.all(|byte| is_cell(byte) || is_separator(byte))? {
        Shape::Board(Form::Grid)
    } else if let Some(list) = list_shape(line)? {
        list
    } else if let Some(size) = stated_size(line)? {
        Shape::Size(size)
    } else if sets_parameter(line)? {
        Shape::Board(Form::Parameters)
    } else if let Some(fen) = fen_shape(line)? {
        fen
    } else {
        shape_of_words(line)?
    })
}

fn list_shape(line: TextSpan<'_>) -> Result<Option<Shape>> {
    let mut content = line;
    if content.take_while(|byte| matches!(byte, b'[' | b'(' | b'{' | b' '))?.is_empty() {
        return Ok(None);
    }
    // Words outside strings and comments: `[draft]` and `(1) Eight queens`, but also `[1, null]`.
    let is_prose =
        content.first().is_some_and(|byte| !byte.is_ascii() || byte.is_ascii_alphabetic())
            || has_word(line)? && line.all(|byte| !b"\"'$%#/`".contains(&byte))?;
    Ok(Some(if !is_prose {
        Shape::Board(Form::Json)
    } else if line.count(|byte| byte == b',')? > 1 {
        Shape::Almost(Form::Json)
    } else {
        Shape::Title
    }))
}

fn stated_size(mut line: TextSpan<'_>) -> Result<Option<u32>> {
    line.take_while(is_separator)?;
    let mut label = line.take_while(|byte| byte.is_ascii_alphabetic())?;
    if label.is("board") {
        line.skip_spaces()?;
        label = line.take_while(|byte| byte.is_ascii_alphabetic())?;
    }
    let link = line.take_while(|byte| is_separator(byte) || byte == b'=' || byte == b':')?;
    let size = line.take_while(|byte| byte.is_ascii_digit())?.number()?;
    line.skip_spaces()?;
    let is_product = line.eat(b'x') || line.eat(b'X') || line.eat(b'*');
    if is_product {
        line.skip_spaces()?;
        if line.take_while(|byte| byte.is_ascii_digit())?.number()? != size {
            return Ok(None);
        }
    }
    // Without a link, `n8` is a square.
    let is_labelled = (label.is("n") || label.is("size")) && !link.is_empty();
    let is_size = (is_labelled || label.is_empty() && is_product)
        && (line.all(is_separator)? || is_comment(line)?);
    Ok(size.filter(|_| is_size))
}

/// Any name with a list for a value counts, so that a misspelt one is an error and no title.
fn sets_parameter(mut line: TextSpan<'_>) -> Result<bool> {
    let name = line.take_while(|byte| byte.is_ascii_alphabetic())?;
    line.skip_spaces()?;
    Ok(name.is("letting")
        || line.eat(b'=')
            && (["init", "blocks", "diags", "numdiags"].iter().any(|known| name.is(known))
                || !line.all(|byte| byte != b'[')?))
}

fn fen_shape(mut line: TextSpan<'_>) -> Result<Option<Shape>> {
    let Some(placement) = line.next_word()? else { return Ok(None) };
    let has_turn = line.next_word()?.is_some_and(|turn| turn.is("w") || turn.is("b"));
    let slashes = placement.count(|byte| byte == b'/')?;
    let fits = placement.all(|byte| matches!(byte, b'0'..=b'9' | b'Q' | b'q' | b'/'))?;
    Ok(if fits && (slashes > 0 || has_turn) {
        Some(Shape::Board(Form::Fen))
    } else {
        (slashes > 2).then_some(Shape::Almost(Form::Fen))
    })
}

fn shape_of_words(line: TextSpan<'_>) -> Result<Shape> {
    let (mut rest, mut words, mut numbers, mut names) = (line, 0, 0, 0);
    let mut has_name = false;
    while let Some(mut word) = rest.next_word()? {
        words += 1;
        let stem = { word }.take_while(|byte| byte.is_ascii_alphanumeric())?;
        has_name |= algebraic::is_name(stem.bytes());
        if algebraic::is_name(word.bytes()) {
            names += 1;
            continue;
        }
        word.take_while(|byte| byte == b'-' || byte == b'+')?;
        numbers += usize::from(
            word.first().is_some_and(|byte| byte.is_ascii_digit())
                && word.all(|byte| byte.is_ascii_digit() || byte == b'.')?,
        );
    }
    Ok(if names == words {
        Shape::Board(Form::Squares)
    } else if 2 * names > words {
        Shape::Almost(Form::Squares)
    } else if numbers == words || numbers > 2 && 2 * numbers > words {
        Shape::Almost(Form::Columns)
    } else if 2 * line.count(is_cell)? > width(line)? && !has_word(line)? {
        Shape::Almost(Form::Grid)
    } else if has_name && !has_word(line)? {
        // As in `b4 d5.`: a list of squares has no count that would miss a skipped line.
        Shape::Almost(Form::Squares)
    } else {
        Shape::Title
    })
}

/// How many squares a line would have as a row: its characters, separators aside.
pub(super) fn width(line: TextSpan<'_>) -> Result<usize> {
    line.count(|byte| !is_separator(byte) && byte.leading_ones() != 1)
}
