//! Depth-first search over masks of open squares.

use super::STRETCH;
use crate::vocabulary::Remainder;

/// Tracks which squares the queens above leave open. Depth d is the d-th open row, and a queen is
/// a mask with one bit; lower bits lie further left.
pub(super) trait Board {
    /// The number of open rows.
    fn rows(&self) -> usize;

    /// The open squares at depth 0.
    fn first_row(&self) -> u64;

    /// Puts a queen at `depth`, in place of any there or below. Returns the open squares of the
    /// next row, which must exist.
    fn place(&mut self, depth: usize, queen: u64) -> u64;

    /// The board's column for a queen.
    fn column(&self, remainder: &Remainder, queen: u64) -> u32;
}

pub(super) enum Stop {
    Solution,
    Pause,
    End,
}

pub(super) struct Descent<B> {
    board: B,
    depth: usize,
    /// For each row down to `depth`, its squares still to try. Above `depth` the lowest bit is the
    /// queen that stands there.
    untried: [u64; Remainder::MAX_ROWS],
    /// The queen of the last row, after a solution.
    last_queen: u64,
    until_pause: u32,
}

impl<B: Board> Descent<B> {
    pub fn new(board: B) -> Self {
        // With no open row, one stand-in square yields the one solution.
        let first = if board.rows() == 0 { 1 } else { board.first_row() };
        let mut untried = [0; Remainder::MAX_ROWS];
        untried[0] = first;
        Self { board, depth: 0, untried, last_queen: 0, until_pause: STRETCH }
    }

    pub fn run(&mut self) -> Stop {
        let last = self.board.rows().saturating_sub(1);
        let (mut depth, mut until_pause) = (self.depth, self.until_pause);
        let mut open = self.untried[depth];
        let stop = loop {
            if open == 0 {
                if depth == 0 {
                    break Stop::End;
                }
                depth -= 1;
                open = without_lowest(self.untried[depth % 64]);
                continue;
            }
            if depth == last {
                self.last_queen = lowest(open);
                open = without_lowest(open);
                break Stop::Solution;
            }
            if until_pause == 0 {
                until_pause = STRETCH;
                break Stop::Pause;
            }
            until_pause -= 1;
            let below = self.board.place(depth, lowest(open));
            if below == 0 {
                open = without_lowest(open);
            } else {
                self.untried[depth % 64] = open;
                (depth, open) = (depth + 1, below);
            }
        };
        self.untried[depth] = open;
        (self.depth, self.until_pause) = (depth, until_pause);
        stop
    }

    /// Writes the solution just found into the open rows of `columns`.
    pub fn write(&self, remainder: &Remainder, columns: &mut [u32]) {
        let queens = self.untried[..self.depth].iter().chain([&self.last_queen]);
        for (&row, &queen) in remainder.rows.iter().zip(queens) {
            columns[row as usize] = self.board.column(remainder, queen);
        }
    }
}

fn lowest(squares: u64) -> u64 {
    squares & squares.wrapping_neg()
}

fn without_lowest(squares: u64) -> u64 {
    squares & squares.wrapping_sub(1)
}
