//! Which queens attack each other, in time linear in their number.

use std::collections::{HashMap, VecDeque};

use super::{Attacks, LineSet, Square};
use crate::runtime::{Result, Watch, memory};

/// The first `most` pairs (earlier, later) of queens that share a line with no queen between them,
/// or lie a leap apart, in the order of `later`. The `queens` come row by row.
///
/// A first pass notes, at a bit a line, where queens may meet. Only those lines then need to
/// remember a queen, so a board with few attacks takes little memory.
pub(crate) fn attacking_queens(
    attacks: Attacks,
    queens: impl ExactSizeIterator<Item = Square> + Clone,
    most: usize,
    watch: &mut Watch,
) -> Result<Vec<(Square, Square)>> {
    let (mut pairs, mut directions) = (Vec::new(), Vec::new());
    for direction in 0..4 {
        directions.extend(Crowded::find(attacks, direction, queens.clone(), watch)?);
    }
    let has_leaps = !attacks.leaps().is_empty();
    if directions.is_empty() && !has_leaps {
        return Ok(pairs);
    }
    let (mut attackers, mut nearby) = (Vec::new(), VecDeque::new());
    for queen in queens {
        watch.tick(directions.len() + attacks.leaps().len())?;
        attackers.clear();
        attackers.extend(directions.iter_mut().filter_map(|crowded| crowded.replace(queen)));
        if has_leaps {
            // No leap spans more than two rows.
            let is_far = |earlier: &mut Square| earlier.row + 2 < queen.row;
            while nearby.pop_front_if(is_far).is_some() {}
            attackers
                .extend(attacks.leaps_from(queen).filter(|at| nearby.binary_search(at).is_ok()));
            nearby.try_reserve(1).map_err(|_| memory::exhausted::<Square>(nearby.len()))?;
            nearby.push_back(queen);
        }
        for (index, &earlier) in attackers.iter().enumerate() {
            // Two queens may share both a row and a region, or both diagonals of a torus.
            if !attackers[..index].contains(&earlier) {
                memory::push(&mut pairs, (earlier, queen))?;
            }
            if pairs.len() == most {
                return Ok(pairs);
            }
        }
    }
    Ok(pairs)
}

/// The lines of one direction that may hold several queens, and the last queen seen on each.
struct Crowded<'a> {
    attacks: Attacks<'a>,
    /// An index into [`Attacks::lines`].
    direction: usize,
    /// Gives a line's bit. With few queens on a huge board, lines share bits.
    mask: u32,
    bits: LineSet,
    /// The last queen seen on each line. There is room for all the lines from the start.
    holders: HashMap<u32, Square>,
}

impl<'a> Crowded<'a> {
    /// Returns `None` if no two queens share a line.
    fn find(
        attacks: Attacks<'a>,
        direction: usize,
        queens: impl ExactSizeIterator<Item = Square>,
        watch: &mut Watch,
    ) -> Result<Option<Self>> {
        let size = attacks.size;
        let spread = u32::try_from(queens.len().saturating_mul(64)).unwrap_or(u32::MAX);
        let mask = spread.min(2 * size).next_power_of_two() - 1;
        let bound = (2 * size).min(mask + 1);
        let are_bits_shared = bound < 2 * size;

        let mut seen = LineSet::empty(bound, watch)?;
        let (mut crowded, mut most_lines) = (None, 0usize);
        for queen in queens {
            watch.tick(1)?;
            let bit = attacks.lines(queen)[direction] & mask;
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
        Ok(Some(Self { attacks, direction, mask, bits, holders }))
    }

    /// Makes `queen` the last on its line, and returns the one before.
    fn replace(&mut self, queen: Square) -> Option<Square> {
        let line = self.attacks.lines(queen)[self.direction];
        if self.bits.contains(line & self.mask) { self.holders.insert(line, queen) } else { None }
    }
}
