//! Solutions drawn at random, each as likely as any other.
//!
//! The solutions are counted in numbered parts. A sample is a number drawn below the total, which
//! falls in one part, and that part is then opened to see which solution has the number.

mod draws;
mod samples;
mod ways;

pub use samples::Samples;

use crate::board::{IntoPuzzle, Puzzle};
use crate::runtime::{Control, Random, Result, control_setters, setters};
use crate::verbs::hopeless::{is_hopeless, is_soon_refuted};
use crate::verbs::subpuzzle::Subpuzzle;

/// `count` independent solutions of a puzzle, each exactly uniform. [`Sampler`] has the options.
pub fn sample(puzzle: impl IntoPuzzle, count: usize) -> Result<Samples> {
    Sampler::new(puzzle).count(count).run()
}

/// [`sample`] with options. It takes the puzzles that can be counted, and a little longer than that.
///
/// ```
/// let samples = queenside::Sampler::new(8).count(1000).seed(7).run()?;
/// assert_eq!(samples.columns().len(), 1000 * 8);
/// assert!(samples.iter().all(|columns| queenside::check(columns).unwrap().is_solution()));
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Debug)]
#[must_use = "nothing happens until `run`"]
pub struct Sampler<'a> {
    puzzle: Result<Puzzle>,
    count: usize,
    seed: Option<u64>,
    control: Control<'a>,
}

impl<'a> Sampler<'a> {
    /// Prepares to draw one solution of `puzzle`, on all cores.
    pub fn new(puzzle: impl IntoPuzzle) -> Self {
        Self { puzzle: puzzle.into_puzzle(), count: 1, seed: None, control: Control::new() }
    }

    setters! {
        /// How many to draw, up to 10⁹. They are independent, so a solution may come up twice.
        count: usize,
        /// A seed gives the same samples on every machine and number of threads, and a smaller count gives
        /// the first ones of a larger. By default the seed differs from call to call.
        seed: u64,
    }

    control_setters!();

    /// Draws the samples. There are none if the puzzle has no solution.
    pub fn run(self) -> Result<Samples> {
        let instead = "use find with a seed for a random solution that is not exactly uniform";
        let (puzzle, seed) = (self.puzzle?, self.seed.unwrap_or_else(Random::fresh_seed));
        self.control.run(|call| {
            let samples = Samples::with_room(&puzzle, self.count, seed);
            // However small the board, "no solution" is a better answer than "too many samples".
            let ask = if samples.is_ok() { is_hopeless } else { is_soon_refuted };
            if ask(&puzzle, &call.cancel)? {
                return Samples::with_room(&puzzle, 0, seed);
            }
            let subpuzzle = Subpuzzle::countable(puzzle.clone(), "sample", instead)?;
            let samples = samples?;
            match subpuzzle.lines() {
                _ if samples.is_empty() => Ok(samples),
                Some(lines) => ways::by_units(samples, &puzzle, lines, call),
                None => ways::by_search(samples, &puzzle, call),
            }
        })
    }
}
