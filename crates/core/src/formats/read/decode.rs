//! From bytes as they were saved to plain UTF-8, with one kind of line break, space and queen.

use std::char::REPLACEMENT_CHARACTER;
use std::io::{self, Read};

use crate::runtime::{Cancel, Error, Result, memory};

const MAX_BYTES: u64 = 4 << 30;
const CHUNK_BYTES: usize = 1 << 16;

pub(super) fn check_length(bytes: u64, name: &str) -> Result<()> {
    if bytes <= MAX_BYTES {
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
pub(super) fn plain_text(mut input: impl Read, name: &str, cancel: &Cancel) -> Result<Vec<u8>> {
    let mut plain = Plain::default();
    let mut chunk = vec![0; CHUNK_BYTES];
    let (mut held, mut total, mut encoding) = (0, 0, None);
    loop {
        cancel.poll()?;
        let arrived = match input.read(&mut chunk[held..]) {
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => continue,
            other => other.map_err(|cause| unreadable(name, cause))?,
        };
        (held, total) = (held + arrived, total + arrived as u64);
        check_length(total, name)?;
        let is_last = arrived == 0;
        if held < CHUNK_BYTES && !is_last {
            continue;
        }
        // No byte of input becomes more than three.
        memory::reserve(&mut plain.text, 3 * held)?;
        let used = match *encoding.get_or_insert_with(|| Encoding::of(&chunk[..held])) {
            Encoding::Utf8 => plain.push_utf8(&chunk[..held], is_last),
            Encoding::Wide { width, big_endian } => {
                plain.push_wide(&chunk[..held], width, big_endian)
            }
        };
        chunk.copy_within(used..held, 0);
        held -= used;
        if is_last && held > 0 {
            plain.push(REPLACEMENT_CHARACTER);
        }
        // A NUL is an error wherever it stands, so an endless device need not be read to the limit.
        if is_last || plain.has_nul {
            return Ok(plain.text);
        }
    }
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    /// UTF-16 or UTF-32, by the bytes to a unit.
    Wide {
        width: usize,
        big_endian: bool,
    },
}

impl Encoding {
    fn of(start: &[u8]) -> Self {
        let wide = |width, big_endian| Self::Wide { width, big_endian };
        // A board is mostly ASCII, so UTF-16 without a mark shows a zero in most of its units.
        let mostly_zero = |side: usize| {
            4 * start.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count() > start.len()
        };
        match start {
            [0xFF, 0xFE, 0, 0, ..] => wide(4, false),
            [0, 0, 0xFE, 0xFF, ..] => wide(4, true),
            [0xFF, 0xFE, ..] => wide(2, false),
            [0xFE, 0xFF, ..] => wide(2, true),
            _ if mostly_zero(1) => wide(2, false),
            _ if mostly_zero(0) => wide(2, true),
            _ => Self::Utf8,
        }
    }
}

#[derive(Default)]
struct Plain {
    text: Vec<u8>,
    after_return: bool,
    has_nul: bool,
}

impl Plain {
    /// Returns how many bytes it used: a character cut off by the chunk's end waits for its rest.
    fn push_utf8(&mut self, bytes: &[u8], is_last: bool) -> usize {
        let is_plain = |byte: &u8| matches!(byte, b' '..=b'~' | b'\n');
        if !self.after_return && bytes.iter().fold(true, |all, byte| all & is_plain(byte)) {
            self.text.extend_from_slice(bytes);
            return bytes.len();
        }
        let mut used = 0;
        for piece in bytes.utf8_chunks() {
            piece.valid().chars().for_each(|sign| self.push(sign));
            used += piece.valid().len();
            match piece.invalid() {
                [] => {}
                cut if used + cut.len() == bytes.len() && !is_last => break,
                // The no-break space of Latin-1 and Windows-1252.
                [0xA0] => self.push(' '),
                _ => self.push(REPLACEMENT_CHARACTER),
            }
            used += piece.invalid().len();
        }
        used
    }

    /// Surrogates need no pairing, as no character that needs them can be part of a board.
    fn push_wide(&mut self, bytes: &[u8], width: usize, big_endian: bool) -> usize {
        let append = |code: u32, &byte: &u8| code << 8 | u32::from(byte);
        for unit in bytes.chunks_exact(width) {
            let code =
                if big_endian { unit.iter().fold(0, append) } else { unit.iter().rfold(0, append) };
            self.push(char::from_u32(code).unwrap_or(REPLACEMENT_CHARACTER));
        }
        bytes.len() - bytes.len() % width
    }

    fn push(&mut self, sign: char) {
        let after_return = std::mem::replace(&mut self.after_return, sign == '\r');
        self.has_nul |= sign == '\0';
        match sign {
            '\n' if after_return => {}
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => self.text.push(b'\n'),
            // Byte-order marks, zero widths, direction marks, emoji selectors, DOS's end of file.
            '\u{FEFF}'
            | '\u{200B}'..='\u{200F}'
            | '\u{2060}'
            | '\u{FE0E}'
            | '\u{FE0F}'
            | '\x1A' => {}
            '…' => self.text.extend_from_slice(b"..."),
            _ => self.text.extend_from_slice(typed(sign).encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
}

/// The ASCII sign that a glyph, an input method or a word processor stands in for.
pub(super) fn typed(sign: char) -> char {
    match sign {
        '♕' | '♛' => 'Q',
        '·' => '.',
        '‐' | '‑' | '–' | '−' => '-',
        '×' => 'x',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '、' => ',',
        '！'..='～' => char::from((u32::from(sign) - u32::from('！')) as u8 + b'!'),
        _ if sign.is_whitespace() => ' ',
        _ => sign,
    }
}
