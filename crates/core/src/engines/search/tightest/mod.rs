//! The complete search for one solution: depth first, on the row or column with the fewest
//! squares. It takes all the rules but regions.

mod board;
mod grid;
mod groups;
mod layout;
mod matching;
mod packed;
mod restarts;
#[cfg(test)]
mod tests;
mod unpacked;

use std::rc::Rc;

use crate::board::Square;
use crate::runtime::vector::VectorPath;
use crate::runtime::{Result, Watch};
pub(crate) use grid::Grid;
use layout::Layout;
use packed::Packed;
pub(crate) use restarts::Outcome;
use restarts::WithRestarts;
use unpacked::Unpacked;

/// The steps of the first round: some 4,000 nodes of the packed search.
const FIRST_BUDGET: u64 = 1 << 17;

/// A search that runs in rounds, each twice as long as the last.
pub(crate) struct Tightest<'a> {
    grid: &'a Grid<'a>,
    budget: u64,
    has_matchings: bool,
    packed: Option<WithRestarts<Packed>>,
    /// Whether the packed board has every line. With only some, it can refute but not solve.
    is_all_packed: bool,
    unpacked: Option<WithRestarts<Unpacked<'a>>>,
    /// Queens for the tightest lines, once the packed search has solved those but not all.
    pub corner: Option<Vec<Square>>,
}

impl<'a> Tightest<'a> {
    /// Returns `None` if a line has no square.
    pub fn new(grid: &'a Grid<'a>, watch: &mut Watch) -> Result<Option<Self>> {
        let (mut packed, mut is_all_packed) = (None, false);
        if let Some(&shortest) = grid.short_lines.first() {
            if grid.listed(shortest) == Some(&[]) {
                return Ok(None);
            }
            let (layout, path) = (Rc::new(Layout::new(grid)), VectorPath::fastest());
            let line_count = layout.fields.len();
            let (main, restarting) = (Packed::new(layout.clone(), path), Packed::new(layout, path));
            packed = Some(WithRestarts::new(main, restarting, line_count, watch)?);
            is_all_packed = line_count == grid.lines().len();
        }
        let (budget, has_matchings, unpacked, corner) = (FIRST_BUDGET, false, None, None);
        Ok(Some(Self { grid, budget, has_matchings, packed, is_all_packed, unpacked, corner }))
    }

    pub fn next_round(&mut self, watch: &mut Watch) -> Result<Outcome> {
        let (grid, budget) = (self.grid, self.budget);
        self.budget = budget.saturating_mul(2);

        if !self.has_matchings {
            match matching::all_exist(grid, budget, watch)? {
                Some(false) => return Ok(Outcome::Impossible),
                Some(true) => self.has_matchings = true,
                None => {}
            }
        }
        if let Some(packed) = &mut self.packed {
            match packed.advance(budget, budget / 32, watch)? {
                Outcome::Solved(queens) if !self.is_all_packed => {
                    (self.packed, self.corner) = (None, Some(queens));
                    return Ok(Outcome::Undecided);
                }
                Outcome::Undecided if !self.is_all_packed => {}
                outcome => return Ok(outcome),
            }
        }
        // Counting the squares of a huge board waits for a round that can afford it.
        if self.unpacked.is_none() && budget >= u64::from(grid.order()).pow(2) {
            let (main, restarting) = (Unpacked::new(grid, watch)?, Unpacked::new(grid, watch)?);
            self.unpacked = Some(WithRestarts::new(main, restarting, grid.lines().len(), watch)?);
        }
        match &mut self.unpacked {
            Some(unpacked) => unpacked.advance(budget / 2, budget / 4, watch),
            None => Ok(Outcome::Undecided),
        }
    }
}
