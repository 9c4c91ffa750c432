//! The classic three masks, for open columns that fit in one word as they lie.
//!
//! Plain backtracking spends most of its time on mispredicted branches. This walk goes depth first
//! over batches instead: it extends a batch of boards by one row, in a loop without a branch to
//! guess, and then turns to the batch that came of it. Children are made in order, so the
//! solutions come in order too.

use std::hint::select_unpredictable;

use super::motion::Motion;
use super::walk::{STRETCH, Walk, without_lowest};
use crate::board::Remainder;
use crate::engines::search::Stop;

/// The most boards in a batch. One more place makes a power of two, and spares bounds checks.
const BATCH: usize = PLACES - 1;
const PLACES: usize = 128;

/// Bit b stands for the column b to the right of `first_column`.
pub(super) struct Shifting<M: Motion> {
    motion: M,
    first_column: u32,
    /// The batch at depth d holds boards with d queens. It is refilled only when all the deeper
    /// ones are used up, so a board's ancestors outlast it.
    batches: Vec<BoardBatch<M>>,
    depth: usize,
    work: usize,
}

#[derive(Clone, Copy, Default)]
struct PartialBoard<Memory> {
    // The squares of the next row that the queens attack.
    downward: u64,
    leftward: u64,
    rightward: u64,
    /// The squares of the next row still to try. A board that never had any is not kept.
    untried: u64,
    /// The place of this board, less its last queen, in the batch above.
    parent: usize,
    memory: Memory,
}

struct BoardBatch<M: Motion> {
    boards: [PartialBoard<M::Memory>; PLACES],
    /// `boards[next..length]` have squares left to try.
    next: usize,
    length: usize,
    /// The squares of this depth's row that the puzzle leaves open.
    allowed: u64,
    /// These columns have no open square in that row or below, so they must be taken by now.
    overdue: u64,
    /// How far that row lies below the previous open one.
    gap: u32,
}

impl<M: Motion> Shifting<M> {
    /// Returns `None` if there are no open rows, or if they or the columns lie too far apart.
    pub fn boxed(motion: M, remainder: &Remainder, first_column: u32) -> Option<Box<dyn Walk>> {
        let Remainder { rows, columns, .. } = remainder;
        if rows.last()? - rows[0] >= u64::BITS || columns.last()? - first_column >= u64::BITS {
            return None;
        }
        let batch = |depth: usize| BoardBatch::<M> {
            boards: [PartialBoard::default(); PLACES],
            next: 0,
            length: 0,
            allowed: remainder.open_from(depth, first_column),
            overdue: 0,
            gap: rows[depth] - rows[depth.saturating_sub(1)],
        };
        let mut batches: Vec<_> = (0..rows.len()).map(batch).collect();
        let mut overdue = columns.iter().map(|column| 1 << (column - first_column)).sum::<u64>();
        for batch in batches.iter_mut().rev() {
            overdue &= !batch.allowed;
            batch.overdue = overdue;
        }
        batches[0].boards[0].untried = batches[0].allowed;
        batches[0].length = usize::from(batches[0].allowed != 0);
        Some(Box::new(Self { motion, first_column, batches, depth: 0, work: 0 }))
    }

    /// Calls `visit` with the depth and column of each queen of a board in the current batch.
    fn for_each_queen(&self, place: usize, mut visit: impl FnMut(usize, u32)) {
        let mut board = &self.batches[self.depth].boards[place];
        for (depth, batch) in self.batches[..self.depth].iter().enumerate().rev() {
            let parent = &batch.boards[board.parent % PLACES];
            visit(depth, self.first_column + (board.downward ^ parent.downward).trailing_zeros());
            board = parent;
        }
    }
}

impl<M: Motion> BoardBatch<M> {
    /// Replaces the boards of `below` with as many children of these as fit.
    #[inline(always)]
    fn extend(&mut self, below: &mut Self, motion: M, gap: u32) {
        let (mut parent, mut kept, length, allowed) = (self.next, 0, self.length, below.allowed);
        let (mut untried, overdue) = (self.boards[parent].untried, below.overdue);
        while parent < length.min(BATCH) && kept < BATCH {
            let (board, rest) = (&self.boards[parent], without_lowest(untried));
            let queen = untried ^ rest;
            let downward = board.downward | queen;
            let (leftward, rightward) =
                motion.slide(board.leftward | queen, board.rightward | queen, gap);
            let (leaps, memory) = motion.leap(board.memory, queen, gap);
            let open = allowed & !(downward | leftward | rightward | leaps);
            let is_in_time = !M::WATCHES_COLUMNS || overdue & !downward == 0;
            // A dead end is written too, and then written over.
            below.boards[kept] =
                PartialBoard { downward, leftward, rightward, untried: open, parent, memory };
            kept += usize::from((open != 0) & is_in_time);
            untried = select_unpredictable(rest == 0, self.boards[parent + 1].untried, rest);
            parent += usize::from(rest == 0);
        }
        self.boards[parent].untried = untried;
        (self.next, below.next, below.length) = (parent, 0, kept);
    }
}

impl<M: Motion> Walk for Shifting<M> {
    fn run(&mut self) -> Stop {
        loop {
            let (above, deeper) = self.batches.split_at_mut(self.depth + 1);
            let batch = &mut above[self.depth];
            if batch.next == batch.length {
                let Some(shallower) = self.depth.checked_sub(1) else { return Stop::End };
                self.depth = shallower;
                continue;
            }
            let Some(below) = deeper.first_mut() else {
                // In the last row only one column is left, so each board is one solution.
                batch.next += 1;
                return Stop::Solution;
            };
            if self.work >= STRETCH {
                self.work = 0;
                return Stop::Pause;
            }
            let first = batch.next;
            // A shift by a constant is the cheaper instruction.
            match below.gap {
                1 => batch.extend(below, self.motion, 1),
                gap => batch.extend(below, self.motion, gap),
            }
            self.work += batch.next - first + below.length;
            self.depth += 1;
        }
    }

    fn write_solution(&self, remainder: &Remainder, columns: &mut [u32]) {
        let (last, rows) = (&self.batches[self.depth], &remainder.rows);
        let last_queen = last.boards[last.next - 1].untried;
        columns[rows[self.depth] as usize] = self.first_column + last_queen.trailing_zeros();
        self.for_each_queen(last.next - 1, |depth, column| columns[rows[depth] as usize] = column);
    }

    fn standing(&self, _: &Remainder) -> Option<Vec<u32>> {
        let mut columns = vec![0; self.depth];
        self.for_each_queen(self.batches[self.depth].next, |depth, column| columns[depth] = column);
        Some(columns)
    }

    fn abandon(&mut self, queens: usize) {
        let batches = &mut self.batches[queens..=self.depth];
        let current = batches[batches.len() - 1].next;
        let ancestor =
            batches[1..].iter().rfold(current, |place, batch| batch.boards[place].parent);
        // At each depth, the boards before `end` descend from that one or come before it.
        let mut end = ancestor + 1;
        for (below, batch) in batches.iter_mut().enumerate() {
            if below > 0 {
                end = batch.boards[..batch.length].partition_point(|board| board.parent < end);
            }
            batch.next = batch.next.max(end);
        }
    }
}
