//! Bracketed lists, as JSON, Python, NumPy and Essence print them: commas between items are
//! optional, one may trail, and a list may span lines.

use super::shape::is_comment;
use super::span::TextSpan;
use crate::runtime::{ErrorKind, Result};

const MAX_DEPTH: usize = 3;

/// Steps over spaces, line breaks and comments.
#[inline]
pub(super) fn skip_layout(text: &mut TextSpan<'_>) -> Result<()> {
    // Between items there is mostly one space or none.
    let _ = text.eat(b' ') || text.eat(b'\n');
    match text.first() {
        Some(b'0'..=b'9' | b'[' | b']' | b',') => text.tick(1),
        _ => skip_any_layout(text),
    }
}

fn skip_any_layout(text: &mut TextSpan<'_>) -> Result<()> {
    loop {
        text.take_while(|byte| byte == b' ' || byte == b'\n')?;
        if !is_comment(*text)? {
            return Ok(());
        }
        text.take_while(|byte| byte != b'\n')?;
    }
}

/// Splits off a number, or whatever stands in its place. Fails if nothing does.
pub(super) fn word<'a>(text: &mut TextSpan<'a>) -> Result<TextSpan<'a>> {
    let word = text.take_while(|byte| byte.is_ascii_digit() || !b" \n,;[]()$%".contains(&byte))?;
    if word.is_empty() {
        depth(*text, 1)?;
        return Err(text.error(format_args!("expected a number, found {}", text.quoted_sign())));
    }
    Ok(word)
}

/// How many lists open here, inside `outer` others, and what follows their brackets.
pub(super) fn depth(mut text: TextSpan<'_>, outer: usize) -> Result<(usize, TextSpan<'_>)> {
    let mut depth = 0;
    while text.eat(b'[') || text.eat(b'(') {
        depth += 1;
        if outer + depth > MAX_DEPTH {
            return Err(text.error_of(
                ErrorKind::Limit,
                format_args!(
                    "brackets may nest {MAX_DEPTH} deep at most; use a flat list of columns"
                ),
            ));
        }
        skip_layout(&mut text)?;
    }
    Ok((depth, text))
}

/// Steps over a list, calling `item` to step over each item.
pub(super) fn list<'a>(
    text: &mut TextSpan<'a>,
    mut item: impl FnMut(&mut TextSpan<'a>) -> Result<()>,
) -> Result<()> {
    let opening = *text;
    let closing = if text.eat(b'[') {
        b']'
    } else if text.eat(b'(') {
        b')'
    } else {
        return Err(text.error(format_args!("expected '[', found {}", text.quoted_sign())));
    };
    loop {
        skip_layout(text)?;
        if text.eat(closing) {
            return Ok(());
        }
        if text.is_empty() {
            return Err(opening.error("a bracket that opens here is never closed"));
        }
        item(text)?;
        skip_layout(text)?;
        let _ = text.eat(b',') || text.eat(b';');
    }
}
