//! Listing the symmetric solutions of a classical puzzle.
//!
//! The walk always fills the top open row, from the left. Two solutions first differ in such a row,
//! so they come in lexicographic order.

use super::orbits::{Orbits, Taken};
use crate::board::{Puzzle, Square, Symmetry};
use crate::runtime::{Cancel, Result};

/// The steps between two polls, which take a fraction of a millisecond.
const STEPS_PER_POLL: u32 = 1 << 14;

/// A search that can pause and go on.
pub(crate) struct SymmetricWalk {
    orbits: Orbits,
    levels: Vec<Level>,
    steps: u32,
}

/// One open row on the way down.
struct Level {
    /// The lines of the orbits above.
    taken: Taken,
    /// The latest square tried in this row.
    queen: Square,
    untried: u64,
}

impl SymmetricWalk {
    /// `symmetry` is a half or a quarter turn.
    pub fn new(puzzle: &Puzzle, symmetry: Symmetry) -> Self {
        let allows = |square: Square| {
            let excludes =
                |queen: &Square| (queen.row == square.row) != (queen.column == square.column);
            !puzzle.is_blocked(square) && !puzzle.queens().iter().any(excludes)
        };
        let orbits = Orbits::new(puzzle.size(), symmetry, allows);
        Self { levels: vec![Level::new(&orbits, orbits.start)], orbits, steps: 0 }
    }

    /// Writes the next solution into `columns`, or returns false if there is none.
    pub fn advance(&mut self, columns: &mut [u32], cancel: &Cancel) -> Result<bool> {
        while let Some(level) = self.levels.last_mut() {
            self.steps = (self.steps + 1) % STEPS_PER_POLL;
            if self.steps == 0 {
                cancel.poll()?;
            }
            if level.untried == 0 {
                self.levels.pop();
                continue;
            }
            level.queen.column = level.untried.trailing_zeros();
            level.untried &= level.untried - 1;
            let taken = self.orbits.place(level.taken, level.queen.row, level.queen.column);
            if self.orbits.open_rows(taken) == 0 {
                self.write_solution(columns);
                return Ok(true);
            }
            self.levels.push(Level::new(&self.orbits, taken));
        }
        Ok(false)
    }

    fn write_solution(&self, columns: &mut [u32]) {
        let size = self.orbits.size;
        // This is the centre of an odd board. On an even one, some orbit writes over it.
        columns[size as usize / 2] = size / 2;
        for level in &self.levels {
            for queen in self.orbits.turns.iter().map(|&turn| level.queen.image(turn, size)) {
                columns[queen.row as usize] = queen.column;
            }
        }
    }
}

impl Level {
    fn new(orbits: &Orbits, taken: Taken) -> Self {
        let row = orbits.open_rows(taken).trailing_zeros();
        Self { taken, queen: Square::new(row, 0), untried: orbits.open_columns(taken, row) }
    }
}
