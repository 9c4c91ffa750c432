//! The decoded text and the caller's options. Every error gets its line here.

use std::cell::RefCell;
use std::fmt::Display;

use super::tokens::Token;
use crate::board::{Base, Puzzle, Rules};
use crate::formats::Star;
use crate::runtime::{Error, ErrorKind, Result, Watch};

const LONGEST_QUOTE: usize = 24;

#[derive(Clone, Debug, Default)]
pub(super) struct ReadOptions {
    pub base: Option<Base>,
    pub star: Option<Star>,
    pub diagonals: Option<usize>,
    pub rules: Option<Rules>,
    pub queen_sign: Option<char>,
    pub is_for_check: bool,
}

pub(super) struct Source<'a> {
    pub text: String,
    pub options: &'a ReadOptions,
    /// What stands before a line's number in a message, such as `board.txt:`.
    pub place: String,
    pub watch: RefCell<Watch>,
}

impl Source<'_> {
    pub fn tick(&self, steps: usize) -> Result<()> {
        self.watch.borrow_mut().tick(steps)
    }

    pub fn spelling(&self, token: &Token) -> &str {
        let length = token.number().map_or(token.value, |_| token.digits.into());
        &self.text[token.at as usize..][..length as usize]
    }

    /// A syntax error on the line of `at`. It counts the lines, so it is only for giving up with.
    pub fn error(&self, at: u32, problem: impl Display) -> Error {
        self.locate(at, Error::new(ErrorKind::Parse, problem.to_string()))
    }

    /// A syntax error whose message starts with the text from `at` on.
    pub fn about(&self, at: u32, problem: impl Display) -> Error {
        self.error(at, format_args!("{} {problem}", quoted(&self.text[at as usize..])))
    }

    /// A syntax error whose message starts with a token.
    pub fn about_token(&self, token: &Token, problem: impl Display) -> Error {
        self.error(token.at, format_args!("{} {problem}", quoted(self.spelling(token))))
    }

    /// An error for numbers that could count from 0 or from 1.
    pub fn no_base(&self, at: u32) -> Error {
        self.about(at, "could count from 0 or from 1").advise("pass {}", "base", Base::NAMES)
    }

    pub fn empty_board(&self, at: u32, size: u32) -> Result<Puzzle> {
        Puzzle::new(size).map_err(|error| self.locate(at, error))
    }

    pub fn locate(&self, at: u32, error: Error) -> Error {
        let above = &self.text.as_bytes()[..at as usize];
        let breaks = above.iter().filter(|&&byte| byte == b'\n').count();
        error.at(format_args!("{}{}", self.place, breaks + 1))
    }
}

/// The first line of `text` for a message: in quotes, cut short, and harmless to a terminal.
pub(super) fn quoted(text: &str) -> String {
    if text.starts_with(char::REPLACEMENT_CHARACTER) {
        return "a sign in an unknown encoding (save the file as UTF-8)".into();
    }
    let mut line = text.chars().take_while(|&sign| sign != '\n');
    let shown: String = line.by_ref().take(LONGEST_QUOTE).collect();
    let more =
        if shown.chars().count() == LONGEST_QUOTE && line.next().is_some() { "..." } else { "" };
    format!("'{}{more}'", shown.trim_end().escape_debug().to_string().replace("\\\"", "\""))
}
