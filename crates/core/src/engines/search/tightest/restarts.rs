//! Short restarts that learn where a board is hard.
//!
//! The main search branches on the line with the fewest squares. If a small impossible corner
//! hides among lines with fewer, it refutes that corner again for every way to fill the rest. So
//! a second copy starts afresh now and then, and branches on squares left over past failures
//! (dom/wdeg: Boussemart, Hemery, Lecoutre and Sais, 2004), which draws it into the corner.

use crate::board::Square;
use crate::runtime::{Result, Watch};

/// Where a search stands when its budget is spent or its work is done.
pub(crate) enum Outcome {
    /// It found these queens, row by row, for all its lines.
    Solved(Vec<Square>),
    Impossible,
    Undecided,
}

/// A depth-first search that can be paused.
pub(super) trait Descent {
    /// Goes on for about `budget` steps. With `failures` it branches by them, and adds to them.
    fn advance(
        &mut self,
        budget: u64,
        failures: Option<&mut Failures>,
        watch: &mut Watch,
    ) -> Result<Outcome>;

    /// Goes back to the root.
    fn restart(&mut self, watch: &mut Watch) -> Result<()>;
}

/// One more than the number of times that each line ran out of squares.
pub(super) struct Failures(pub Vec<u32>);

impl Failures {
    pub fn record(&mut self, line: usize) {
        self.0[line] = self.0[line].saturating_add(1);
    }

    /// Whether the first line, given with its number of squares, is the better one to branch on.
    #[inline]
    pub fn prefers(&self, (line, squares): (usize, u32), (other, others): (usize, u32)) -> bool {
        u64::from(squares) * u64::from(self.0[other]) < u64::from(others) * u64::from(self.0[line])
    }
}

/// The main search, which never restarts and so is complete, and the copy that does.
pub(super) struct WithRestarts<D> {
    main: D,
    restarting: D,
    failures: Failures,
}

impl<D: Descent> WithRestarts<D> {
    pub fn new(main: D, restarting: D, line_count: usize, watch: &mut Watch) -> Result<Self> {
        Ok(Self { main, restarting, failures: Failures(watch.filled(1, line_count)?) })
    }

    /// Gives the main search `budget` steps, and then each of two restarts `restart_budget`.
    pub fn advance(
        &mut self,
        budget: u64,
        restart_budget: u64,
        watch: &mut Watch,
    ) -> Result<Outcome> {
        let mut outcome = self.main.advance(budget, None, watch)?;
        for _ in 0..2 {
            if matches!(outcome, Outcome::Undecided) {
                self.restarting.restart(watch)?;
                outcome =
                    self.restarting.advance(restart_budget, Some(&mut self.failures), watch)?;
            }
        }
        Ok(outcome)
    }
}
