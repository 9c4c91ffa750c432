//! JSON: a board as columns, as rows that are strings, or as rows that are lists of one-square
//! strings; or a list of such boards.
//!
//! A general parser would build a tree many times the size of the text, abort when memory ran out,
//! and know no line for an error in the board.

use super::board::Visit;
use super::brackets::{self, list};
use super::columns::Columns;
use super::grid::DrawnRows;
use super::settings::Settings;
use super::span::{TextSpan, is_separator};
use super::{decode, shape};
use crate::board::Puzzle;
use crate::runtime::Result;

#[derive(Clone, Copy, PartialEq)]
enum JsonLayout {
    Columns,
    Rows,
    Cells,
}

/// Reads one value, and returns the text after its last line.
pub(super) fn read<'a>(
    mut text: TextSpan<'a>,
    settings: &Settings,
    visit: Visit<'_, 'a>,
) -> Result<TextSpan<'a>> {
    let (depth, innermost) = brackets::depth(text, 0)?;
    if innermost.first() == Some(b'{') {
        return Err(innermost.error(
            "a JSON object is not a board; give an array of columns, or of rows as strings",
        ));
    }
    let layout = layout(innermost, depth)?;
    let mut board = |text: &mut TextSpan<'a>, is_listed: bool| {
        let start = *text;
        visit(start, read_board(text, layout, settings, is_listed)?)
    };
    if depth > if layout == JsonLayout::Cells { 2 } else { 1 } {
        list(&mut text, |text| board(text, true))?;
    } else {
        board(&mut text, false)?;
    }
    text.take_while(is_separator)?;
    let trailing = text.take_while(|byte| byte != b'\n')?;
    if !trailing.is_empty() && !shape::is_comment(trailing)? {
        return Err(trailing.error(format_args!("{} follows the list", trailing.quoted())));
    }
    Ok(text)
}

/// The first item decides.
fn layout(mut item: TextSpan<'_>, depth: usize) -> Result<JsonLayout> {
    let Some(content) = string(&mut item)? else { return Ok(JsonLayout::Columns) };
    Ok(match content.bytes() {
        [b'0'..=b'9', ..] => JsonLayout::Columns,
        [_] | [b'\\', b'u', _, _, _, _] if depth > 1 => JsonLayout::Cells,
        _ => JsonLayout::Rows,
    })
}

fn read_board<'a>(
    text: &mut TextSpan<'a>,
    layout: JsonLayout,
    settings: &Settings,
    is_listed: bool,
) -> Result<Puzzle> {
    let start = *text;
    if layout == JsonLayout::Columns {
        let mut columns = Columns::default();
        list(text, |text| columns.push(string(text)?.map_or_else(|| brackets::word(text), Ok)?))?;
        return columns.finish(start, settings.base, is_listed);
    }
    let mut grid = DrawnRows::new(settings.star);
    list(text, |text| {
        let mut row = *text;
        match layout {
            JsonLayout::Cells => list(text, |text| read_cells(text, &mut grid))?,
            _ => read_cells(text, &mut grid)?,
        }
        grid.end_row(row.take(row.bytes().len() - text.bytes().len())).map(drop)
    })?;
    grid.finish(start)
}

fn read_cells<'a>(text: &mut TextSpan<'a>, grid: &mut DrawnRows<'a>) -> Result<()> {
    let Some(mut content) = string(text)? else {
        return Err(text.error(format_args!("expected a string, found {}", text.quoted_sign())));
    };
    loop {
        grid.cells(content.take_while(|byte| byte != b'\\')?)?;
        if content.is_empty() {
            return Ok(());
        }
        let escape = content;
        match unescape(&mut content).and_then(|sign| u8::try_from(decode::typed(sign)).ok()) {
            Some(b' ') => {}
            sign => grid.cell(sign.unwrap_or(b'\\'), escape)?,
        }
    }
}

/// Splits off a string and returns its content, if one comes next.
fn string<'a>(text: &mut TextSpan<'a>) -> Result<Option<TextSpan<'a>>> {
    let Some(quote @ (b'"' | b'\'')) = text.first() else { return Ok(None) };
    text.take(1);
    let content = text.take_while(|byte| byte != quote && byte != b'\n')?;
    if !text.eat(quote) {
        return Err(content.error("a string that opens here is never closed"));
    }
    Ok(Some(content))
}

/// The escapes that can spell part of a row: a tab, or `\u265b` and its like.
fn unescape(content: &mut TextSpan<'_>) -> Option<char> {
    match content.take(2).bytes() {
        b"\\t" => Some('\t'),
        b"\\u" => {
            let digits = str::from_utf8(content.take(4).bytes()).ok()?;
            char::from_u32(u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 4)?)
        }
        _ => None,
    }
}
