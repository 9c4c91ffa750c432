//! Which queens attack each other, in time linear in their number.

use std::collections::HashMap;
use std::ops::ControlFlow;

use super::{LineSet, Result, Square, Watch, memory};

/// Calls `visit(earlier, later)` for each two queens that share a line with no queen between
/// them, in the order of `later`. The `queens` come row by row.
///
/// A first pass notes, at a bit a line, where queens may meet. Only those lines then need to
/// remember a queen, so a board with few attacks takes little memory.
pub(crate) fn for_each_attack(
    size: u32,
    queens: impl ExactSizeIterator<Item = Square> + Clone,
    watch: &mut Watch,
    mut visit: impl FnMut(Square, Square) -> Result<ControlFlow<()>>,
) -> Result<()> {
    // With few queens on a huge board, lines share bits; the second pass tells them apart.
    let spread = u32::try_from(queens.len().saturating_mul(64)).unwrap_or(u32::MAX);
    let mask = spread.min(2 * size).next_power_of_two() - 1;
    let bound = (2 * size).min(mask + 1);

    let mut crowded = [None, None, None, None];
    let mut crowded_count = 0;
    for (direction, crowded) in crowded.iter_mut().enumerate() {
        let mut seen = LineSet::empty(bound, watch)?;
        for queen in queens.clone() {
            watch.tick(1)?;
            let bit = queen.lines(size)[direction] & mask;
            if !seen.insert(bit) {
                let crowded = match crowded {
                    Some(crowded) => crowded,
                    None => crowded.insert(LineSet::empty(bound, watch)?),
                };
                crowded_count += usize::from(crowded.insert(bit));
            }
        }
    }
    if crowded_count == 0 {
        return Ok(());
    }

    let mut holders = HashMap::new();
    let too_large = |_| memory::exhausted(crowded_count.saturating_mul(32));
    holders.try_reserve(crowded_count).map_err(too_large)?;
    for queen in queens {
        watch.tick(4)?;
        for ((direction, line), crowded) in (0u8..).zip(queen.lines(size)).zip(&crowded) {
            if crowded.as_ref().is_some_and(|crowded| crowded.contains(line & mask)) {
                holders.try_reserve(1).map_err(too_large)?;
                if let Some(earlier) = holders.insert((direction, line), queen)
                    && visit(earlier, queen)?.is_break()
                {
                    return Ok(());
                }
            }
        }
    }
    Ok(())
}

/// The first pair that [`for_each_attack`] would visit.
pub(crate) fn first_attack(
    size: u32,
    queens: impl ExactSizeIterator<Item = Square> + Clone,
    watch: &mut Watch,
) -> Result<Option<(Square, Square)>> {
    let mut first = None;
    for_each_attack(size, queens, watch, |earlier, later| {
        first = Some((earlier, later));
        Ok(ControlFlow::Break(()))
    })?;
    Ok(first)
}
