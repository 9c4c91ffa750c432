//! Local search on a board with constraints.
//!
//! The queens on the board never attack each other. A move takes an empty row or column and puts
//! a queen on a free square of it, or else on one that evicts a single queen.

use crate::board::{Openings, Square, Threats};
use crate::runtime::{Random, Result, Watch, memory};

const TRIES_PER_ROW: usize = 128;
/// One move in this many for each open row may be a worse one.
const SHAKE_PERIOD: usize = 4;
const NONE: u32 = u32::MAX;

/// A search that can be paused and resumed.
pub(crate) struct LocalSearch<'a> {
    openings: &'a Openings<'a>,
    random: Random,
    /// The column of the queen in each open row, or `NONE`.
    pub column_of: Vec<u32>,
    /// For each column of the board, which of the open rows has its queen, or `NONE`.
    owner_of: Vec<u32>,
    /// This is closed by the puzzle, or attacked by a queen of this search.
    taken: Threats<'a>,
    /// The open rows that have no queen yet are listed by their indices.
    empty_rows: Vec<u32>,
    empty_columns: Vec<u32>,
    /// Moving straight back here would undo the last move.
    just_left: Option<Square>,
}

/// An open row, by its index, and a column.
type Spot = (u32, u32);

impl<'a> LocalSearch<'a> {
    /// Fills the board greedily.
    pub fn new(openings: &'a Openings<'a>, seed: u64, watch: &mut Watch) -> Result<Self> {
        let count = openings.rows.len();
        let mut search = Self {
            openings,
            random: Random::new(seed),
            column_of: watch.filled(NONE, count)?,
            owner_of: watch.filled(NONE, openings.size as usize)?,
            taken: openings.closed.copy(watch)?,
            empty_rows: Vec::new(),
            empty_columns: watch.collect(count, openings.columns.iter().copied())?,
            just_left: None,
        };
        for row in 0..count as u32 {
            if !search.try_row(row, watch)? {
                memory::push(&mut search.empty_rows, row)?;
            }
        }
        Ok(search)
    }

    fn try_row(&mut self, row: u32, watch: &mut Watch) -> Result<bool> {
        let tries = TRIES_PER_ROW.min(2 * self.empty_columns.len());
        for tried in 1..=tries {
            let index = self.random.below(self.empty_columns.len());
            if self.is_free((row, self.empty_columns[index])) {
                let column = self.empty_columns.swap_remove(index);
                self.place((row, column));
                return watch.tick(tried).map(|()| true);
            }
        }
        watch.tick(tries).map(|()| false)
    }

    /// Moves until the board is full, which gives `true`, or until `patience` steps of work
    /// have gone by without a new best.
    pub fn advance(&mut self, patience: u64, watch: &mut Watch) -> Result<bool> {
        let (mut fewest, mut since) = (self.empty_rows.len(), watch.steps());
        while !self.empty_rows.is_empty() && watch.steps() - since < patience {
            self.make_move(watch)?;
            if self.empty_rows.len() < fewest {
                (fewest, since) = (self.empty_rows.len(), watch.steps());
            }
        }
        Ok(self.empty_rows.is_empty())
    }

    fn make_move(&mut self, watch: &mut Watch) -> Result<()> {
        let (empty, columns) = (self.empty_rows.len(), &self.openings.columns);
        let pick = self.random.below(2 * empty);
        let (along_row, index) = (pick.is_multiple_of(2), pick / 2);
        let (row, column) = (self.empty_rows[index], self.empty_columns[index]);

        for other in 0..empty {
            watch.tick(1)?;
            let (i, j) = if along_row { (index, other) } else { (other, index) };
            if self.is_free((self.empty_rows[i], self.empty_columns[j])) {
                let spot = (self.empty_rows.swap_remove(i), self.empty_columns.swap_remove(j));
                self.place(spot);
                return Ok(());
            }
        }

        // Now and then a worse move shakes the board out of a dead end.
        let is_shaken = self.random.below(columns.len() * SHAKE_PERIOD) == 0;
        let evictions_allowed = if is_shaken { 3 } else { 1 };
        watch.tick(16)?;
        for other in self.random.tour(columns.len()) {
            watch.tick(1)?;
            let spot = if along_row { (row, columns[other]) } else { (other as u32, column) };
            let square = self.square(spot);
            if self.openings.allows(square)
                && self.evictions(spot) <= evictions_allowed
                && self.just_left != Some(square)
            {
                return self.force(spot, watch);
            }
        }
        self.just_left = None;
        Ok(())
    }

    fn square(&self, (row, column): Spot) -> Square {
        Square::new(self.openings.rows[row as usize], column)
    }

    /// Tells whether a queen may stand on a spot whose row and column are both empty.
    #[inline(always)]
    fn is_free(&self, spot: Spot) -> bool {
        let square = self.square(spot);
        self.taken.through(square) == 0 && !self.openings.is_blocked(square)
    }

    /// Counts the queens that attack a spot which the puzzle allows.
    fn evictions(&self, spot @ (row, column): Spot) -> u32 {
        u32::from(self.column_of[row as usize] != NONE)
            + u32::from(self.owner_of[column as usize] != NONE)
            + self.taken.through(self.square(spot))
    }

    #[inline(always)]
    fn place(&mut self, spot @ (row, column): Spot) {
        self.column_of[row as usize] = column;
        self.owner_of[column as usize] = row;
        self.taken.insert(self.square(spot));
    }

    /// Places a queen and evicts those that attack it.
    fn force(&mut self, spot @ (row, column): Spot, watch: &mut Watch) -> Result<()> {
        let square = self.square(spot);
        self.evict(row)?;
        self.evict(self.owner_of[column as usize])?;
        // Large boards seldom evict along a diagonal, so a scan serves in place of two tables.
        let (attacks, mut other) = (self.openings.attacks(), 0);
        while self.taken.through(square) != 0 {
            watch.tick(1)?;
            let queen = self.square((other, self.column_of[other as usize]));
            if queen.column != NONE && attacks.between(queen, square) {
                self.evict(other)?;
            }
            other += 1;
        }
        watch.tick(self.empty_rows.len())?;
        self.empty_rows.retain(|&empty| empty != row);
        self.empty_columns.retain(|&empty| empty != column);
        self.place(spot);
        Ok(())
    }

    /// Lifts the queen of `row`, if there is such a row and it has one.
    fn evict(&mut self, row: u32) -> Result<()> {
        let Some(&column) = self.column_of.get(row as usize).filter(|&&column| column != NONE)
        else {
            return Ok(());
        };
        let square = self.square((row, column));
        self.column_of[row as usize] = NONE;
        self.owner_of[column as usize] = NONE;
        self.taken.remove(square);
        self.just_left = Some(square);
        memory::push(&mut self.empty_rows, row)?;
        memory::push(&mut self.empty_columns, column)
    }
}
