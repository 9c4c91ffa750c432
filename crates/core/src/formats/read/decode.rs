//! From bytes as they were saved to plain text, with one kind of line break, space and queen.

use std::char::REPLACEMENT_CHARACTER;
use std::io::{self, Read};

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::runtime::{Cancel, Error, ErrorKind, Result, memory};

const CHUNK_BYTES: u64 = 1 << 16;

/// Places in the text are 32-bit offsets.
pub(super) fn check_length(bytes: u64, name: &str) -> Result<()> {
    if bytes <= u64::from(u32::MAX) {
        return Ok(());
    }
    Err(Error::limit(format!(
        "{name} is past the limit of 4 GiB for an input file; \
         split it, or pass the board to the library as numbers"
    )))
}

pub(super) fn unreadable(name: &str, cause: io::Error) -> Error {
    Error::io(format_args!("cannot read {name}"), cause)
}

/// Bytes that spell no character become U+FFFD, which is fine in a title and an error in a board.
pub(super) fn plain_text(input: impl Read, name: &str, cancel: &Cancel) -> Result<String> {
    let mut input =
        DecodeReaderBytesBuilder::new().encoding(Some(UTF_8)).bom_override(true).build(input);
    let (mut plain, mut chunk, mut total) = (Plain::default(), Vec::new(), 0);
    loop {
        cancel.poll()?;
        let arrived = input.by_ref().take(CHUNK_BYTES).read_to_end(&mut chunk);
        total += arrived.map_err(|cause| unreadable(name, cause))? as u64;
        // A character that the chunk's end cuts off waits for its rest.
        let piece = chunk.utf8_chunks().next().map_or("", |piece| piece.valid());
        if piece.is_empty() {
            return Ok(plain.text);
        } else if piece.bytes().all(|byte| byte == 0) && piece.len() >= CHUNK_BYTES as usize {
            let problem = format!("{name}:1: this holds NUL bytes; save the board as plain text");
            return Err(Error::new(ErrorKind::Parse, problem));
        }
        // No sign grows to more than twice its length.
        let exhausted = |_| memory::exhausted::<u8>(total as usize);
        plain.text.try_reserve(2 * piece.len()).map_err(exhausted)?;
        plain.push_all(piece);
        chunk.drain(..piece.len());
        check_length(total.max(plain.text.len() as u64), name)?;
    }
}

#[derive(Default)]
struct Plain {
    text: String,
    previous: char,
    /// Whether a terminal's colour code has begun.
    is_in_escape: bool,
}

impl Plain {
    fn push_all(&mut self, piece: &str) {
        let is_plain = |byte: u8| matches!(byte, b' '..=b'~' | b'\n') & (byte != b'\\');
        let is_settled = !self.is_in_escape
            && self.previous != '\r'
            && self.text.bytes().rev().take(5).all(is_plain);
        if is_settled && piece.bytes().fold(true, |all, byte| all & is_plain(byte)) {
            self.previous = piece.chars().next_back().unwrap_or(self.previous);
            self.text.push_str(piece);
        } else {
            piece.chars().for_each(|sign| self.push(sign));
        }
    }

    fn push(&mut self, sign: char) {
        // NUL, DOS's end of file, byte-order marks, zero widths, direction marks, emoji selectors.
        let is_ignorable = matches!(sign, '\0' | '\x1A' | '\u{FEFF}' | '\u{200B}'..='\u{200F}')
            || matches!(sign, '\u{2060}' | '\u{FE0E}' | '\u{FE0F}')
            || sign == REPLACEMENT_CHARACTER && self.text.is_empty();
        if is_ignorable {
            return;
        }
        if sign == '\x1B' || self.is_in_escape && matches!(sign, '[' | ';' | '0'..='9' | 'm' | 'K')
        {
            self.is_in_escape = !sign.is_alphabetic();
            return;
        }
        let previous = std::mem::replace(&mut self.previous, sign);
        self.is_in_escape = false;
        // Scripts without spaces put numbers right beside words.
        let meet = |word: char, other: char| {
            matches!(word, '\u{3040}'..='\u{D7FF}') && typed(other).is_ascii_alphanumeric()
        };
        if meet(previous, sign) || meet(sign, previous) {
            self.text.push(' ');
        }

        // One unknown sign beside an item parts it from the next, as an older no-break space does.
        let is_item = |sign: char| sign.is_ascii_graphic() && !",;|\"".contains(sign);
        if let Some(before) = self.text.strip_suffix(REPLACEMENT_CHARACTER)
            && ![before.chars().next_back(), Some(sign)].contains(&Some(REPLACEMENT_CHARACTER))
            && (is_item(sign) || before.ends_with(is_item))
        {
            self.text.replace_range(before.len().., " ");
        }
        match sign {
            '\n' if previous == '\r' => {}
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => self.text.push('\n'),
            '…' => self.text.push_str("..."),
            _ => self.text.push(typed(sign)),
        }
        self.unescape();
    }

    /// Replaces an escape at the text's end, as JSON and Python print a glyph or a tab.
    fn unescape(&mut self) {
        let last = |bytes| self.text.get(self.text.len().saturating_sub(bytes)..).unwrap_or("");
        let code = last(6).strip_prefix("\\u").filter(|digits| digits.len() == 4);
        let sign = code.and_then(|digits| char::from_u32(u32::from_str_radix(digits, 16).ok()?));
        let (length, sign) = match sign {
            Some(sign) if !sign.is_control() => (6, typed(sign)),
            _ if last(2) == "\\t" => (2, ' '),
            _ => return,
        };
        self.text.truncate(self.text.len() - length);
        self.text.push(sign);
    }
}

/// The ASCII sign that a glyph, an input method or a word processor stands in for.
pub(super) fn typed(sign: char) -> char {
    match sign {
        '\t' | ' '..='~' => sign,
        '♕' | '♛' | '👑' | '👸' => 'Q',
        '·' | '・' | '。' => '.',
        '‐' | '‑' | '–' | '−' | '—' => '-',
        '×' => 'x',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '、' | '،' => ',',
        '→' => '>',
        '│' | '┃' | '║' | '┆' => '|',
        '\u{2500}'..='\u{257F}' => '+',
        '！'..='～' => char::from((u32::from(sign) - u32::from('！')) as u8 + b'!'),
        _ if sign.is_whitespace() => ' ',
        _ => sign,
    }
}
