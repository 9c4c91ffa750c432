//! Making puzzles with exactly one solution.

mod regions;

use super::find::{any_solution, find_columns};
use crate::board::{Puzzle, Rules, Square, queens_of};
use crate::runtime::{Control, Error, Random, Result, Watch, control_setters};

/// Proving that a solution is the only one takes exponential time, and a row of regions is a word.
const MAX_SIZE: u32 = 64;

/// A random classical puzzle with exactly one solution, or `None` if no board of this size has any.
/// [`Generator`] has the options.
pub fn generate(size: u32) -> Result<Option<Puzzle>> {
    Generator::new(size).run()
}

/// [`generate`] with options. It takes boards up to N = 64.
///
/// Under [`Rules::Regions`] it draws connected regions. Under the others it fixes queens, none of
/// which can be spared.
///
/// ```
/// use queenside::{Generator, Rules};
///
/// let puzzle = Generator::new(8).rules(Rules::Regions).seed(1).run()?.unwrap();
/// assert_eq!(queenside::count(&puzzle)?, 1);
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Debug)]
#[must_use = "nothing happens until `run`"]
pub struct Generator<'a> {
    size: u32,
    rules: Rules,
    seed: Option<u64>,
    control: Control<'a>,
}

impl<'a> Generator<'a> {
    /// Prepares to make a classical puzzle of `size` rows and columns.
    pub fn new(size: u32) -> Self {
        Self { size, rules: Rules::Classic, seed: None, control: Control::new() }
    }

    /// The rules of the puzzle.
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Makes the same puzzle for this seed on every machine. Without one, each call differs.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    control_setters!();

    /// Makes the puzzle. `None` is a proof that no board of this size has a solution.
    pub fn run(self) -> Result<Option<Puzzle>> {
        if self.size > MAX_SIZE {
            return Err(Error::limit(format!(
                "generate takes boards up to N = {MAX_SIZE}; use a smaller size"
            )));
        }
        let random = &mut Random::new(self.seed.unwrap_or_else(Random::fresh_seed));
        let empty = Puzzle::new(self.size)?;
        self.control.run(|call| {
            let watch = &mut Watch::start(&call.cancel)?;
            match self.rules {
                Rules::Regions => regions::draw(empty, random, watch),
                rules => fix_queens(empty.with_rules(rules)?, random, watch),
            }
        })
    }
}

/// Starts from a whole solution, and lifts each queen in turn if the rest still force her.
///
/// One pass is enough: a queen who is needed now is still needed once others have gone.
fn fix_queens(empty: Puzzle, random: &mut Random, watch: &mut Watch) -> Result<Option<Puzzle>> {
    let Some(solution) = find_columns(&empty, Some(random.next()), watch)? else { return Ok(None) };
    let (mut untried, mut needed): (Vec<Square>, _) = (queens_of(&solution).collect(), Vec::new());
    while !untried.is_empty() {
        let queen = untried.swap_remove(random.below(untried.len()));
        let others = empty.clone().with_queens(untried.iter().chain(&needed).copied())?;
        if any_solution(&others.with_blocked([queen])?, 0, watch)?.is_some() {
            needed.push(queen);
        }
    }
    empty.with_queens(needed).map(Some)
}
