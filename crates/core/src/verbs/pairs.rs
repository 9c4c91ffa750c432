//! Scoring many candidate boards at once.

use crate::runtime::{Control, Error, Result, Watch, control_setters, memory};

/// For each board, the number of pairs of queens that share a column or a diagonal.
///
/// `boards` holds `size` columns for each board, in any integer type. Unlike the attacks of a
/// [`Verdict`](crate::Verdict), a pair counts even if another queen stands between. That is the usual
/// fitness of a genetic algorithm. Fails on a column off the board.
///
/// ```
/// let boards = [1, 3, 0, 2, /* and */ 0, 1, 2, 3];
/// assert_eq!(queenside::attacking_pairs(&boards, 4)?, [0, 6]);
/// # Ok::<(), queenside::Error>(())
/// ```
pub fn attacking_pairs<T: Copy + TryInto<usize>>(boards: &[T], size: u32) -> Result<Vec<u64>> {
    PairCounter::new(boards, size).run()
}

/// [`attacking_pairs`] with options.
#[derive(Debug)]
#[must_use = "nothing happens until `run`"]
pub struct PairCounter<'a, T> {
    boards: &'a [T],
    size: u32,
    control: Control<'a>,
}

impl<'a, T: Copy + TryInto<usize>> PairCounter<'a, T> {
    /// Prepares to score `boards`, which holds `size` columns for each.
    pub fn new(boards: &'a [T], size: u32) -> Self {
        Self { boards, size, control: Control::new() }
    }

    control_setters!();

    /// Counts the pairs of each board, on the calling thread.
    pub fn run(self) -> Result<Vec<u64>> {
        self.control
            .run(|call| score(self.boards, self.size as usize, &mut Watch::start(&call.cancel)?))
    }
}

fn score<T: Copy + TryInto<usize>>(
    boards: &[T],
    size: usize,
    watch: &mut Watch,
) -> Result<Vec<u64>> {
    if boards.is_empty() {
        return Ok(Vec::new());
    }
    if !boards.len().is_multiple_of(size) {
        return Err(Error::invalid(format!(
            "{} columns do not make whole boards of N = {size}",
            boards.len()
        )));
    }
    let mut scores = Vec::new();
    memory::reserve(&mut scores, boards.len() / size)?;
    let mut lines = watch.filled(0_u32, size.saturating_mul(5))?;
    for (number, board) in boards.chunks_exact(size).enumerate() {
        lines.fill(0);
        let (columns, diagonals) = lines.split_at_mut(size);
        let (sums, differences) = diagonals.split_at_mut(2 * size);
        let mut pairs = 0;
        for (first, rows) in (0..).step_by(ROWS_PER_TICK).zip(board.chunks(ROWS_PER_TICK)) {
            watch.tick(rows.len())?;
            for (row, &column) in (first..).zip(rows) {
                let Some(column) = column.try_into().ok().filter(|&column| column < size) else {
                    return Err(off_the_board(number, row, size));
                };
                // Two queens share one line at most, so no pair is counted twice.
                let difference = &mut differences[size + row - column];
                for queens in [&mut columns[column], &mut sums[row + column], difference] {
                    pairs += u64::from(*queens);
                    *queens += 1;
                }
            }
        }
        scores.push(pairs);
    }
    Ok(scores)
}

/// Even a single huge board must notice the token.
const ROWS_PER_TICK: usize = 1 << 12;

#[cold]
fn off_the_board(board: usize, row: usize, size: usize) -> Error {
    Error::invalid(format!(
        "the queen of row {row} of board {board} is off the {size} x {size} board, whose columns \
         count from 0 to {}",
        size - 1
    ))
}
