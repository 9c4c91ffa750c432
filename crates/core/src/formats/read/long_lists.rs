//! Lists of millions of columns, squares or pairs.
//!
//! The start of such a list goes through every step, and shows what the list is. As long as the
//! items after it are spelt plainly, they only take the meaning of the one before them.

use super::tokens::{Token, TokenKind::*};
use crate::formats::algebraic;
use crate::runtime::{Result, Watch, memory};

/// A statement with fewer tokens may be a grid of regions, whose labels must all be tokens.
pub(super) const SHORTEST: usize = 1 << 13;
/// So many tokens of one pattern show that a list is under way.
const SAMPLE: usize = 64;

/// A pair of numbers, and the offset where it is written.
pub(super) type Place = (u32, [u32; 2]);

/// Squares or pairs that were never tokens. They follow the one at the offset `anchor`.
pub(super) struct Tail {
    pub anchor: u32,
    pub places: Vec<Place>,
}

pub(super) struct ListScanner<'a> {
    pub text: &'a [u8],
    pub at: usize,
    /// Whether a bracket is open, so that the list may go on in the next line.
    pub is_bracketed: bool,
}

impl ListScanner<'_> {
    /// Goes on with the list that `tokens` end in, if any, and stops right after an item.
    pub fn scan(&mut self, tokens: &mut Vec<Token>, watch: &mut Watch) -> Result<Option<Tail>> {
        let sample = &tokens[tokens.len() - SAMPLE..];
        let repeats = |kinds: &[_]| {
            sample.iter().zip(kinds.iter().cycle()).all(|(token, kind)| token.kind == *kind)
        };
        let file = |token: &Token| {
            algebraic::coordinates(&self.text[token.at as usize..][..token.value as usize])[1]
        };
        if repeats(&[Number]) {
            self.collect(tokens, watch, Self::column).map(|()| None)
        } else if repeats(&[Open, Number, Number, Close]) {
            self.tail(sample[SAMPLE - 3].at, watch, Self::pair)
        // Names with the same letters are the heading of a table.
        } else if repeats(&[Name]) && file(&sample[0]) != file(&sample[1]) {
            self.tail(sample[SAMPLE - 1].at, watch, Self::square)
        } else {
            Ok(None)
        }
    }

    fn tail(
        &mut self,
        anchor: u32,
        watch: &mut Watch,
        item: impl Fn(&mut Self) -> Option<Place>,
    ) -> Result<Option<Tail>> {
        let mut places = Vec::new();
        self.collect(&mut places, watch, item)?;
        Ok((!places.is_empty()).then_some(Tail { anchor, places }))
    }

    fn collect<T>(
        &mut self,
        items: &mut Vec<T>,
        watch: &mut Watch,
        item: impl Fn(&mut Self) -> Option<T>,
    ) -> Result<()> {
        let mut ahead = Self { ..*self };
        while let Some(item) = item(&mut ahead) {
            watch.tick(ahead.at - self.at)?;
            memory::push(items, item)?;
            self.at = ahead.at;
        }
        Ok(())
    }

    #[inline(always)]
    fn column(&mut self) -> Option<Token> {
        let (gap, at, value) = (self.gap()?, self.at, self.number()?);
        let digits = (self.at - at) as u8;
        self.is_at_gap().then_some(Token {
            at: at as u32,
            value,
            kind: Number,
            digits,
            gap,
            is_quoted: false,
        })
    }

    #[inline(always)]
    fn pair(&mut self) -> Option<Place> {
        self.gap();
        let (_, at, row) = (self.eat(b'[').then_some(())?, self.at, self.number()?);
        let (_, column) = (self.gap()?, self.number()?);
        self.eat(b']').then_some((at as u32, [row, column]))
    }

    /// A name is a square only if another word follows, for it may be the key of a field.
    #[inline(always)]
    fn square(&mut self) -> Option<Place> {
        let (_, at, mut file) = (self.gap()?, self.at, 0u32);
        while let Some(letter @ (b'a'..=b'z' | b'A'..=b'Z')) = self.text.get(self.at) {
            (file, self.at) =
                (file.checked_mul(26)?.checked_add(u32::from(letter & 0x1F))?, self.at + 1);
        }
        let (rank, mut ahead) = (self.number().filter(|_| file > 0)?, Self { ..*self });
        ahead.gap()?;
        self.text.get(ahead.at)?.is_ascii_alphabetic().then_some((at as u32, [rank, file]))
    }

    /// Passes a comma, spaces or both, and returns which of the two parts the items.
    #[inline(always)]
    fn gap(&mut self) -> Option<u8> {
        let (start, has_comma) = (self.at, self.eat(b','));
        while self.eat(b' ') || self.is_bracketed && self.eat(b'\n') {}
        (self.at > start).then_some(if has_comma { b',' } else { b' ' })
    }

    fn is_at_gap(&self) -> bool {
        matches!(self.text.get(self.at), Some(b',' | b' ' | b'\n'))
    }

    /// Passes up to nine digits, which cannot overflow. The first eight are the bytes of one word,
    /// where neighbours are joined into numbers of two, four and eight digits.
    #[inline(always)]
    fn number(&mut self) -> Option<u32> {
        let word = u64::from_le_bytes(*self.text[self.at..].first_chunk()?) ^ 0x3030_3030_3030_3030;
        let others = (word | word.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080;
        let digits = others.trailing_zeros() / 8;
        let word = word.checked_shl(64 - 8 * digits)?;
        let twos = (word.wrapping_mul(10) + (word >> 8)) & 0x00FF_00FF_00FF_00FF;
        let fours = (twos * 100 + (twos >> 16)) & 0x0000_FFFF_0000_FFFF;
        let value = (fours as u32) * 10_000 + (fours >> 32) as u32;
        self.at += digits as usize;
        match self.text.get(self.at) {
            Some(ninth @ b'0'..=b'9') => {
                self.at += 1;
                Some(value * 10 + u32::from(ninth - b'0'))
            }
            _ => Some(value),
        }
    }

    #[inline(always)]
    fn eat(&mut self, byte: u8) -> bool {
        self.text.get(self.at).filter(|&&next| next == byte).inspect(|_| self.at += 1).is_some()
    }
}
