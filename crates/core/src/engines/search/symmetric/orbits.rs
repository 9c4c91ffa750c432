//! The orbit of each square, and which orbits fit beside those already placed.

use crate::board::{Square, Symmetry};

/// The lines that some queens take. 64 rows have 127 diagonals each way.
#[derive(Clone, Copy, Default)]
pub(super) struct Taken {
    rows: u64,
    columns: u64,
    sums: u128,
    differences: u128,
}

impl Taken {
    fn of(Square { row, column }: Square, size: u32) -> Self {
        let (sums, differences) = (1 << (row + column), 1 << (column + size - 1 - row));
        Self { rows: 1 << row, columns: 1 << column, sums, differences }
    }

    fn with(self, other: Self) -> Self {
        Self {
            rows: self.rows | other.rows,
            columns: self.columns | other.columns,
            sums: self.sums | other.sums,
            differences: self.differences | other.differences,
        }
    }
}

pub(super) struct Orbits {
    pub size: u32,
    /// These are the numbers, for [`Square::image`], of the turns that make up an orbit.
    pub turns: &'static [usize],
    /// The rows above the middle. Every orbit but the centre has a queen in one of them.
    upper_rows: u64,
    /// Each square of an upper row has here the lines that its orbit takes.
    lines: Vec<[Taken; 64]>,
    /// For each upper row, these are the columns whose orbit is allowed and does not attack itself.
    pub peaceful: [u64; 32],
    /// What every solution takes.
    pub start: Taken,
}

impl Orbits {
    pub const MAX_SIZE: u32 = 64;

    /// `symmetry` is a half or a quarter turn.
    pub fn new(size: u32, symmetry: Symmetry, allows: impl Fn(Square) -> bool) -> Self {
        assert!((2..=Self::MAX_SIZE).contains(&size));
        let turns = symmetry.turns();
        // The middle row of an odd board is its own image, so its queen is on the centre.
        let centre = (size % 2 == 1).then_some(Square::new(size / 2, size / 2));
        let is_possible = size as usize % turns.len() < 2 && centre.is_none_or(&allows);
        let (mut lines, mut peaceful) = (vec![[Taken::default(); 64]; size as usize / 2], [0; 32]);
        for (row, column) in
            (0..size / 2).flat_map(|row| (0..size).map(move |column| (row, column)))
        {
            let images = turns.iter().map(|&turn| Square::new(row, column).image(turn, size));
            let orbit =
                images.clone().map(|at| Taken::of(at, size)).fold(Taken::default(), Taken::with);
            let taken = [orbit.rows.into(), orbit.columns.into(), orbit.sums, orbit.differences];
            let is_peaceful = taken.iter().all(|lines| lines.count_ones() as usize == turns.len());
            if is_possible && is_peaceful && images.clone().all(&allows) {
                lines[row as usize][column as usize] = orbit;
                peaceful[row as usize] |= 1 << column;
            }
        }
        let start = centre.map_or(Taken::default(), |centre| Taken::of(centre, size));
        Self { size, turns, upper_rows: (1 << (size / 2)) - 1, lines, peaceful, start }
    }

    /// The upper rows that still lack a queen.
    #[inline]
    pub fn open_rows(&self, taken: Taken) -> u64 {
        self.upper_rows & !taken.rows
    }

    /// The columns of an upper row whose orbits fit.
    ///
    /// What is taken is symmetric, so if one queen of an orbit is safe then all are.
    #[inline]
    pub fn open_columns(&self, taken: Taken, row: u32) -> u64 {
        let diagonals =
            taken.sums >> (row % 64) | taken.differences >> ((self.size - 1 - row) % 64);
        self.peaceful[row as usize] & !(taken.columns | diagonals as u64)
    }

    #[inline]
    pub fn place(&self, taken: Taken, row: u32, column: u32) -> Taken {
        taken.with(self.lines[row as usize][column as usize % 64])
    }
}
