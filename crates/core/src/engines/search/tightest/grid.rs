//! The open lines of a puzzle, and the squares that each has.

use crate::board::{Openings, Square};
use crate::runtime::{Result, Watch, memory};

/// A line with at most this many squares is short, and has them listed. Longer ones are scanned
/// each time, which keeps memory linear on a loose board.
pub(super) const SHORT: usize = 63;

/// One of the k open rows, numbered from 0, or of the k open columns, numbered from k.
pub(super) type Line = u32;

pub(crate) struct Grid<'a> {
    pub openings: &'a Openings<'a>,
    /// For each short line, the lines that cross it on a square where a queen may stand.
    lists: Vec<Option<(usize, u8)>>,
    crossings: Vec<Line>,
    /// The short lines, shortest first.
    pub short_lines: Vec<Line>,
}

impl<'a> Grid<'a> {
    pub fn new(openings: &'a Openings<'a>, watch: &mut Watch) -> Result<Self> {
        let lists = watch.filled(None, 2 * openings.rows.len())?;
        let mut grid = Self { openings, lists, crossings: Vec::new(), short_lines: Vec::new() };
        let mut by_length = [const { Vec::new() }; SHORT + 1];
        for line in grid.lines() {
            let (start, mut cursor) = (grid.crossings.len(), 0);
            while grid.crossings.len() - start <= SHORT
                && let Some(crossing) = grid.next_crossing(line, &mut cursor, watch)?
            {
                memory::push(&mut grid.crossings, crossing)?;
            }
            let length = grid.crossings.len() - start;
            if length <= SHORT {
                grid.lists[line as usize] = Some((start, length as u8));
                memory::push(&mut by_length[length], line)?;
            } else {
                grid.crossings.truncate(start);
            }
        }
        let short_count = by_length.iter().map(Vec::len).sum();
        grid.short_lines = watch.collect(short_count, by_length.into_iter().flatten())?;
        Ok(grid)
    }

    /// k, the number of open rows.
    pub fn order(&self) -> u32 {
        self.openings.rows.len() as u32
    }

    pub fn lines(&self) -> std::ops::Range<Line> {
        0..2 * self.order()
    }

    pub fn is_row(&self, line: Line) -> bool {
        line < self.order()
    }

    /// Where a row and a column cross, whichever comes first.
    #[inline]
    pub fn square(&self, line: Line, crossing: Line) -> Square {
        let (row, column) = (line.min(crossing), line.max(crossing) - self.order());
        Square::new(self.openings.rows[row as usize], self.openings.columns[column as usize])
    }

    /// The crossings of a line, if it is short.
    #[inline]
    pub fn listed(&self, line: Line) -> Option<&[Line]> {
        let (start, length) = self.lists[line as usize]?;
        Some(&self.crossings[start..][..length.into()])
    }

    /// The next line to cross `line` on a square where a queen may stand. `cursor` starts at 0.
    #[inline]
    pub fn next_crossing(
        &self,
        line: Line,
        cursor: &mut u32,
        watch: &mut Watch,
    ) -> Result<Option<Line>> {
        if let Some(crossings) = self.listed(line) {
            watch.tick(1)?;
            *cursor += 1;
            return Ok(crossings.get(*cursor as usize - 1).copied());
        }
        let first = if self.is_row(line) { self.order() } else { 0 };
        while *cursor < self.order() {
            watch.tick(1)?;
            let crossing = first + *cursor;
            *cursor += 1;
            if self.openings.allows(self.square(line, crossing)) {
                return Ok(Some(crossing));
            }
        }
        Ok(None)
    }
}
