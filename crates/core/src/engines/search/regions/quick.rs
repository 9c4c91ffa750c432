//! A short try at plain backtracking, which settles a small or loose board before the deductions
//! would have been set up.

use super::search::RegionSearch;
use crate::board::Puzzle;
use crate::engines::bits::bits;

/// The try seldom succeeds on a larger board.
const MOST_ROWS: usize = 12;
/// These take about as long as three steps of the full search.
const MOST_SQUARES_TRIED: u32 = 600;

/// Up to `wanted` solutions of a puzzle with regions, or `None` if the try ran out.
pub(crate) fn try_quickly(puzzle: &Puzzle, wanted: usize) -> Option<Vec<Vec<u32>>> {
    let (size, regions) = (puzzle.size() as usize, puzzle.regions());
    if size > MOST_ROWS {
        return None;
    }
    let board = RegionSearch::board_of(puzzle);
    let mut ahead = [0; MOST_ROWS + 1];
    for row in (0..size).rev() {
        let labels = &regions[row * size..][..size];
        ahead[row] = labels.iter().fold(ahead[row + 1], |all, region| all | 1 << region);
    }
    let (queens, found, tries_left) = ([0; MOST_ROWS], Vec::new(), MOST_SQUARES_TRIED);
    let mut search = QuickSearch { board, regions, ahead, queens, found, wanted, tries_left };
    let is_exhausted = search.fill(0, 0, 0, ahead[0]).is_some();
    (is_exhausted || search.found.len() == wanted).then_some(search.found)
}

struct QuickSearch<'a> {
    board: Vec<u64>,
    regions: &'a [u32],
    /// For each row, the regions that have a square there or further down.
    ahead: [u64; MOST_ROWS + 1],
    queens: [u32; MOST_ROWS],
    found: Vec<Vec<u32>>,
    wanted: usize,
    tries_left: u32,
}

impl QuickSearch<'_> {
    /// Returns `None` to stop the whole search. `above` is the queen of the row before.
    fn fill(&mut self, row: usize, columns: u64, above: u64, empty_regions: u64) -> Option<()> {
        let size = self.board.len();
        if row == size {
            self.found.push(self.queens[..size].to_vec());
            return (self.found.len() < self.wanted).then_some(());
        }
        for column in bits(self.board[row] & !(columns | above << 1 | above >> 1)) {
            self.tries_left = self.tries_left.checked_sub(1)?;
            let left = empty_regions & !(1 << self.regions[row * size + column]);
            if left != empty_regions && left & !self.ahead[row + 1] == 0 {
                self.queens[row] = column as u32;
                self.fill(row + 1, columns | 1 << column, 1 << column, left)?;
            }
        }
        Some(())
    }
}
