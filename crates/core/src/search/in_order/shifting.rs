//! The classic three masks, for open columns that fit in one word as they lie.

use super::descent::Board;
use crate::vocabulary::Remainder;

/// Bit b stands for the column b to the right of the first open one. From one row to the next, the
/// attacks along diagonals shift sideways.
pub(super) struct Shifting {
    rows: usize,
    first_column: u32,
    levels: [Level; Remainder::MAX_ROWS],
}

#[derive(Clone, Copy, Default)]
struct Level {
    /// The squares that the puzzle leaves open.
    allowed: u64,
    /// How far below the previous open row this one lies.
    gap: u32,
    // The squares that the queens above attack.
    downward: u64,
    leftward: u64,
    rightward: u64,
}

impl Shifting {
    /// `None` if the open rows or columns lie too far apart.
    pub fn new(remainder: &Remainder) -> Option<Self> {
        let Remainder { rows, columns, open } = remainder;
        let (first_row, first_column) = (*rows.first()?, *columns.first()?);
        if rows.last()? - first_row >= u64::BITS || columns.last()? - first_column >= u64::BITS {
            return None;
        }
        let mut levels = [Level::default(); Remainder::MAX_ROWS];
        for (depth, level) in levels.iter_mut().enumerate().take(rows.len()) {
            let bit = |(j, column)| (open[depth] >> j & 1) << (column - first_column);
            level.allowed = columns.iter().enumerate().map(bit).sum();
            level.gap = rows[depth] - rows[depth.saturating_sub(1)];
        }
        Some(Self { rows: rows.len(), first_column, levels })
    }
}

impl Board for Shifting {
    fn rows(&self) -> usize {
        self.rows
    }

    fn first_row(&self) -> u64 {
        self.levels[0].allowed
    }

    #[inline]
    fn place(&mut self, depth: usize, queen: u64) -> u64 {
        let above = self.levels[depth % 64];
        let next = &mut self.levels[(depth + 1) % 64];
        next.downward = above.downward | queen;
        next.leftward = (above.leftward | queen) >> next.gap;
        next.rightward = (above.rightward | queen) << next.gap;
        next.allowed & !(next.downward | next.leftward | next.rightward)
    }

    fn column(&self, _: &Remainder, queen: u64) -> u32 {
        self.first_column + queen.trailing_zeros()
    }
}
