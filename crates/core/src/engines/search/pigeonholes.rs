//! The squares that pigeonholes rule out, as where some rows are confined to as many columns.
//!
//! A solution matches each row with a column, and each row and each column with a diagonal of either
//! direction. A queen can move to another line only if its holder moves on too, and so on, until one
//! takes a vacant line or the line that the first has left (Régin, 1994).

use crate::board::{Attacks, Square, queens_of};
use crate::runtime::{Result, Watch};

/// Indices into [`Attacks::lines`]: the line that a queen keeps, and the one that she changes.
const MATCHINGS: [(usize, usize); 5] = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3)];

/// Takes out of a puzzle's `open` squares those that one of the matchings cannot use, and returns
/// them. `solution` is any that the puzzle has. This takes N³ / 64 steps.
pub(crate) fn take_unmatched(
    open: &mut Vec<Square>,
    attacks: Attacks,
    solution: &[u32],
    watch: &mut Watch,
) -> Result<Vec<Square>> {
    // Queens go by their rows, and the number after the last stands for all the vacant lines.
    let (vacant, mut unmatched) = (solution.len(), Vec::new());
    let mut holders = vec![[vacant; 4]; 2 * vacant];
    for queen in queens_of(solution) {
        for (direction, line) in attacks.lines(queen).into_iter().enumerate() {
            holders[line as usize][direction] = queen.row as usize;
        }
    }
    let holder = |at, direction: usize| holders[attacks.lines(at)[direction] as usize][direction];
    let words = vacant / 64 + 1;
    for (kept, changed) in MATCHINGS {
        // For each queen, a bit for each that she can push on, at first directly and then in a chain.
        let mut pushes = vec![vec![0_u64; words]; vacant];
        pushes.push(vec![u64::MAX; words]);
        for &square in &*open {
            let pushed = holder(square, changed);
            pushes[holder(square, kept)][pushed / 64] |= 1 << (pushed % 64);
        }
        let has = |set: &[u64], queen: usize| set[queen / 64] >> (queen % 64) & 1 == 1;
        for middle in 0..=vacant {
            watch.tick(vacant * words)?;
            let further = pushes[middle].clone();
            for set in pushes.iter_mut().filter(|set| has(set, middle)) {
                set.iter_mut().zip(&further).for_each(|(word, more)| *word |= more);
            }
        }
        let is_stuck = |at: &mut Square| !has(&pushes[holder(*at, changed)], holder(*at, kept));
        unmatched.extend(open.extract_if(.., is_stuck));
    }
    Ok(unmatched)
}
