//! Counting the solutions of an empty board that a turn maps to themselves.
//!
//! Such a solution holds, with each queen, all of that queen's images. So the search places a whole
//! orbit at a time, and is half or a quarter as deep as a plain one.

use crate::runtime::{Cancel, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Half,
    Quarter,
}

/// The lines that some queens take. 32 rows have 63 diagonals each way.
#[derive(Clone, Copy, Default)]
struct Taken {
    rows: u32,
    columns: u32,
    sums: u64,
    /// A queen sets bit `column - row + size - 1`.
    differences: u64,
}

impl Taken {
    fn with(self, other: Self) -> Self {
        Self {
            rows: self.rows | other.rows,
            columns: self.columns | other.columns,
            sums: self.sums | other.sums,
            differences: self.differences | other.differences,
        }
    }
}

/// The search, cut into parts that can be counted in any order and on any thread.
pub(crate) struct SymmetricSearch {
    size: u32,
    /// The rows above the middle. Every orbit but the centre has a queen in one of them.
    upper_rows: u32,
    /// Each square of an upper row has here the lines that its orbit takes.
    orbits: [[Taken; 32]; 16],
    /// For each upper row, these are the columns whose orbit does not attack itself.
    peaceful: [u32; 16],
    parts: Vec<Taken>,
}

impl SymmetricSearch {
    /// A subtree with fewer open upper rows than this takes well under a millisecond.
    const POLLED_ROWS: u32 = 9;

    pub fn new(size: u32, turn: Turn) -> Self {
        assert!((2..=32).contains(&size));
        let last = size - 1;
        let queen = |(row, column): (u32, u32)| Taken {
            rows: 1 << row,
            columns: 1 << column,
            sums: 1 << (row + column),
            differences: 1 << (column + last - row),
        };
        let mut search = Self {
            size,
            upper_rows: (1 << (size / 2)) - 1,
            orbits: Default::default(),
            peaceful: [0; 16],
            parts: Vec::new(),
        };
        for (row, column) in (0..size / 2).flat_map(|row| (0..size).map(move |c| (row, c))) {
            let images = [
                (row, column),
                (last - row, last - column),
                (column, last - row),
                (last - column, row),
            ];
            let images = &images[..if turn == Turn::Half { 2 } else { 4 }];
            let orbit = images.iter().copied().map(queen).fold(Taken::default(), Taken::with);
            let lines = [orbit.rows.into(), orbit.columns.into(), orbit.sums, orbit.differences];
            if lines.iter().all(|lines| lines.count_ones() as usize == images.len()) {
                search.orbits[row as usize][column as usize] = orbit;
                search.peaceful[row as usize] |= 1 << column;
            }
        }
        // Mirror images come in pairs, so the first queen keeps to the left and counts twice.
        search.peaceful[size as usize / 2 - 1] &= search.upper_rows;
        // The middle row of an odd board is its own image, so its queen is on the centre.
        let start = if size % 2 == 1 { queen((size / 2, size / 2)) } else { Taken::default() };
        let mut parts = vec![start];
        // Even a quarter turn leaves an upper row open after this many orbits.
        for _ in 0..size / 8 {
            parts = parts.into_iter().flat_map(|taken| search.extensions(taken)).collect();
        }
        Self { parts, ..search }
    }

    pub fn parts(&self) -> usize {
        self.parts.len()
    }

    pub fn count_part(&self, part: usize, cancel: &Cancel) -> Result<u128> {
        Ok(2 * u128::from(self.count_polling(self.parts[part], cancel)?))
    }

    fn count_polling(&self, taken: Taken, cancel: &Cancel) -> Result<u64> {
        if (self.upper_rows & !taken.rows).count_ones() < Self::POLLED_ROWS {
            return Ok(self.count(taken));
        }
        cancel.poll()?;
        self.extensions(taken).map(|next| self.count_polling(next, cancel)).sum()
    }

    fn count(&self, taken: Taken) -> u64 {
        if self.upper_rows & !taken.rows == 0 {
            return 1;
        }
        self.extensions(taken).map(|next| self.count(next)).sum()
    }

    /// The ways to fill the open row nearest the middle, where queens attack the most.
    ///
    /// What is taken is symmetric, so if one queen of an orbit is safe then all are.
    #[inline]
    fn extensions(&self, taken: Taken) -> impl Iterator<Item = Taken> {
        let row = (self.upper_rows & !taken.rows).ilog2();
        let diagonals = taken.sums >> row | taken.differences >> (self.size - 1 - row);
        let mut open = self.peaceful[row as usize] & !(taken.columns | diagonals as u32);
        let orbits = &self.orbits[row as usize];
        std::iter::from_fn(move || {
            let orbit = orbits.get(open.trailing_zeros() as usize)?;
            open &= open - 1;
            Some(taken.with(*orbit))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::published::published;

    #[test]
    fn the_counts_are_the_published_ones() {
        for (turn, name) in [(Turn::Half, "half-turn"), (Turn::Quarter, "quarter-turn")] {
            for size in 2..=21 {
                let search = SymmetricSearch::new(size, turn);
                let count = |part| search.count_part(part, &Cancel::new()).unwrap();
                let total: u128 = (0..search.parts()).map(count).sum();
                assert_eq!(total, published(name, size), "{name}, N = {size}");
            }
        }
    }

    #[test]
    fn a_large_part_can_be_cancelled() {
        let cancel = Cancel::when(|| true);
        assert!(SymmetricSearch::new(30, Turn::Half).count_part(0, &cancel).is_err());
    }
}
