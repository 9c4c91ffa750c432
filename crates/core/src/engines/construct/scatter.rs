//! A random solution of an empty board, in linear time and 4.5 bytes a row.
//!
//! As in Sosič and Gu's local search, the columns are always a permutation, and a greedy pass
//! leaves only a handful of rows to repair.
//!
//! A seed gives the same solution in every release. Any change to the draws or the moves here
//! breaks that promise.

use crate::board::{Attacks, Square, Threats};
use crate::runtime::{Random, Result, Watch, memory};

const TRIES_PER_ROW: usize = 128;
/// A small board can get stuck, and starts afresh after this many moves a row.
const MOVES_PER_ROW: u64 = 32;

/// The column of each row. The board must have a solution.
pub(crate) fn scatter(attacks: Attacks, seed: u64, watch: &mut Watch) -> Result<Vec<u32>> {
    let (size, mut random) = (attacks.size, Random::new(seed));
    loop {
        let mut board = Permutation {
            columns: shuffled(size, &mut random, watch)?,
            taken: Threats::empty(attacks, watch)?,
            empty_rows: Vec::new(),
        };
        board.fill(watch)?;
        for _ in 0..=MOVES_PER_ROW * u64::from(size) {
            if board.empty_rows.is_empty() {
                return Ok(board.columns);
            }
            watch.tick(board.empty_rows.len())?;
            board.repair(&mut random);
        }
    }
}

fn shuffled(size: u32, random: &mut Random, watch: &mut Watch) -> Result<Vec<u32>> {
    let mut columns = watch.collect(size as usize, 0..size)?;
    for last in 1..columns.len() {
        watch.tick(1)?;
        columns.swap(last, random.below(last + 1));
    }
    Ok(columns)
}

struct Permutation<'a> {
    /// A permutation. The entry of an empty row is a spare column.
    columns: Vec<u32>,
    taken: Threats<'a>,
    empty_rows: Vec<usize>,
}

impl Permutation<'_> {
    /// The square in `row` and in the column that `owner` has.
    fn square(&self, row: usize, owner: usize) -> Square {
        Square::new(row as u32, self.columns[owner])
    }

    #[inline(always)]
    fn fits(&self, row: usize, owner: usize) -> bool {
        self.taken.through(self.square(row, owner)) == 0
    }

    #[inline(always)]
    fn place(&mut self, row: usize, owner: usize) {
        self.taken.insert(self.square(row, owner));
        self.columns.swap(row, owner);
    }

    /// Gives each row the first of the next unused columns that fits. They are in random order
    /// already, and a column that waits a few rows meets diagonals that are still in the cache.
    fn fill(&mut self, watch: &mut Watch) -> Result<()> {
        let size = self.columns.len();
        for row in 0..size {
            watch.tick(1)?;
            let mut owners = row..size.min(row + TRIES_PER_ROW);
            match owners.find(|&owner| self.fits(row, owner)) {
                Some(owner) => self.place(row, owner),
                None => memory::push(&mut self.empty_rows, row)?,
            }
        }
        Ok(())
    }

    /// Puts a spare column in an empty row, or else trades it for the column of a random queen.
    fn repair(&mut self, random: &mut Random) {
        let owner = self.empty_rows[random.below(self.empty_rows.len())];
        if let Some(index) = self.empty_rows.iter().position(|&row| self.fits(row, owner)) {
            let row = self.empty_rows.swap_remove(index);
            return self.place(row, owner);
        }
        // No empty row fits, so a row that does holds a queen.
        let row = random.below(self.columns.len());
        if self.fits(row, owner) {
            self.taken.remove(self.square(row, row));
            self.place(row, owner);
        }
    }
}
