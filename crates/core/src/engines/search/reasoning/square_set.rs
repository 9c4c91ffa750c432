//! Sets of squares, which are numbered row by row.

use std::ops::{BitAnd, BitOr, Sub};

use crate::engines::bits::bits;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct SquareSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> SquareSet<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn insert(&mut self, square: usize) {
        self.0[square / 64] |= 1 << (square % 64);
    }

    pub fn remove(&mut self, square: usize) {
        self.0[square / 64] &= !(1 << (square % 64));
    }

    pub fn contains(&self, square: usize) -> bool {
        self.0[square / 64] >> (square % 64) & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The square, if there is exactly one.
    pub fn only(&self) -> Option<usize> {
        let mut squares = self.iter();
        squares.next().filter(|_| squares.next().is_none())
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let words = self.0.iter().enumerate().filter(|&(_, &word)| word != 0);
        words.flat_map(|(at, &word)| bits(word).map(move |bit| 64 * at + bit))
    }
}

macro_rules! word_by_word {
    ($($operator:ident, $method:ident, $combine:expr;)+) => {$(
        impl<const WORDS: usize> $operator for SquareSet<WORDS> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|at| $combine(self.0[at], other.0[at])))
            }
        }
    )+};
}

word_by_word! {
    BitAnd, bitand, u64::bitand;
    BitOr, bitor, u64::bitor;
    Sub, sub, |kept: u64, dropped: u64| kept & !dropped;
}
