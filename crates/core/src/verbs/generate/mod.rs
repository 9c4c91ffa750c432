//! Making puzzles.

mod answers;
mod givens;
mod recipe;
mod regions;

use recipe::Recipe;

use crate::board::{Difficulty, Generated, Puzzle, Rules};
use crate::engines::search::reasoning::MAX_SIZE;
use crate::formats::{Format, PuzzleSet};
use crate::runtime::{Control, Error, Random, Result, control_setters, setters};

/// A set is held in memory, to keep its puzzles different.
const MAX_COUNT: usize = 1_000_000;
/// Past this size, regions that need a supposition take minutes to find.
const LARGEST_EXPERT_MAP: u32 = 24;

/// A random classical puzzle with exactly one solution, or `None` if no board of this size has any.
/// [`Generator`] has the options.
pub fn generate(size: u32) -> Result<Option<Puzzle>> {
    Generator::new(size).run()
}

/// [`generate`] with options. It takes boards up to N = 64.
///
/// Under [`Rules::Regions`] it draws connected regions, which by default need no supposition. Under
/// the others it fixes queens, none of which can be spared. It works by trial, and fails with
/// [`ErrorKind::Limit`](crate::ErrorKind::Limit) when no more puzzles of the kind turn up.
///
/// ```
/// use queenside::{Difficulty, Generator, Rules};
///
/// let easy = Generator::new(8).rules(Rules::Regions).difficulty(Difficulty::Easy);
/// for made in easy.count(3).puzzles()?.unwrap() {
///     assert_eq!(queenside::explain(&made.puzzle)?.difficulty, Difficulty::Easy);
///     assert_eq!(queenside::find(&made.puzzle)?, made.solution);
/// }
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Debug)]
#[must_use = "nothing happens until `run`, `puzzles` or `to_text`"]
pub struct Generator<'a> {
    recipe: Recipe,
    count: usize,
    seed: Option<u64>,
    control: Control<'a>,
}

impl<'a> Generator<'a> {
    /// Prepares to make a classical puzzle of `size` rows and columns.
    pub fn new(size: u32) -> Self {
        let recipe = Recipe { size, ..Recipe::default() };
        Self { recipe, count: 1, seed: None, control: Control::new() }
    }

    setters! {
        /// The rules of the puzzle.
        rules: Rules => recipe,
        /// Makes the same puzzles for this seed on every machine. Without one, each call differs.
        seed: u64,
        /// The grade that [`explain`](crate::explain) gives the puzzle. It cannot be `Guess`, and
        /// expert regions go up to N = 24.
        difficulty: Difficulty => recipe,
        /// Fixes exactly this many queens. Without regions or a difficulty, they may leave several
        /// solutions.
        givens: u32 => recipe,
        /// Fixes queens that do not attack each other, and yet cannot be completed.
        unsolvable: bool => recipe,
        /// How many different puzzles to make, up to a million. Their solutions differ too, while the
        /// board has enough. A smaller count gives the first ones of a larger.
        count: usize,
        /// Grades every puzzle, and has [`to_text`](Self::to_text) write its solution and grade.
        answers: bool => recipe,
    }

    control_setters!();

    /// Makes the first puzzle. `None` is a proof that no board of this size has a solution.
    pub fn run(self) -> Result<Option<Puzzle>> {
        Ok(self.count(1).puzzles()?.and_then(|mut made| Some(made.pop()?.puzzle)))
    }

    /// Makes all the puzzles. `None` is as for [`run`](Self::run).
    pub fn puzzles(self) -> Result<Option<Vec<Generated>>> {
        self.check()?;
        let seed = self.seed.unwrap_or_else(Random::fresh_seed);
        self.control.run(|call| self.recipe.make(self.count, seed, call))
    }

    /// Makes all the puzzles and writes them, with no line break at the end: as JSON an object a
    /// line, and as SVG one sheet. A format that cannot hold them fails before the search.
    pub fn to_text(self, format: Format) -> Result<Option<String>> {
        self.check()?;
        let Recipe { size, givens, unsolvable, answers, .. } = self.recipe;
        let has_queens = size > 0 && (unsolvable || givens.is_some_and(|givens| givens > 0));
        let specimen = self.recipe.blank()?.with_queens(has_queens.then_some((0, 0)))?;
        let set = PuzzleSet::new(&specimen, self.count, format, answers)?;
        self.puzzles()?.map(|made| set.write(&made)).transpose()
    }

    fn check(&self) -> Result<()> {
        let Recipe { size, rules, difficulty, givens, unsolvable, .. } = self.recipe;
        Error::if_larger(size, MAX_SIZE, "generate takes", "use a smaller size")?;
        let limit = |words: String| Err(Error::limit(words));
        let invalid = |words: &str| Err(Error::invalid(words));
        match (difficulty, givens) {
            _ if self.count > MAX_COUNT => {
                limit(format!("generate makes up to {MAX_COUNT} puzzles at once; ask for fewer"))
            }
            (Some(Difficulty::Guess), _) => {
                invalid("guess is no grade to ask for; use easy, medium, hard or expert")
            }
            (Some(Difficulty::Expert), _)
                if rules == Rules::Regions && size > LARGEST_EXPERT_MAP =>
            {
                limit(format!(
                    "expert regions go up to N = {LARGEST_EXPERT_MAP}; use a smaller size, or hard"
                ))
            }
            (Some(_), _) if unsolvable => invalid("an unsolvable puzzle has no difficulty"),
            (_, Some(givens)) if givens > size => {
                invalid(&format!("a board of N = {size} takes from 0 to {size} givens"))
            }
            (_, Some(givens)) if unsolvable && (givens == 0 || givens == size) => invalid(
                &format!("an unsolvable puzzle needs at least 1 given, and fewer than N = {size}"),
            ),
            _ => Ok(()),
        }
    }
}
