//! Stretches of the decoded text. Every scan goes through here, so every scan can be cancelled,
//! and every error knows its line.

use std::cell::RefCell;
use std::fmt::Display;

use crate::runtime::{Cancel, Error, ErrorKind, Result, Watch};

const BYTES_PER_TICK: usize = 1 << 14;
const LONGEST_QUOTE: usize = 24;

/// What may stand between the items of a line. Quotes are there for spreadsheets' exports.
pub(super) fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b',' | b';' | b'|' | b'"')
}

pub(super) struct Source {
    text: Vec<u8>,
    name: Option<String>,
    watch: RefCell<Watch>,
}

impl Source {
    pub fn new(text: Vec<u8>, name: Option<&str>, cancel: &Cancel) -> Result<Self> {
        let watch = RefCell::new(Watch::start(cancel, None)?);
        let source = Self { text, name: name.map(str::to_owned), watch };
        let mut rest = source.whole();
        rest.take_until(0)?;
        if !rest.is_empty() {
            return Err(rest.error("there is a NUL byte here; save the board as plain text"));
        }
        Ok(source)
    }

    pub fn whole(&self) -> TextSpan<'_> {
        TextSpan { source: self, start: 0, end: self.text.len() }
    }
}

#[derive(Clone, Copy)]
pub(super) struct TextSpan<'a> {
    source: &'a Source,
    start: usize,
    end: usize,
}

impl<'a> TextSpan<'a> {
    pub fn bytes(self) -> &'a [u8] {
        &self.source.text[self.start..self.end]
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    pub fn first(self) -> Option<u8> {
        self.bytes().first().copied()
    }

    /// Whether this is `word`, in either case.
    pub fn is(self, word: &str) -> bool {
        self.bytes().eq_ignore_ascii_case(word.as_bytes())
    }

    /// From this span's start to the end of the text.
    pub fn onwards(self) -> Self {
        Self { end: self.source.text.len(), ..self }
    }

    /// Records work that is no scan.
    pub fn tick(self, steps: usize) -> Result<()> {
        self.source.watch.borrow_mut().tick(steps)
    }

    /// Splits off the first `count` bytes, or all if there are fewer.
    pub fn take(&mut self, count: usize) -> Self {
        let taken = Self { end: self.end.min(self.start + count), ..*self };
        self.start = taken.end;
        taken
    }

    /// Steps over `byte` if it comes next.
    pub fn eat(&mut self, byte: u8) -> bool {
        let is_next = self.first() == Some(byte);
        self.start += usize::from(is_next);
        is_next
    }

    /// Splits off the longest start whose bytes all pass.
    #[inline]
    pub fn take_while(&mut self, mut passes: impl FnMut(u8) -> bool) -> Result<Self> {
        let mut count = 0;
        for chunk in self.bytes().chunks(BYTES_PER_TICK) {
            let stop = chunk.iter().position(|&byte| !passes(byte));
            let passed = stop.unwrap_or(chunk.len());
            count += passed;
            self.tick(passed + 1)?;
            if stop.is_some() {
                break;
            }
        }
        Ok(self.take(count))
    }

    /// Splits off all that comes before `end`, at the speed of `memchr` where that is far off.
    pub fn take_until(&mut self, end: u8) -> Result<Self> {
        let mut rest = *self;
        while let Some(chunk) = rest.bytes().get(..BYTES_PER_TICK)
            && !chunk.contains(&end)
        {
            rest.take(BYTES_PER_TICK).tick(BYTES_PER_TICK)?;
        }
        rest.take_while(|byte| byte != end)?;
        Ok(self.take(rest.start - self.start))
    }

    pub fn all(mut self, passes: impl FnMut(u8) -> bool) -> Result<bool> {
        self.take_while(passes)?;
        Ok(self.is_empty())
    }

    pub fn count(self, counts: impl Fn(u8) -> bool) -> Result<usize> {
        let mut count = 0;
        self.all(|byte| {
            count += usize::from(counts(byte));
            true
        })?;
        Ok(count)
    }

    pub fn skip_spaces(&mut self) -> Result<()> {
        self.take_while(|byte| byte == b' ').map(drop)
    }

    /// Splits off the next item of a line.
    #[inline]
    pub fn next_word(&mut self) -> Result<Option<Self>> {
        self.take_while(is_separator)?;
        let word = self.take_while(|byte| !is_separator(byte))?;
        Ok((!word.is_empty()).then_some(word))
    }

    /// The value of a span of digits. One too large saturates, and is then off every board.
    #[inline]
    pub fn number(self) -> Result<Option<u32>> {
        let mut value = 0u32;
        let is_number = self.all(|byte| {
            value = value.saturating_mul(10).saturating_add(u32::from(byte & 0xF));
            byte.is_ascii_digit()
        })?;
        Ok((is_number && !self.is_empty()).then_some(value))
    }

    /// The span for a message: in quotes, cut short, and harmless to a terminal.
    pub fn quoted(self) -> String {
        let start = String::from_utf8_lossy({ self }.take(4 * (LONGEST_QUOTE + 1)).bytes());
        let mut shown: String = start.chars().take(LONGEST_QUOTE).collect();
        if shown.len() < start.len() {
            shown += "...";
        }
        format!("'{}'", shown.escape_debug().to_string().replace("\\\"", "\""))
    }

    /// The first character alone, likewise.
    pub fn quoted_sign(mut self) -> String {
        if matches!(self.first(), None | Some(b'\n')) {
            return format!("the end of the {}", if self.is_empty() { "text" } else { "line" });
        }
        if self.bytes().starts_with("\u{FFFD}".as_bytes()) {
            return "a sign in an unknown encoding (save the file as UTF-8)".into();
        }
        let length = self.first().map_or(1, |byte| byte.leading_ones().max(1));
        self.take(length as usize).quoted()
    }

    /// A syntax error on the line where this span starts. It counts the lines, so it is for
    /// giving up with, not for trying with.
    pub fn error(self, cause: impl Display) -> Error {
        self.error_of(ErrorKind::Parse, cause)
    }

    pub fn error_of(self, kind: ErrorKind, cause: impl Display) -> Error {
        self.locate(Error::new(kind, cause.to_string()))
    }

    /// Puts the line where this span starts before an error's message.
    pub fn locate(self, error: Error) -> Error {
        let above = Self { start: 0, end: self.start, ..self };
        match (above.count(|byte| byte == b'\n'), &self.source.name) {
            (Ok(breaks), Some(name)) => error.at(format_args!("{name}:{}", breaks + 1)),
            (Ok(breaks), None) => error.at(format_args!("line {}", breaks + 1)),
            (Err(cancelled), _) => cancelled,
        }
    }
}
