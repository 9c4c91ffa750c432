//! Crossing out the squares of a region board that can hold no queen.
//!
//! A board is a word for each row, with a bit for each open square. A queen is the only open
//! square of her row.

use super::pairing::Pairing;
use crate::board::{Square, Symmetry};
use crate::engines::bits::bits;

const MOST_ROWS: usize = 64;

/// The squares that one region has in one row.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub squares: u64,
    pub row: u8,
    pub region: u8,
}

/// The rows or regions that were left with too few squares.
pub(super) enum Shortage {
    Rows(u64),
    Regions(u64),
}

#[derive(Default)]
pub(super) struct Deducer {
    /// The pieces come row by row.
    pub pieces: Vec<Piece>,
    /// The squares of each region, as a board.
    pub shapes: Vec<u64>,
    /// What every solution must have.
    pub symmetry: Symmetry,
    rows_with_columns: Pairing,
    regions_with_rows: Pairing,
    regions_with_columns: Pairing,
}

impl Deducer {
    /// `regions` has the region of each square, row by row.
    pub fn new(size: usize, regions: &[u32]) -> Self {
        let (mut shapes, mut pieces) = (vec![0; size * size], Vec::with_capacity(size * size / 2));
        for (row, labels) in regions.chunks(size.max(1)).enumerate() {
            let mut present = 0_u64;
            for (column, &region) in labels.iter().enumerate() {
                shapes[region as usize * size + row] |= 1 << column;
                present |= 1 << region;
            }
            pieces.extend(bits(present).map(|region| Piece {
                squares: shapes[region * size + row],
                row: row as u8,
                region: region as u8,
            }));
        }
        Self { pieces, shapes, ..Self::default() }
    }

    /// Crosses out squares until no more follow.
    pub fn settle(&mut self, board: &mut [u64]) -> Result<(), Shortage> {
        let size = board.len();
        let (mut rows, mut columns) = ([0; MOST_ROWS], [0; MOST_ROWS]);
        loop {
            self.rows_with_columns.narrow(board).map_err(Shortage::Rows)?;
            let mut crossed_out = keep_clear_of_lines(board);
            rows[..size].fill(0);
            columns[..size].fill(0);
            for piece in &self.pieces {
                let open = board[usize::from(piece.row)] & piece.squares;
                let region = usize::from(piece.region) % MOST_ROWS;
                rows[region] |= u64::from(open != 0) << piece.row;
                columns[region] |= open;
            }
            self.regions_with_rows.narrow(&mut rows[..size]).map_err(Shortage::Regions)?;
            self.regions_with_columns.narrow(&mut columns[..size]).map_err(Shortage::Regions)?;
            for piece in &self.pieces {
                let region = usize::from(piece.region) % MOST_ROWS;
                let kept = columns[region] & (rows[region] >> piece.row & 1).wrapping_neg();
                crossed_out |= cross_out(&mut board[usize::from(piece.row)], piece.squares & !kept);
            }
            for (shape, &rows) in self.shapes.chunks(size.max(1)).zip(&rows) {
                crossed_out |= keep_clear_of_region(board, shape, rows);
            }
            if let Some(&turn) = self.symmetry.turns().get(1) {
                crossed_out |= keep_symmetric(board, turn);
            }
            if crossed_out == 0 {
                return Ok(());
            }
        }
    }
}

/// Returns those of `squares` that were open.
fn cross_out(row: &mut u64, squares: u64) -> u64 {
    let open = *row & squares;
    *row ^= open;
    open
}

/// Crosses out each square that a turn takes to a closed one.
fn keep_symmetric(board: &mut [u64], turn: usize) -> u64 {
    let mut crossed_out = 0;
    for row in 0..board.len() {
        for column in bits(board[row]) {
            let image = Square::new(row as u32, column as u32).image(turn, board.len() as u32);
            let is_closed = !board[image.row as usize] >> image.column & 1;
            crossed_out |= cross_out(&mut board[row], is_closed << column);
        }
    }
    crossed_out
}

/// The squares of a neighbouring row that touch every one of `squares`.
fn touching_all(squares: u64) -> u64 {
    let first = squares & squares.wrapping_neg();
    let last = 1 << (squares | 1).ilog2();
    (first << 1 | first | first >> 1) & (last << 1 | last | last >> 1)
}

/// Crosses out each square that touches all that is left of a row or of a column.
fn keep_clear_of_lines(board: &mut [u64]) -> u64 {
    let (size, mut crossed_out) = (board.len(), 0);
    let mut from_here_down = [0; MOST_ROWS + 2];
    for row in (0..size).rev() {
        from_here_down[row] = from_here_down[row + 1] | board[row];
    }
    let (all, mut far_above, mut above) = (from_here_down[0], 0, 0);
    for row in 0..size {
        let below = board.get(row + 1).copied().unwrap_or(0);
        let nearby = all & !(far_above | from_here_down[row + 2]);
        let touching = touching_all(above) | touching_all(below) | nearby << 1 | nearby >> 1;
        crossed_out |= cross_out(&mut board[row], touching);
        (far_above, above) = (far_above | above, board[row]);
    }
    crossed_out
}

/// Crosses out each square that attacks all that is left of a region, if that lies in two or
/// three neighbouring `rows`. A region within one row is all that is left of that row.
fn keep_clear_of_region(board: &mut [u64], shape: &[u64], rows: u64) -> u64 {
    let first = rows.trailing_zeros() as usize;
    if !(2..8).contains(&(rows >> first)) {
        return 0;
    }
    let mut crossed_out = 0;
    for target in first.saturating_sub(1)..board.len().min(rows.ilog2() as usize + 2) {
        let mut attacking = !shape[target];
        for row in bits(rows & !(1 << target)) {
            let open = board[row] & shape[row];
            let in_line = if open.is_power_of_two() { open } else { 0 };
            attacking &= if row.abs_diff(target) == 1 { touching_all(open) } else { in_line };
        }
        crossed_out |= cross_out(&mut board[target], attacking);
    }
    crossed_out
}
