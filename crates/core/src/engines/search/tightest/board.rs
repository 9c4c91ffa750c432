//! A packed board in registers, and questions about all of its lines at once.
//!
//! Subtracting 1 from a field clears its lowest square, and borrows from the guard only if it has
//! none. Done to all fields at once, twice over, that shows the lines with no square and the
//! lines with one, and nothing is ever counted.

use super::layout::{Block, LANES};
use crate::runtime::vector::NarrowVector;

/// `W` vectors, laid out as in [`Layout`](super::layout::Layout).
///
/// The loops here are plain, without closures or adapters, which would be compiled apart from
/// their caller and so without its CPU features.
#[derive(Clone, Copy)]
pub(super) struct PackedBoard<L, const W: usize>([L; W]);

macro_rules! vector_by_vector {
    ($($name:ident: $operation:ident),*) => {$(
        #[inline(always)]
        pub fn $name(mut self, other: Self) -> Self {
            for index in 0..W {
                self.0[index] = self.0[index].$operation(other.0[index]);
            }
            self
        }
    )*};
}

#[allow(clippy::needless_range_loop)]
impl<L: NarrowVector, const W: usize> PackedBoard<L, W> {
    vector_by_vector!(and: bitand, or: bitor, without: without, minus: minus);

    #[inline(always)]
    pub fn load(blocks: &[Block; W]) -> Self {
        let mut vectors = [L::load(&blocks[0].0); W];
        for index in 1..W {
            vectors[index] = L::load(&blocks[index].0);
        }
        Self(vectors)
    }

    #[inline(always)]
    pub fn store(self) -> [Block; W] {
        let mut blocks = [Block::default(); W];
        for index in 0..W {
            self.0[index].store(&mut blocks[index].0);
        }
        blocks
    }

    /// Bit i is set if word i is not zero.
    #[inline(always)]
    pub fn nonzero_words(self) -> u64 {
        let mut words = 0;
        for index in 0..W {
            words |= self.0[index].nonzero_words() << (LANES * index);
        }
        words
    }

    #[inline(always)]
    pub fn is_zero(self) -> bool {
        let mut any = self.0[0];
        for index in 1..W {
            any = any | self.0[index];
        }
        any.nonzero_words() == 0
    }
}

/// The shape of the fields, in registers.
#[derive(Clone, Copy)]
pub(super) struct Fields<L, const W: usize> {
    lows: PackedBoard<L, W>,
    guards: PackedBoard<L, W>,
}

impl<L: NarrowVector, const W: usize> Fields<L, W> {
    #[inline(always)]
    pub fn new(lows: &[Block], guards: &[Block]) -> Self {
        Self {
            lows: PackedBoard::load(&lows.as_chunks().0[0]),
            guards: PackedBoard::load(&guards.as_chunks().0[0]),
        }
    }

    /// The board less the first square of each line, and the guards of the lines that had none.
    #[inline(always)]
    pub fn peel(self, board: PackedBoard<L, W>) -> (PackedBoard<L, W>, PackedBoard<L, W>) {
        let borrowed = board.or(self.guards).minus(self.lows);
        (board.and(borrowed), self.guards.without(borrowed))
    }

    /// Whether every line has its queen.
    #[inline(always)]
    pub fn are_all_filled(self, board: PackedBoard<L, W>) -> bool {
        board.and(self.guards).is_zero()
    }
}
