//! Where the queens of all the solutions stand.

use super::heat;
use super::subpuzzle::Subpuzzle;
use crate::board::{Heatmap, IntoPuzzle, Puzzle};
use crate::runtime::{Call, CallOptions, Error, OnProgress, Result, call_setters};

/// The map has a count for every square, open or not.
const MAX_SIZE: u32 = 1024;

/// For each square, how many solutions of a puzzle have a queen there. [`Heatmapper`] has the options.
///
/// ```
/// let heatmap = queenside::heatmap(8)?;
/// assert_eq!(heatmap.rows().next().unwrap(), [4, 8, 16, 18, 18, 16, 8, 4]);
/// assert_eq!(heatmap.total(), 92);
/// # Ok::<(), queenside::Error>(())
/// ```
pub fn heatmap(puzzle: impl IntoPuzzle) -> Result<Heatmap> {
    Heatmapper::new(puzzle).run()
}

/// [`heatmap`] with options. It takes the puzzles that can be counted, up to N = 1024.
#[derive(Debug)]
#[must_use = "nothing happens until `run`"]
pub struct Heatmapper<'a> {
    puzzle: Result<Puzzle>,
    call: CallOptions,
    progress: OnProgress<'a>,
}

impl<'a> Heatmapper<'a> {
    /// Prepares the heat map of `puzzle`, on all cores.
    pub fn new(puzzle: impl IntoPuzzle) -> Self {
        let (call, progress) = Default::default();
        Self { puzzle: puzzle.into_puzzle(), call, progress }
    }

    call_setters!(threads, cancel, timeout, progress 'a);

    /// Makes the map. A puzzle without a solution has a map of zeros.
    pub fn run(self) -> Result<Heatmap> {
        let puzzle = self.puzzle?;
        if puzzle.size() > MAX_SIZE {
            return Err(Error::limit(format!(
                "heatmap takes boards up to N = {MAX_SIZE}; use list for the solutions of a larger one"
            )));
        }
        let subpuzzle =
            Subpuzzle::countable(puzzle, "heatmap", "use a smaller board, or fix more queens")?;
        let counts = Call::run(self.call, self.progress, |call| heat::of(&subpuzzle, call))?;
        Ok(Heatmap::new(subpuzzle.puzzle, counts))
    }
}
