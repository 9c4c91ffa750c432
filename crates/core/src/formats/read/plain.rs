//! Text with one kind of line break, space and punctuation, and without comments.

use std::borrow::Cow;

use super::fields::Key;
use super::source::Source;
use super::titles::pair_header;
use crate::runtime::{Result, memory};

pub(super) fn plain<'a>(source: &Source<'a>) -> Result<Cow<'a, str>> {
    let text = source.text;
    if text.is_ascii() && !text.contains("# ") && !"\0\r%/$".chars().any(|sign| text.contains(sign))
    {
        return Ok(text.into());
    }
    let has_lettings = text.contains("letting ") || text.contains("LETTING ");
    let mut plain = String::new();
    // No sign grows.
    plain.try_reserve(text.len() + 1).map_err(|_| memory::exhausted::<u8>(text.len()))?;
    let lines = text.lines().flat_map(|line| line.split('\r'));
    for line in lines {
        let start = plain.len();
        for sign in line.chars() {
            source.tick(1)?;
            match sign {
                '…' => plain.push_str("..."),
                _ => plain.push(typed(sign)),
            }
        }
        let comment = comment(&plain[start..], has_lettings, source.reader.queen_sign);
        plain.truncate(comment.map_or(plain.len(), |at| start + at));
        if plain[start..].contains('\0') {
            return Err(source.error(source.at(line), "a NUL is no sign; save the file as UTF-8"));
        }
        plain.push('\n');
    }
    Ok(plain.into())
}

/// Where the comment of a line starts: at a mark that begins a word and is no square.
fn comment(line: &str, has_lettings: bool, queen_sign: Option<char>) -> Option<usize> {
    let is_remark = |words: &str| {
        let first = words.split_whitespace().next().unwrap_or("");
        let is_sign = |sign| "QqXx".contains(sign) || Some(sign) == queen_sign;
        // `# blocked` and `# col row` say what squares mean, so they must not pass unseen.
        first.starts_with(char::is_alphabetic)
            && !first.chars().all(is_sign)
            && !matches!(Key::of(words), Some(Key::Blocked(_)))
            && pair_header(words).is_none()
    };
    let mut is_quoted = false;
    let mut marks = line.bytes().enumerate().filter(|&(_, byte)| {
        is_quoted ^= byte == b'"';
        !is_quoted && matches!(byte, b'#'..=b'%' | b'/')
    });
    let found = marks.find(|&(at, mark)| {
        (at == 0 || line.as_bytes()[at - 1].is_ascii_whitespace())
            && queen_sign != Some(mark.into())
            && match mark {
                b'#' => line[at + 1..].strip_prefix(' ').is_some_and(is_remark),
                b'/' => line[at + 1..].starts_with('/'),
                _ => mark == b'%' || has_lettings,
            }
    });
    found.map(|(at, _)| at)
}

/// The ASCII sign that an input method, a word processor or a drawn frame stands in for.
pub(super) fn typed(sign: char) -> char {
    match sign {
        '\0'..='~' => sign,
        '。' => '.',
        '‐' | '‑' | '–' | '−' | '—' => '-',
        '×' => 'x',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '、' | '،' => ',',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257F}' => '+',
        '！'..='～' => char::from((u32::from(sign) - u32::from('！')) as u8 + b'!'),
        _ if sign.is_whitespace() => ' ',
        _ => sign,
    }
}
