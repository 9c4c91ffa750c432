//! Guessing, where deduction has come to an end.

use super::deduce::{Deducer, Shortage};
use crate::board::{Puzzle, Symmetry};
use crate::engines::bits::bits;
use crate::engines::search::Stop;
use crate::runtime::{Random, Result, Watch};

/// Meets every solution once, in no useful order but the same on every machine.
pub(crate) struct RegionSearch {
    size: usize,
    deducer: Deducer,
    /// The boards still to be searched lie end to end, with the next one last.
    waiting: Vec<u64>,
    /// This is counted apart, since a board without rows takes no room.
    waiting_count: usize,
    /// The board of the latest step.
    board: Vec<u64>,
    /// How often each row, and then each region, has run short. The search is drawn to those.
    failures: Vec<u64>,
    /// This picks the square to try in a line. Without it, the first is tried.
    random: Option<Random>,
}

/// Each line starts as if it had failed once.
const ONE_FAILURE: u64 = 64;

impl RegionSearch {
    /// A search with no board yet. `regions` has the region of each square, row by row.
    pub fn new(size: usize, regions: &[u32]) -> Self {
        Self {
            size,
            deducer: Deducer::new(size, regions),
            waiting: Vec::with_capacity(size * (size + 1)),
            waiting_count: 0,
            board: vec![0; size],
            failures: vec![ONE_FAILURE; 2 * size],
            random: None,
        }
    }

    /// A search of a whole puzzle, which must have regions.
    pub fn of(puzzle: &Puzzle) -> Self {
        let mut search = Self::new(puzzle.size() as usize, puzzle.regions());
        search.start(&Self::board_of(puzzle));
        search
    }

    /// Makes the guesses random.
    pub fn seed(self, seed: Option<u64>) -> Self {
        Self { random: seed.map(Random::new), ..self }
    }

    /// Keeps to the solutions that this turn leaves unchanged.
    pub fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.deducer.symmetry = symmetry;
        self
    }

    /// The squares of each row that are neither blocked nor beside a fixed queen in that row.
    pub fn board_of(puzzle: &Puzzle) -> Vec<u64> {
        let size = puzzle.size();
        let mut board: Vec<u64> = (0..size).map(|_| u64::MAX >> (u64::BITS - size)).collect();
        for queen in puzzle.queens() {
            board[queen.row as usize] &= 1 << queen.column;
        }
        if puzzle.has_blocks() {
            for square in puzzle.squares().filter(|&square| puzzle.is_blocked(square)) {
                board[square.row as usize] &= !(1 << square.column);
            }
        }
        board
    }

    /// Drops what was left to do, and turns to a board that has a word of open squares a row.
    pub fn start(&mut self, board: &[u64]) {
        board.clone_into(&mut self.waiting);
        self.waiting_count = 1;
    }

    /// Crosses out all that follows on some other board. Returns false if it plainly has no solution.
    pub fn settle(&mut self, board: &mut [u64]) -> bool {
        self.deducer.settle(board).is_ok()
    }

    /// The column of each row in the next solution, if there is one.
    pub fn next(&mut self, watch: &mut Watch) -> Result<Option<Vec<u32>>> {
        loop {
            watch.tick(self.size * self.size)?;
            match self.step() {
                Stop::Solution => return Ok(Some(self.columns().collect())),
                Stop::Pause => {}
                Stop::End => return Ok(None),
            }
        }
    }

    /// The solution that the latest step met.
    pub fn columns(&self) -> impl Iterator<Item = u32> {
        self.board.iter().map(|queen| queen.trailing_zeros())
    }

    /// Takes the next board, and solves it, refutes it or splits it in two.
    pub fn step(&mut self) -> Stop {
        let Some(others) = self.waiting_count.checked_sub(1) else { return Stop::End };
        self.board.copy_from_slice(&self.waiting[others * self.size..]);
        self.waiting.truncate(others * self.size);
        self.waiting_count = others;
        if let Err(shortage) = self.deducer.settle(&mut self.board) {
            let (first, lines) = match shortage {
                Shortage::Rows(rows) => (0, rows),
                Shortage::Regions(regions) => (self.size, regions),
            };
            let share = ONE_FAILURE / u64::from(lines.count_ones());
            bits(lines).for_each(|line| self.failures[first + line] += share);
            return Stop::Pause;
        }
        let Some((row, square)) = self.guess() else { return Stop::Solution };
        for rest in [self.board[row] ^ square, square] {
            self.board[row] = rest;
            self.waiting.extend_from_slice(&self.board);
        }
        self.waiting_count += 2;
        Stop::Pause
    }

    /// A square of the row or region with the fewest squares for its failures, if any has several.
    fn guess(&mut self) -> Option<(usize, u64)> {
        let size = self.size;
        let mut counts = [0; 2 * u64::BITS as usize];
        for piece in &self.deducer.pieces {
            let open = u64::from((self.board[usize::from(piece.row)] & piece.squares).count_ones());
            counts[usize::from(piece.row)] += open;
            counts[size + usize::from(piece.region)] += open;
        }
        let line = (0..2 * size).filter(|&line| counts[line] > 1).min_by(|&one, &other| {
            (counts[one] * self.failures[other]).cmp(&(counts[other] * self.failures[one]))
        })?;
        let open_in = |row: usize| match line.checked_sub(size) {
            Some(region) => self.board[row] & self.deducer.shapes[region * size + row],
            None if row == line => self.board[row],
            None => 0,
        };
        let skipped = self.random.as_mut().map_or(0, |random| random.below(counts[line] as usize));
        (0..size).flat_map(|row| bits(open_in(row)).map(move |at| (row, 1 << at))).nth(skipped)
    }
}
