//! An unbiased estimate of the number of solutions, by annealed importance sampling (Neal, 2001).
//!
//! A chain is a random permutation that swaps the columns of two rows again and again. A swap that
//! adds k attacking pairs is taken with probability q^k, and the *tolerance* q falls slowly from 1
//! to 0. Each fall from q to q' multiplies the chain's weight by (q'/q) to the power of its attacks,
//! so a chain that ends as no solution weighs nothing. However fast q falls, the mean weight is the
//! share of all permutations that are solutions. A slow fall makes the weights alike.
//!
//! Only sums, products and quotients steer a chain, so a seed takes the same steps on every machine.

use crate::runtime::{Random, Result, Watch};

/// Smaller boards have no solution for a chain to reach, or no two rows to swap.
pub(crate) const MIN_SIZE: u32 = 4;

/// A chain tries this many swaps for each square of the board. The variance of a weight's logarithm
/// is then much the same for every N.
const SWAPS_PER_SQUARE: u64 = 128;

/// A run is as many chains as make up this many swaps, which take about a millisecond.
const SWAPS_PER_RUN: u64 = 1 << 18;

/// A larger number spends more of a chain's swaps at a low tolerance, where few are taken.
const BEND: f64 = 3.0;

/// A swap that adds this many attacks or more is never taken. It needs 16 queens on one diagonal,
/// which is too rare to show in any estimate.
const MOST_ADDED: usize = 64;

/// The natural logarithm of one run's estimate.
pub(crate) fn run(size: u32, random: &mut Random, watch: &mut Watch) -> Result<f64> {
    let sweeps = SWAPS_PER_SQUARE * u64::from(size);
    let chains = SWAPS_PER_RUN.div_ceil(sweeps * u64::from(size));
    let weights =
        (0..chains).map(|_| Chain::new(size as usize, random).cool(sweeps, random, watch));
    let permutations: f64 = (2..=size).map(|factor| f64::from(factor).ln()).sum();
    Ok(permutations + log_mean(&weights.collect::<Result<Vec<f64>>>()?))
}

/// The logarithm of the mean of numbers that are given as logarithms.
pub(crate) fn log_mean(logarithms: &[f64]) -> f64 {
    let most = logarithms.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    if most == f64::NEG_INFINITY {
        return most;
    }
    let sum: f64 = logarithms.iter().map(|logarithm| (logarithm - most).exp()).sum();
    most + (sum / logarithms.len() as f64).ln()
}

struct Chain {
    columns: Vec<u32>,
    /// The queens on each diagonal: N + row - column, and then 2N + row + column.
    queens: Vec<i32>,
    attacks: i32,
}

impl Chain {
    fn new(size: usize, random: &mut Random) -> Self {
        let mut columns: Vec<u32> = (0..size as u32).collect();
        (1..size).for_each(|row| columns.swap(row, random.below(row + 1)));
        let (mut queens, mut attacks) = (vec![0; 4 * size], 0);
        for (row, &column) in columns.iter().enumerate() {
            for diagonal in diagonals(size, row, column) {
                attacks += queens[diagonal];
                queens[diagonal] += 1;
            }
        }
        Self { columns, queens, attacks }
    }

    /// Returns the logarithm of the weight.
    fn cool(mut self, sweeps: u64, random: &mut Random, watch: &mut Watch) -> Result<f64> {
        // The tolerance falls this seldom, to spread the cost of its logarithm and its powers.
        let sweeps_per_fall = 128_u64.div_ceil(self.columns.len() as u64);
        let falls = sweeps / sweeps_per_fall;
        let (mut weight, mut tolerance) = (0.0, 1.0);
        for fall in 1..falls {
            let gone = fall as f64 / falls as f64;
            let root = (1.0 - gone) / (1.0 + BEND * gone);
            weight += f64::from(self.attacks) * (root * root / tolerance).ln();
            tolerance = root * root;
            let odds = odds(tolerance);
            for _ in 0..sweeps_per_fall {
                watch.tick(self.columns.len())?;
                self.sweep(&odds, random);
            }
        }
        Ok(if self.attacks == 0 { weight } else { f64::NEG_INFINITY })
    }

    /// Tries to swap each row in turn with a random other one.
    fn sweep(&mut self, odds: &[u64; MOST_ADDED + 1], random: &mut Random) {
        let (size, columns, queens) =
            (self.columns.len(), &mut self.columns[..], &mut self.queens[..]);
        for row in 0..size {
            let draw = random.next();
            let other = (((draw >> 32) * (size as u64 - 1)) >> 32) as usize;
            let other = other + usize::from(other >= row);
            let (own, theirs) = (columns[row], columns[other]);
            let left = [diagonals(size, row, own), diagonals(size, other, theirs)];
            let entered = [diagonals(size, row, theirs), diagonals(size, other, own)];
            let on =
                |[[a, b], [c, d]]: [[usize; 2]; 2]| queens[a] + queens[b] + queens[c] + queens[d];
            // Two queens that attack each other still do after the swap, on a diagonal that is new.
            let is_mutual = row.abs_diff(other) == own.abs_diff(theirs) as usize;
            let added = on(entered) - (on(left) - 4) + 2 * i32::from(is_mutual);
            if draw % (1 << 32) < odds[added.clamp(0, MOST_ADDED as i32) as usize] {
                left.as_flattened().iter().for_each(|&diagonal| queens[diagonal] -= 1);
                entered.as_flattened().iter().for_each(|&diagonal| queens[diagonal] += 1);
                (columns[row], columns[other]) = (theirs, own);
                self.attacks += added;
            }
        }
    }
}

#[inline(always)]
fn diagonals(size: usize, row: usize, column: u32) -> [usize; 2] {
    [size + row - column as usize, 2 * size + row + column as usize]
}

/// For each number of added attacks, the chance in 2^32 that the swap is taken.
fn odds(tolerance: f64) -> [u64; MOST_ADDED + 1] {
    let (mut odds, mut chance) = ([0; MOST_ADDED + 1], (1_u64 << 32) as f64);
    for odds in &mut odds[..MOST_ADDED] {
        if chance < 1.0 {
            break;
        }
        *odds = chance as u64;
        chance *= tolerance;
    }
    odds
}
