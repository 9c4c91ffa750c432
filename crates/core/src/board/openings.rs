//! Where further queens may stand, on a board of any size.

use super::{Attacks, LineSet, Puzzle, Square, Threats};
use crate::runtime::{Result, Watch};

/// The open rows and columns of a puzzle, and the squares that are closed to them.
pub(crate) struct Openings<'a> {
    pub size: u32,
    /// The open rows are in rising order.
    pub rows: Vec<u32>,
    /// The open columns are in rising order, and as many as the rows.
    pub columns: Vec<u32>,
    /// This is what the fixed queens attack, with the excluded diagonals where the rules allow.
    pub closed: Threats<'a>,
    /// Some diagonals are excluded, and the rules have no lines that stand for them.
    has_loose_diagonals: bool,
    /// The blocked squares at a bit a square, unless that would dwarf the list of them.
    blocked_map: Option<LineSet>,
    puzzle: &'a Puzzle,
}

impl<'a> Openings<'a> {
    /// Returns `None` if the fixed queens conflict, or on a torus that has no solution.
    pub fn of(puzzle: &'a Puzzle, watch: &mut Watch) -> Result<Option<Self>> {
        let (size, attacks) = (puzzle.size(), puzzle.attacks());
        if attacks.is_unsolvable_torus() {
            return Ok(None);
        }
        let mut taken_rows = LineSet::empty(size, watch)?;
        let mut taken_columns = LineSet::empty(size, watch)?;
        let mut closed = Threats::empty(attacks, watch)?;
        let has_loose_diagonals = !attacks.has_plain_diagonals() && !puzzle.excluded().is_empty();
        for &diagonal in puzzle.excluded().iter().filter(|_| !has_loose_diagonals) {
            watch.tick(1)?;
            closed.close(diagonal);
        }
        for &queen in puzzle.queens() {
            watch.tick(1)?;
            let is_alone = taken_rows.insert(queen.row)
                && taken_columns.insert(queen.column)
                && closed.through(queen) == 0;
            if !is_alone || puzzle.is_blocked(queen) {
                return Ok(None);
            }
            closed.insert(queen);
        }
        let count = size as usize - puzzle.queens().len();
        let rows = watch.collect(count, taken_rows.absent())?;
        let columns = watch.collect(count, taken_columns.absent())?;
        let blocked_map = map_blocked(puzzle, watch)?;
        Ok(Some(Self { size, rows, columns, closed, has_loose_diagonals, blocked_map, puzzle }))
    }

    pub fn attacks(&self) -> Attacks<'a> {
        self.puzzle.attacks()
    }

    /// Whether a queen may stand on a square where an open row and an open column cross.
    #[inline]
    pub fn allows(&self, square: Square) -> bool {
        self.closed.through(square) == 0 && !self.is_blocked(square)
    }

    /// Every square where a further queen may stand, row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let in_row = |&row| self.columns.iter().map(move |&column| Square::new(row, column));
        self.rows.iter().flat_map(in_row).filter(|&square| self.allows(square))
    }

    /// Whether a square is blocked in a way that `closed` does not show.
    #[inline]
    pub fn is_blocked(&self, square: Square) -> bool {
        match &self.blocked_map {
            _ if self.has_loose_diagonals => self.puzzle.is_blocked(square),
            Some(map) => map.contains(square.row * self.size + square.column),
            None => self.puzzle.blocked().binary_search(&square).is_ok(),
        }
    }

    /// The whole board, given the column of each open row.
    pub fn complete(&self, chosen: Vec<u32>, watch: &mut Watch) -> Result<Vec<u32>> {
        if self.puzzle.queens().is_empty() {
            return Ok(chosen);
        }
        let mut fixed = self.puzzle.queens().iter().peekable();
        let mut chosen = chosen.iter().copied();
        let columns = (0..self.size).map_while(|row| {
            let queen = fixed.next_if(|queen| queen.row == row);
            queen.map(|queen| queen.column).or_else(|| chosen.next())
        });
        watch.collect(self.size as usize, columns)
    }
}

fn map_blocked(puzzle: &Puzzle, watch: &mut Watch) -> Result<Option<LineSet>> {
    let (size, blocked) = (puzzle.size(), puzzle.blocked());
    let Some(area) = size.checked_mul(size).filter(|area| (*area as usize / 1024) < blocked.len())
    else {
        return Ok(None);
    };
    let mut map = LineSet::empty(area, watch)?;
    for square in blocked {
        watch.tick(1)?;
        map.insert(square.row * size + square.column);
    }
    Ok(Some(map))
}
