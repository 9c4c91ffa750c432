//! The four half-size boards that the parities of rows and columns cut a board into.

use crate::board::{Diagonal, Puzzle, Square};
use crate::units::{EVEN, Lines, ODD};

/// The most lines of one parity on any board.
pub(super) const MAX_WIDTH: usize = 15;

/// The squares whose rows have one parity and whose columns have one parity.
///
/// A set of diagonals is a `u64`. Each colour numbers its own diagonals, the longest in the top
/// bit, so that sorting such sets brings together those that agree on the busiest diagonals.
#[derive(Clone, Debug)]
pub(super) struct Quarter {
    pub row_parity: usize,
    pub column_parity: usize,
    /// The number of its columns.
    pub width: usize,
    /// How many diagonals its colour has. The bits below them are unused.
    pub diagonal_count: u32,
    /// For each row, these are the columns where a queen may stand.
    pub open: [u32; MAX_WIDTH],
    /// For each square, these are the bit numbers of its two diagonals.
    pub diagonals: [[[u8; 2]; MAX_WIDTH]; MAX_WIDTH],
    lines: Lines,
}

impl Quarter {
    /// All four, by row parity and then column parity.
    pub fn all(lines: Lines, puzzle: &Puzzle) -> [[Self; 2]; 2] {
        [EVEN, ODD].map(|rows| [EVEN, ODD].map(|columns| Self::new(lines, puzzle, rows, columns)))
    }

    fn new(lines: Lines, puzzle: &Puzzle, row_parity: usize, column_parity: usize) -> Self {
        let by_length = longest_first(lines.size, row_parity ^ column_parity);
        let bit = |diagonal| 63 - by_length.iter().take_while(|&&d| d != diagonal).count() as u8;
        let mut open = [0; MAX_WIDTH];
        let mut diagonals = [[[0; 2]; MAX_WIDTH]; MAX_WIDTH];
        let width = lines.count(column_parity) as usize;
        for row in 0..lines.count(row_parity) as usize {
            for (column, bits) in diagonals[row][..width].iter_mut().enumerate() {
                let square =
                    Square::new((2 * row + row_parity) as u32, (2 * column + column_parity) as u32);
                *bits = square.diagonals().map(bit);
                open[row] |= u32::from(may_hold_queen(puzzle, square)) << column;
            }
        }
        let diagonal_count = by_length.len() as u32;
        Self { row_parity, column_parity, width, diagonal_count, open, diagonals, lines }
    }

    /// This quarter's rows, given the rows of that parity that the light queens take.
    pub fn rows(&self, light_rows: u32) -> u32 {
        self.share(light_rows, self.row_parity)
    }

    /// This quarter's columns, given the columns of that parity that the light queens take.
    pub fn columns(&self, light_columns: u32) -> u32 {
        self.share(light_columns, self.column_parity)
    }

    fn share(&self, light_lines: u32, parity: usize) -> u32 {
        let is_light = self.row_parity == self.column_parity;
        if is_light { light_lines } else { light_lines ^ self.lines.all(parity) }
    }

    /// Roughly how many ways there are to put `queens` queens on as many given rows and columns:
    /// the permutations, thinned by the chance that two queens share a diagonal.
    pub fn typical_group(&self, queens: u32) -> f64 {
        let peace = 1.0 - 4.0 / (3.0 * self.width as f64);
        (0..queens).map(|placed| f64::from(placed + 1) * peace.powi(placed as i32)).product()
    }

    /// [`typical_group`](Self::typical_group), thinned by the squares that the puzzle closes.
    pub fn typical_open_group(&self, queens: u32) -> f64 {
        let open: u32 = self.open.iter().map(|row| row.count_ones()).sum();
        let squares = self.width as u32 * self.lines.count(self.row_parity);
        self.typical_group(queens) * (f64::from(open) / f64::from(squares)).powi(queens as i32)
    }
}

fn longest_first(size: u32, colour: usize) -> Vec<Diagonal> {
    let last = size as i32 - 1;
    let mut offsets: Vec<i32> = (-last..=last).collect();
    offsets.sort_by_key(|offset| offset.abs());
    let has_colour = |line: i32| line.rem_euclid(2) == colour as i32;
    let through = |offset: i32| {
        let sum = has_colour(last + offset).then_some(Diagonal::Sum((last + offset) as u32));
        sum.into_iter().chain(has_colour(offset).then_some(Diagonal::Difference(offset)))
    };
    offsets.into_iter().flat_map(through).collect()
}

/// A fixed queen closes every square that it attacks, which leaves its own as the only one in
/// its row.
fn may_hold_queen(puzzle: &Puzzle, square: Square) -> bool {
    let attacks = |&queen: &Square| {
        let (down, across) = (queen.row.abs_diff(square.row), queen.column.abs_diff(square.column));
        queen != square && (down == 0 || across == 0 || down == across)
    };
    !puzzle.is_blocked(square) && !puzzle.queens().iter().any(attacks)
}
