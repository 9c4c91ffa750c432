//! A board packed into a few vectors.
//!
//! Each line is a field within one 64-bit word: a bit for each of its squares, and above them a
//! guard bit that is set until the line gets its queen. So a square has two bits, one in its row
//! and one in its column, and placing a queen is one AND with a prepared mask.

use super::grid::{Grid, Line};
use super::groups::Groups;
use crate::board::Square;

/// The words in a block, and in the vector that holds one.
pub(super) const LANES: usize = 4;

/// Four words in memory, aligned for a vector.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub(super) struct Block(pub [u64; LANES]);

/// The widths, in blocks, that the search is compiled for.
const WIDTHS: [usize; 7] = [2, 3, 4, 5, 6, 8, 16];
/// The search keeps one bit for each word in a `u64`.
const MAX_WORDS: usize = 64;

/// Where a line's bits are.
#[derive(Clone, Copy)]
pub(super) struct Field {
    pub word: usize,
    pub squares: u64,
    pub guard: u64,
}

pub(super) struct Layout {
    /// A board takes this many blocks.
    pub width: usize,
    /// The lines are in the order that breaks ties.
    pub fields: Vec<Field>,
    /// The lowest bit of each field.
    pub lows: Vec<Block>,
    pub guards: Vec<Block>,
    /// The board before any queen.
    pub root: Vec<Block>,
    /// A board for each square: what a queen there leaves. It clears the squares attacked and the
    /// guards of its own lines, but not its own bits.
    pub leaves: Vec<Block>,
    /// The index of the square, or for a guard of the field, that each bit stands for.
    meaning: [[u16; 64]; MAX_WORDS],
    pub squares: Vec<Square>,
}

impl Layout {
    /// Packs all the lines if they fit, and otherwise as many as fit of the shortest. No line
    /// may be empty.
    pub fn new(grid: &Grid) -> Self {
        let mut bits = 0;
        let fits = |&&line: &&Line| {
            bits += grid.listed(line).map_or(0, <[_]>::len) + 1;
            bits <= 64 * MAX_WORDS
        };
        let mut count = grid.short_lines.iter().take_while(fits).count();
        loop {
            // Fields do not straddle words, and the waste depends on their order.
            match Self::of_lines(grid, &grid.short_lines[..count]) {
                Some(layout) => return layout,
                None => count -= count.div_ceil(8),
            }
        }
    }

    fn of_lines(grid: &Grid, lines: &[Line]) -> Option<Self> {
        let mut groups = Groups::new(grid, lines);
        let order = groups.rank();
        let Groups { squares, members, through, leaps, .. } = groups;

        let mut fields = Vec::new();
        let mut meaning = [[0; 64]; MAX_WORDS];
        let mut bits_of = vec![Vec::new(); squares.len()];
        let mut field_of = vec![0; lines.len()];
        let (mut word, mut low) = (0, 0);
        for line in order {
            let members = &members[line];
            if low + members.len() >= 64 {
                (word, low) = (word + 1, 0);
            }
            let (meaning, top) = (meaning.get_mut(word)?, low + members.len());
            for (bit, &square) in (low..).zip(members) {
                meaning[bit] = square as u16;
                bits_of[square].push((word, 1 << bit));
            }
            meaning[top] = fields.len() as u16;
            field_of[line] = fields.len();
            fields.push(Field { word, squares: (1 << top) - (1 << low), guard: 1 << top });
            low = top + 1;
        }

        let width = WIDTHS.into_iter().find(|width| width * LANES > word)?;
        let board = |bits: &dyn Fn(&Field) -> u64| {
            let mut board = vec![Block::default(); width];
            fields.iter().for_each(|field| *word_of(&mut board, field.word) |= bits(field));
            board
        };
        let lows = board(&|field| 1 << field.squares.trailing_zeros());
        let guards = board(&|field| field.guard);
        let root = board(&|field| field.squares | field.guard);
        let mut leaves = root.repeat(squares.len());
        for (square, left) in leaves.chunks_mut(width).enumerate() {
            for &group in &through[square] {
                let attacked = members[group].iter().filter(|&&other| other != square);
                let guard = field_of.get(group).map(|&at| (fields[at].word, fields[at].guard));
                for &(word, bit) in attacked.flat_map(|&other| &bits_of[other]).chain(&guard) {
                    *word_of(left, word) &= !bit;
                }
            }
        }
        for (from, to) in leaps {
            for &(word, bit) in &bits_of[to] {
                *word_of(&mut leaves[from * width..], word) &= !bit;
            }
        }
        Some(Self { width, fields, lows, guards, root, leaves, meaning, squares })
    }

    /// The index of the square or field that the lowest of some `bits` in `word` stands for.
    #[inline(always)]
    pub fn lowest(&self, word: usize, bits: u64) -> usize {
        self.meaning[word % MAX_WORDS][bits.trailing_zeros() as usize % 64].into()
    }

    /// Does the same for the highest of the bits.
    #[inline(always)]
    pub fn highest(&self, word: usize, bits: u64) -> usize {
        self.meaning[word % MAX_WORDS][(bits | 1).ilog2() as usize].into()
    }
}

#[inline(always)]
pub(super) fn word_at(board: &[Block], word: usize) -> u64 {
    board[word / LANES].0[word % LANES]
}

fn word_of(board: &mut [Block], word: usize) -> &mut u64 {
    &mut board[word / LANES].0[word % LANES]
}
