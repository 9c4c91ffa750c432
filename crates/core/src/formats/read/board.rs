//! From the squares that a text gave to a puzzle, in linear time and with an eye on cancellation.

use super::span::Span;
use crate::board::{Diagonal, Puzzle, Square};
use crate::runtime::{Result, memory};

/// Below this, the puzzle's own sorting is over too soon to need either care.
const FEW: usize = 1 << 16;

pub(super) fn empty(size: u32, at: Span<'_>) -> Result<Puzzle> {
    Puzzle::new(size).map_err(|error| at.error_of(error.kind(), error))
}

/// The size of a board with `rows` rows. Too many saturate, and are then past the limit.
pub(super) fn size_of(rows: usize) -> u32 {
    u32::try_from(rows).unwrap_or(u32::MAX)
}

/// What stands on a board. The readers have checked that all of it is on the board.
#[derive(Default)]
pub(super) struct Pieces {
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    pub excluded: Vec<Diagonal>,
}

impl Pieces {
    pub fn into_puzzle(self, size: u32, at: Span<'_>) -> Result<Puzzle> {
        let by_square = |square: &Square| u64::from(square.row) << 32 | u64::from(square.column);
        let by_diagonal = |diagonal: &Diagonal| match *diagonal {
            Diagonal::Sum(sum) => u64::from(sum),
            Diagonal::Difference(difference) => (1u64 << 33).wrapping_add_signed(difference.into()),
        };
        let mut stopped = Ok(());
        let mut goes_on = || {
            if stopped.is_ok() {
                stopped = at.tick(1);
            }
            stopped.is_ok()
        };
        let puzzle = empty(size, at)?
            .with_queens(sorted(self.queens, by_square, at)?.take_while(|_| goes_on()))?
            .with_blocked(sorted(self.blocked, by_square, at)?.take_while(|_| goes_on()))?
            .with_excluded(sorted(self.excluded, by_diagonal, at)?.take_while(|_| goes_on()))?;
        stopped.map(|()| puzzle)
    }
}

/// A radix sort, from the lowest digit. It stops as soon as the items are in order, as most come.
fn sorted<T: Copy>(
    mut items: Vec<T>,
    key: impl Fn(&T) -> u64,
    at: Span<'_>,
) -> Result<std::vec::IntoIter<T>> {
    let mut spare = Vec::new();
    for shift in [0, 16, 32, 48] {
        if items.len() < FEW {
            break;
        }
        let digit = |item: &T| usize::from((key(item) >> shift) as u16);
        let (mut places, mut last, mut in_order) = (vec![0; 1 << 16], 0, true);
        for item in &items {
            at.tick(1)?;
            places[digit(item)] += 1;
            in_order &= std::mem::replace(&mut last, key(item)) <= last;
        }
        if in_order {
            break;
        }
        places.iter_mut().fold(0, |start, place| start + std::mem::replace(place, start));
        spare.clear();
        memory::reserve(&mut spare, items.len())?;
        for chunk in items.chunks(FEW) {
            at.tick(FEW)?;
            spare.extend_from_slice(chunk);
        }
        for item in &spare {
            at.tick(1)?;
            items[places[digit(item)]] = *item;
            places[digit(item)] += 1;
        }
    }
    Ok(items.into_iter())
}
