//! Bytes as text, and the place of every error.

use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, Read};

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::Reader;
use crate::board::Puzzle;
use crate::runtime::{Cancel, Error, ErrorKind, Result, Watch, memory};

const LONGEST_QUOTE: usize = 24;

/// Takes each board, and its place.
pub(super) type Visit<'a> = &'a mut dyn FnMut(&Source<'_>, usize, Puzzle) -> Result<()>;

pub(super) fn within_limit(bytes: u64, name: &str) -> Result<()> {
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

/// UTF-8, or UTF-16 after a byte-order mark. Other bytes become U+FFFD.
pub(super) fn decode(input: impl Read, name: &str, cancel: &Cancel) -> Result<String> {
    const CHUNK: usize = 1 << 16;
    let mut input =
        DecodeReaderBytesBuilder::new().encoding(Some(UTF_8)).bom_override(true).build(input);
    let mut text = Vec::new();
    loop {
        cancel.poll()?;
        within_limit(text.len() as u64, name)?;
        memory::reserve(&mut text, CHUNK)?;
        let arrived = input.by_ref().take(CHUNK as u64).read_to_end(&mut text);
        if arrived.map_err(|cause| unreadable(name, cause))? == 0 {
            return Ok(String::from_utf8(text).expect("the decoder gives UTF-8"));
        }
    }
}

/// A place is an offset in the text. Data has no text, and there it is the number of a row.
pub(super) struct Source<'a> {
    pub text: &'a str,
    pub reader: &'a Reader,
    /// What stands before a place in a message, such as `board.txt:`. If it is empty, none does.
    pub name: &'a str,
    watch: RefCell<Watch>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, reader: &'a Reader, name: &'a str) -> Result<Self> {
        Ok(Self { text, reader, name, watch: RefCell::new(Watch::start(&reader.cancel)?) })
    }

    #[inline]
    pub fn tick(&self, steps: usize) -> Result<()> {
        self.watch.borrow_mut().tick(steps)
    }

    /// The place of a `part` of the text.
    pub fn at(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// This counts the lines, so it is only for giving up with.
    pub fn locate(&self, at: usize, error: Error) -> Error {
        let above = self.text.as_bytes().get(..at);
        let line = above.map_or(at, |above| above.iter().filter(|&&byte| byte == b'\n').count());
        match self.name {
            "" => error,
            name => error.at(format_args!("{name}{}", line + 1)),
        }
    }

    /// The empty board that is written `at` a place in some `form`.
    pub fn board(&self, at: usize, form: &'static str, size: u32) -> Result<Puzzle> {
        let mut board = Puzzle::new(size).map_err(|error| self.locate(at, error))?;
        board.notation.form = Some(form);
        Ok(board)
    }

    pub fn error(&self, at: usize, problem: impl Display) -> Error {
        self.locate(at, Error::new(ErrorKind::Parse, problem.to_string()))
    }

    /// An error whose message starts with a `part` of the text.
    pub fn about(&self, part: &str, problem: impl Display) -> Error {
        self.error(self.at(part), format_args!("{} {problem}", quoted(part)))
    }
}

/// The start of `text`, for a message.
pub(super) fn quoted(text: &str) -> String {
    let line = text.trim().lines().next().unwrap_or("");
    let shown: String = line.chars().take(LONGEST_QUOTE).collect();
    let is_garbled = shown.contains(char::REPLACEMENT_CHARACTER);
    let more = if shown.len() < line.len() { "..." } else { "" };
    format!("'{shown}{more}'{}", if is_garbled { " (save the file as UTF-8)" } else { "" })
}
