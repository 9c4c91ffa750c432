//! Sets of squares as each kind of line sees them, in a form that a shift of the torus only rotates.

use crate::board::Square;
use crate::runtime::{Result, memory};

/// The kinds of line: rows, columns, and the diagonals of equal sums and of equal differences.
pub(super) const KINDS: usize = 4;

/// The lines that one vector holds.
pub(super) const LANES: usize = 4;

/// A torus of an odd size below 64, so that a line is a word with a bit for each of its squares.
#[derive(Clone, Copy)]
pub(super) struct Torus(pub u32);

impl Torus {
    /// Reduces a number below twice the size.
    #[inline(always)]
    fn wrap(self, number: u32) -> u32 {
        number.min(number.wrapping_sub(self.0))
    }

    /// For each kind: the line through a square, and the square's place along it.
    #[inline(always)]
    pub fn places(self, Square { row, column }: Square) -> [(u32, u32); KINDS] {
        let (sum, difference) = (self.wrap(row + column), self.wrap(row + self.0 - column));
        [(row, column), (column, row), (sum, row), (difference, row)]
    }

    /// The inverse of [`places`](Self::places).
    #[inline(always)]
    pub fn square(self, kind: usize, line: u32, place: u32) -> Square {
        let columns =
            [place, line, self.wrap(line + self.0 - place), self.wrap(place + self.0 - line)];
        Square::new(if kind == 0 { line } else { place }, columns[kind % KINDS])
    }

    /// Where `square` lies once `origin` is shifted to (0, 0), with the squares numbered row by row.
    #[inline(always)]
    pub fn seen_from(self, origin: Square, square: Square) -> usize {
        let row = self.wrap(square.row + self.0 - origin.row);
        (row * self.0 + self.wrap(square.column + self.0 - origin.column)) as usize
    }

    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.0).flat_map(move |row| (0..self.0).map(move |column| Square::new(row, column)))
    }

    /// Whether two squares share a line.
    pub fn attacks(self, one: Square, other: Square) -> bool {
        self.places(one).iter().zip(self.places(other)).any(|(one, other)| one.0 == other.0)
    }

    /// The words for the lines of one kind, in whole vectors.
    pub fn width(self) -> usize {
        (self.0 as usize).next_multiple_of(LANES)
    }
}

/// What a queen on (0, 0) closes. Shape 0 is what she attacks. If there are more, shape i is what she
/// closes together with a queen on square i.
pub(super) struct Shapes {
    torus: Torus,
    /// Each kind's lines stand twice in a row, so that they can be read from any line on.
    words: Vec<u64>,
}

impl Shapes {
    pub fn new(torus: Torus, with_pairs: bool) -> Result<Self> {
        let count = if with_pairs { torus.0.pow(2) as usize } else { 1 };
        let mut shapes =
            Self { torus, words: memory::filled(0, count * KINDS * 2 * torus.width())? };
        let attacked = torus.squares().filter(|&square| torus.attacks(Square::new(0, 0), square));
        attacked.for_each(|square| shapes.insert(0, square));
        Ok(shapes)
    }

    pub fn insert(&mut self, shape: usize, square: Square) {
        for (kind, (line, place)) in self.torus.places(square).into_iter().enumerate() {
            let first = self.start(shape, kind) + line as usize;
            self.words[first] |= 1 << place;
            self.words[first + self.torus.0 as usize] |= 1 << place;
        }
    }

    #[inline(always)]
    pub fn has_pairs(&self) -> bool {
        self.words.len() > self.start(1, 0)
    }

    /// A shape's lines of one kind, once the queen has moved from line 0 to `line`.
    #[inline(always)]
    pub fn lines(&self, shape: usize, kind: usize, line: u32) -> &[u64] {
        &self.words[self.start(shape, kind) + (self.torus.0 - line) as usize..]
            [..self.torus.width()]
    }

    #[inline(always)]
    fn start(&self, shape: usize, kind: usize) -> usize {
        (shape * KINDS + kind) * 2 * self.torus.width()
    }
}
