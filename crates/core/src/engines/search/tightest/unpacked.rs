//! The search for boards too large to pack: any size, in linear memory, with its stack on the heap.
//!
//! It keeps a count of the squares left in each line, and a queen placed or lifted costs O(k).

use super::grid::{Grid, Line};
use super::restarts::{Descent, Failures, Outcome};
use crate::board::{Square, Threats};
use crate::runtime::{Result, Watch, memory};

const NONE: Line = Line::MAX;

pub(super) struct Unpacked<'a> {
    grid: &'a Grid<'a>,
    /// The line of each column of the board, or `NONE` under a fixed queen.
    line_of_column: Vec<Line>,
    /// The line that crosses each line at its queen, or `NONE`.
    queen_at: Vec<Line>,
    /// A line's count of squares is frozen while it has a queen.
    squares_left: Vec<u32>,
    taken: Threats<'a>,
    /// The lines branched on, each with the cursor of its next square. Empty at the root.
    stack: Vec<(Line, u32)>,
}

impl<'a> Unpacked<'a> {
    /// Takes O(k^2) steps on a loose board.
    pub fn new(grid: &'a Grid<'a>, watch: &mut Watch) -> Result<Self> {
        let size = grid.openings.size;
        let mut search = Self {
            grid,
            line_of_column: watch.filled(NONE, size as usize)?,
            queen_at: watch.filled(NONE, grid.lines().len())?,
            squares_left: watch.filled(0, grid.lines().len())?,
            taken: Threats::empty(grid.openings.attacks(), watch)?,
            stack: Vec::new(),
        };
        for (row, &column) in (0..).zip(grid.openings.columns.iter()) {
            search.line_of_column[column as usize] = grid.order() + row;
            let mut cursor = 0;
            while let Some(crossing) = grid.next_crossing(row, &mut cursor, watch)? {
                search.count(row, crossing, 1);
            }
        }
        Ok(search)
    }

    fn count(&mut self, line: Line, crossing: Line, change: i32) {
        for line in [line, crossing] {
            let left = &mut self.squares_left[line as usize];
            *left = left.wrapping_add_signed(change);
        }
    }

    fn is_open(&self, line: Line) -> bool {
        self.queen_at[line as usize] == NONE
    }

    /// Tells whether no queen attacks a square that the puzzle allows, in an open line.
    fn is_free(&self, line: Line, crossing: Line) -> bool {
        self.is_open(crossing) && self.taken.through(self.grid.square(line, crossing)) == 0
    }

    fn place(&mut self, line: Line, crossing: Line, watch: &mut Watch) -> Result<()> {
        self.queen_at[line as usize] = crossing;
        self.queen_at[crossing as usize] = line;
        self.count_attacked(line, crossing, -1, watch)?;
        self.taken.insert(self.grid.square(line, crossing));
        Ok(())
    }

    /// Lifts the queen of `line`, if it has one.
    fn lift(&mut self, line: Line, watch: &mut Watch) -> Result<()> {
        let crossing = self.queen_at[line as usize];
        if crossing != NONE {
            self.taken.remove(self.grid.square(line, crossing));
            self.count_attacked(line, crossing, 1, watch)?;
            self.queen_at[line as usize] = NONE;
            self.queen_at[crossing as usize] = NONE;
        }
        Ok(())
    }

    /// Changes the counts for each square that this queen attacks and no other does.
    fn count_attacked(
        &mut self,
        line: Line,
        crossing: Line,
        change: i32,
        watch: &mut Watch,
    ) -> Result<()> {
        let (grid, queen) = (self.grid, self.grid.square(line, crossing));
        for own in [line, crossing] {
            let mut cursor = 0;
            while let Some(other) = grid.next_crossing(own, &mut cursor, watch)? {
                if self.is_free(own, other) {
                    self.count(own, other, change);
                }
            }
        }
        for (line, &row) in (0..).zip(grid.openings.rows.iter()) {
            watch.tick(2)?;
            if !self.is_open(line) {
                continue;
            }
            for column in grid.openings.attacks().columns_reached(queen, row) {
                if let Some(&other) = self.line_of_column.get(column as usize)
                    && other != NONE
                    && grid.openings.allows(Square::new(row, column))
                    && self.is_free(line, other)
                {
                    self.count(line, other, change);
                }
            }
        }
        Ok(())
    }

    /// The open line to branch on. Those with one square or none come before all others.
    fn tightest(&self, failures: Option<&Failures>, watch: &mut Watch) -> Result<Option<Line>> {
        let mut best: Option<(usize, u32)> = None;
        for line @ (index, left) in self.squares_left.iter().copied().enumerate() {
            watch.tick(1)?;
            let beats = |best: (usize, u32)| match failures {
                Some(failures) if left.min(best.1) > 1 => failures.prefers(line, best),
                _ => left < best.1,
            };
            if self.is_open(index as Line) && best.is_none_or(beats) {
                best = Some(line);
            }
        }
        Ok(best.map(|(line, _)| line as Line))
    }

    /// Moves the newest queen to its next square, backtracking as need be. False at the end.
    fn place_next(&mut self, watch: &mut Watch) -> Result<bool> {
        while let Some((line, mut cursor)) = self.stack.pop() {
            self.lift(line, watch)?;
            while let Some(crossing) = self.grid.next_crossing(line, &mut cursor, watch)? {
                if self.is_free(line, crossing) {
                    self.stack.push((line, cursor));
                    self.place(line, crossing, watch)?;
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

impl Descent for Unpacked<'_> {
    fn advance(
        &mut self,
        budget: u64,
        mut failures: Option<&mut Failures>,
        watch: &mut Watch,
    ) -> Result<Outcome> {
        let (grid, start) = (self.grid, watch.steps());
        while watch.steps() - start < budget {
            let Some(line) = self.tightest(failures.as_deref(), watch)? else {
                let queen_of = |row| grid.square(row, self.queen_at[row as usize]);
                let queens = (0..grid.order()).map(queen_of);
                return Ok(Outcome::Solved(watch.collect(queens.len(), queens)?));
            };
            if self.squares_left[line as usize] > 0 {
                memory::push(&mut self.stack, (line, 0))?;
            } else if let Some(failures) = &mut failures {
                failures.record(line as usize);
            }
            if !self.place_next(watch)? {
                return Ok(Outcome::Impossible);
            }
        }
        Ok(Outcome::Undecided)
    }

    fn restart(&mut self, watch: &mut Watch) -> Result<()> {
        while let Some((line, _)) = self.stack.pop() {
            self.lift(line, watch)?;
        }
        Ok(())
    }
}
