//! Bytes as text, and the place of every error.

use std::cell::RefCell;
use std::fmt::Display;
use std::{fs::File, io::Read, path::Path};

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::Reader;
use crate::board::Puzzle;
use crate::runtime::{Cancel, Error, ErrorKind, Result, Watch, memory};

/// Takes each board, and its place.
pub(super) type Visit<'a> = &'a mut dyn FnMut(&Source, &str, Puzzle) -> Result<()>;

fn within_limit(bytes: u64, name: &str) -> Result<()> {
    let advice = "split it, or pass the board to the library as numbers";
    let refusal = || format!("{name} is past the limit of 4 GiB for an input file; {advice}");
    u32::try_from(bytes).map(drop).map_err(|_| Error::limit(refusal()))
}

/// A file, and its name for messages.
pub(super) fn open(path: &Path) -> Result<(File, String)> {
    let name = path.display().to_string();
    let file = File::open(path).map_err(|cause| Error::io(format!("cannot read {name}"), cause))?;
    within_limit(file.metadata().map_or(0, |metadata| metadata.len()), &name)?;
    Ok((file, name))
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
        if arrived.map_err(|cause| Error::io(format!("cannot read {name}"), cause))? == 0 {
            return Ok(String::from_utf8(text).expect("the decoder gives UTF-8"));
        }
    }
}

/// A place is a part of the text.
pub(super) struct Source<'a> {
    pub text: &'a str,
    pub reader: &'a Reader,
    /// What stands before a line's number in a message, such as `board.txt:`, if anything does.
    name: &'a str,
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

    pub fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// This counts the lines, so an attempt whose error may be dropped takes a nameless source.
    pub fn locate(&self, at: &str, error: Error) -> Error {
        let line = || self.text[..self.offset(at)].matches('\n').count() + 1;
        if self.name.is_empty() { error } else { error.at(format_args!("{}{}", self.name, line())) }
    }

    /// The empty board that is written `at` a place in some `form`.
    pub fn board(&self, at: &str, form: &'static str, size: u32) -> Result<Puzzle> {
        let mut board = Puzzle::new(size).map_err(|error| self.locate(at, error))?;
        board.notation.form = Some(form);
        Ok(board)
    }

    pub fn error(&self, at: &str, problem: impl Display) -> Error {
        let is_garbled = at.lines().take(1).any(|line| line.contains(['\0', '\u{FFFD}']));
        let advice = if is_garbled { " (save the file as UTF-8)" } else { "" };
        self.locate(at, Error::new(ErrorKind::Parse, format!("{problem}{advice}")))
    }

    /// An error whose message starts with a `part` of the text.
    pub fn about(&self, part: &str, problem: impl Display) -> Error {
        self.error(part, format_args!("{} {problem}", quoted(part)))
    }

    /// Fails if there is such a `part`.
    pub fn refuse(&self, part: Option<&str>, problem: impl Display) -> Result<()> {
        part.map_or(Ok(()), |part| Err(self.about(part, problem)))
    }
}

/// The start of `text`, for a message.
pub(super) fn quoted(text: &str) -> String {
    let line = text.trim().lines().next().unwrap_or("");
    let shown: String = line.chars().take(24).collect();
    format!("'{shown}{}'", if shown.len() < line.len() { "..." } else { "" })
}
