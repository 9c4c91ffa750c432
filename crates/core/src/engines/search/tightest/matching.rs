//! Pigeonhole proofs, which a search would take exponential time to find.
//!
//! A solution gives each row a column of its own, and each row and each column a diagonal of its
//! own in either direction. If one of those matchings does not exist, neither does a solution.

use super::grid::{Grid, Line};
use crate::runtime::{Result, Watch};

const NONE: u32 = u32::MAX;

/// Whether all five matchings exist, or `None` if `budget` steps were too few to tell.
pub(super) fn all_exist(grid: &Grid, budget: u64, watch: &mut Watch) -> Result<Option<bool>> {
    let line_count = grid.lines().len();
    let mut matching = Matching {
        grid,
        partner: watch.filled(NONE, line_count)?,
        holder: watch.filled(NONE, 2 * grid.openings.size as usize)?,
        reached: watch.filled((NONE, NONE), line_count)?,
        queue: watch.filled(NONE, line_count)?,
    };
    let limit = watch.steps().saturating_add(budget);
    // Directions are indices into `Attacks::lines`.
    for (of_rows, direction) in [(true, 1), (true, 2), (true, 3), (false, 2), (false, 3)] {
        // Short lines go first: they are cheap, and the likeliest to fail.
        let long_lines = grid.lines().filter(|&line| grid.listed(line).is_none());
        for line in grid.short_lines.iter().copied().chain(long_lines) {
            watch.tick(1)?;
            if grid.is_row(line) == of_rows && !matching.add(line, direction, watch)? {
                return Ok(Some(false));
            }
            if watch.steps() > limit {
                return Ok(None);
            }
        }
        matching.clear(watch)?;
    }
    Ok(Some(true))
}

struct Matching<'a> {
    grid: &'a Grid<'a>,
    /// The column or diagonal that each line has.
    partner: Vec<u32>,
    /// The line that has each column or diagonal.
    holder: Vec<Line>,
    /// For each line, the last newcomer whose search reached it, and the line it came from.
    reached: Vec<(Line, Line)>,
    queue: Vec<Line>,
}

impl Matching<'_> {
    /// Finds `newcomer` a partner, moving other lines along a shortest augmenting path.
    fn add(&mut self, newcomer: Line, direction: usize, watch: &mut Watch) -> Result<bool> {
        let grid = self.grid;
        self.queue[0] = newcomer;
        self.reached[newcomer as usize] = (newcomer, NONE);
        let (mut head, mut tail) = (0, 1);
        while head < tail {
            let (line, mut cursor) = (self.queue[head], 0);
            head += 1;
            while let Some(crossing) = grid.next_crossing(line, &mut cursor, watch)? {
                let wanted = grid.openings.attacks().lines(grid.square(line, crossing))[direction];
                let holder = self.holder[wanted as usize];
                if holder == NONE {
                    self.augment(line, wanted);
                    return Ok(true);
                }
                if self.reached[holder as usize].0 != newcomer {
                    self.reached[holder as usize] = (newcomer, line);
                    self.queue[tail] = holder;
                    tail += 1;
                }
            }
        }
        Ok(false)
    }

    fn augment(&mut self, mut line: Line, mut vacant: u32) {
        while line != NONE {
            self.holder[vacant as usize] = line;
            vacant = std::mem::replace(&mut self.partner[line as usize], vacant);
            line = self.reached[line as usize].1;
        }
    }

    fn clear(&mut self, watch: &mut Watch) -> Result<()> {
        for (partner, reached) in self.partner.iter_mut().zip(self.reached.iter_mut()) {
            watch.tick(1)?;
            if *partner != NONE {
                self.holder[std::mem::replace(partner, NONE) as usize] = NONE;
            }
            *reached = (NONE, NONE);
        }
        Ok(())
    }
}
