//! Solutions of a torus whose queens lie on one straight line.
//!
//! With a queen in column `slope * row + offset` modulo N, no two share a column or a diagonal if
//! the slope and its two neighbours have no factor in common with N. Slope 2 does for every torus
//! that has a solution at all (Pólya, 1918).

use crate::board::{Puzzle, Square};
use crate::runtime::{Random, Result, Watch, are_coprime};

#[derive(Clone, Copy)]
pub(crate) struct StraightLine {
    size: u64,
    slope: u64,
    offset: u64,
}

impl StraightLine {
    /// Looks for a line that solves a puzzle, on a torus that has solutions. Each slope is tried
    /// once, so that a line is sure to be found only if no square is blocked.
    pub fn solving(puzzle: &Puzzle, seed: Option<u64>, watch: &mut Watch) -> Result<Option<Self>> {
        let size = u64::from(puzzle.size().max(1));
        let mut random = seed.map(Random::new);
        let mut draw = |plain| random.as_mut().map_or(plain, |r| r.below(size as usize) as u64);
        let (first_slope, first_offset) = (draw(2), draw(0));
        for tried in 0..size {
            let slope = (first_slope + tried) % size;
            let offset = match puzzle.queens().first() {
                Some(queen) => u64::from(queen.column) + (size - slope) * u64::from(queen.row),
                None => first_offset + tried,
            };
            let line = Self { size, slope, offset: offset % size };
            if line.solves(puzzle, watch)? {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    pub fn column(self, row: u32) -> u32 {
        ((self.slope * u64::from(row) + self.offset) % self.size) as u32
    }

    fn solves(self, puzzle: &Puzzle, watch: &mut Watch) -> Result<bool> {
        let Self { size, slope, .. } = self;
        let is_unit =
            |step| are_coprime(((slope + size - 1 + step) % size) as usize, size as usize);
        if !super::formula::meets_squares(puzzle, |row| self.column(row), watch)?
            || !(0..3).all(is_unit)
        {
            return Ok(false);
        }
        for row in if puzzle.excluded().is_empty() { 0..0 } else { 0..puzzle.size() } {
            watch.tick(1)?;
            if puzzle.is_blocked(Square::new(row, self.column(row))) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
