//! Where further queens may stand, on a board of any size.

use super::{Diagonal, LineSet, Puzzle, Result, Square, Watch};

/// The open rows and columns of a puzzle, and the diagonals that are closed to them.
pub(crate) struct Openings<'a> {
    pub size: u32,
    /// Rising.
    pub rows: Vec<u32>,
    /// Rising, and as many as the rows.
    pub columns: Vec<u32>,
    /// The sums and the differences, numbered as in [`Square::lines`], that a fixed queen holds
    /// or the puzzle excludes.
    pub closed: [LineSet; 2],
    puzzle: &'a Puzzle,
}

impl<'a> Openings<'a> {
    /// `None` if the fixed queens conflict.
    pub fn of(puzzle: &'a Puzzle, watch: &mut Watch) -> Result<Option<Self>> {
        let size = puzzle.size();
        let mut taken = [LineSet::empty(size, watch)?, LineSet::empty(size, watch)?];
        let mut closed = [LineSet::empty(2 * size, watch)?, LineSet::empty(2 * size, watch)?];
        for &diagonal in puzzle.excluded() {
            watch.tick(1)?;
            match diagonal {
                Diagonal::Sum(sum) => closed[0].insert(sum),
                Diagonal::Difference(by) => closed[1].insert((size - 1).wrapping_add_signed(by)),
            };
        }
        for &queen in puzzle.queens() {
            watch.tick(1)?;
            let [row, column, sum, difference] = queen.lines(size);
            let is_alone = taken[0].insert(row)
                && taken[1].insert(column)
                && closed[0].insert(sum)
                && closed[1].insert(difference);
            if !is_alone || puzzle.blocked().binary_search(&queen).is_ok() {
                return Ok(None);
            }
        }
        let count = size as usize - puzzle.queens().len();
        let rows = watch.collect(count, taken[0].absent())?;
        let columns = watch.collect(count, taken[1].absent())?;
        Ok(Some(Self { size, rows, columns, closed, puzzle }))
    }

    /// Whether a queen may stand on a square where an open row and an open column cross.
    #[inline]
    pub fn allows(&self, square: Square) -> bool {
        let [_, _, sum, difference] = square.lines(self.size);
        !(self.closed[0].contains(sum) | self.closed[1].contains(difference))
            && self.puzzle.blocked().binary_search(&square).is_err()
    }

    /// The whole board, given the column of each open row.
    pub fn complete(&self, chosen: Vec<u32>, watch: &mut Watch) -> Result<Vec<u32>> {
        if self.puzzle.queens().is_empty() {
            return Ok(chosen);
        }
        let mut fixed = self.puzzle.queens().iter().peekable();
        let mut chosen = chosen.into_iter();
        let columns = (0..self.size).map_while(|row| {
            let queen = fixed.next_if(|queen| queen.row == row);
            queen.map(|queen| queen.column).or_else(|| chosen.next())
        });
        watch.collect(self.size as usize, columns)
    }
}
