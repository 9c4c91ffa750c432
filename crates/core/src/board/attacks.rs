//! Which queens attack each other, in time linear in their number.

use std::collections::HashMap;
use std::ops::ControlFlow;

use super::{LineSet, Square};
use crate::runtime::{Result, Watch, memory};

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
    let mut directions = Vec::new();
    for direction in 0..4 {
        directions.extend(Crowded::find(size, direction, queens.clone(), watch)?);
    }
    if directions.is_empty() {
        return Ok(());
    }
    for queen in queens {
        watch.tick(directions.len())?;
        for crowded in &mut directions {
            if let Some(earlier) = crowded.replace(queen)
                && visit(earlier, queen)?.is_break()
            {
                return Ok(());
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

/// The lines of one direction that may hold several queens, and the last queen seen on each.
struct Crowded {
    size: u32,
    /// An index into [`Square::lines`].
    direction: usize,
    /// Gives a line's bit. With few queens on a huge board, lines share bits.
    mask: u32,
    bits: LineSet,
    /// The last queen seen on each line. There is room for all the lines from the start.
    holders: HashMap<u32, Square>,
}

impl Crowded {
    /// Returns `None` if no two queens share a line.
    fn find(
        size: u32,
        direction: usize,
        queens: impl ExactSizeIterator<Item = Square>,
        watch: &mut Watch,
    ) -> Result<Option<Self>> {
        let spread = u32::try_from(queens.len().saturating_mul(64)).unwrap_or(u32::MAX);
        let mask = spread.min(2 * size).next_power_of_two() - 1;
        let bound = (2 * size).min(mask + 1);
        let are_bits_shared = bound < 2 * size;

        let mut seen = LineSet::empty(bound, watch)?;
        let (mut crowded, mut most_lines) = (None, 0usize);
        for queen in queens {
            watch.tick(1)?;
            let bit = queen.lines(size)[direction] & mask;
            if !seen.insert(bit) {
                let crowded = match &mut crowded {
                    Some(crowded) => crowded,
                    None => crowded.insert(LineSet::empty(bound, watch)?),
                };
                most_lines += usize::from(crowded.insert(bit)) + usize::from(are_bits_shared);
            }
        }
        let Some(bits) = crowded else { return Ok(None) };
        let mut holders = HashMap::new();
        holders
            .try_reserve(most_lines)
            .map_err(|_| memory::exhausted::<(u32, Square)>(most_lines))?;
        Ok(Some(Self { size, direction, mask, bits, holders }))
    }

    /// Makes `queen` the last on its line, and returns the one before.
    fn replace(&mut self, queen: Square) -> Option<Square> {
        let line = queen.lines(self.size)[self.direction];
        if self.bits.contains(line & self.mask) { self.holders.insert(line, queen) } else { None }
    }
}
