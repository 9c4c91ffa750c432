//! One solution, at any size.

use std::time::Duration;

use crate::board::{IntoPuzzle, Kind, Openings, Puzzle, Rules, Solution};
use crate::engines::construct::torus::StraightLine;
use crate::engines::construct::{LocalSearch, formula, scatter};
use crate::engines::search::regions::RegionSearch;
use crate::engines::search::tightest::{Grid, Outcome, Tightest};
use crate::runtime::{Cancel, Result, Watch};

/// `Puzzle::conflict` cannot be stopped, but takes only milliseconds for fewer queens than this.
const FEW_QUEENS: usize = 10_000;
/// The steps that local search may take without progress before the complete search starts.
const PATIENCE_PER_ROW: u64 = 200;
const SEEDED_PATIENCE: u64 = 200_000;
/// A smaller board of amazons may have no solution, which only the complete search can tell.
const FEWEST_SCATTERED_AMAZONS: u32 = 32;
/// Up to this size, the searches find a solution of a torus in milliseconds.
const LARGEST_SEARCHED_TORUS: u32 = 25;

/// One solution of a puzzle, or `None` if it has none.
///
/// ```
/// use queenside::{Puzzle, find};
///
/// let puzzle = Puzzle::new(8)?.with_queens([(0, 1), (4, 3)])?;
/// assert_eq!(find(puzzle)?.unwrap().columns(), [1, 5, 0, 6, 3, 7, 2, 4]);
/// assert_eq!(find(3)?, None);
/// # Ok::<(), queenside::Error>(())
/// ```
pub fn find(puzzle: impl IntoPuzzle) -> Result<Option<Solution>> {
    Find::new(puzzle).run()
}

/// [`find`] with options.
#[derive(Debug)]
#[must_use]
pub struct Find {
    puzzle: Result<Puzzle>,
    seed: Option<u64>,
    timeout: Option<Duration>,
    cancel: Cancel,
}

impl Find {
    /// Prepares to solve a puzzle, or the empty board of a size.
    pub fn new(puzzle: impl IntoPuzzle) -> Self {
        Self { puzzle: puzzle.into_puzzle(), seed: None, timeout: None, cancel: Cancel::new() }
    }

    /// Asks for a random solution, the same for this seed on every machine. On an empty classical
    /// board it is also the same in every release.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = Some(seed);
        self
    }

    /// Gives up after this long, with [`ErrorKind::TimedOut`](crate::ErrorKind::TimedOut).
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = Some(timeout);
        self
    }

    /// Stops when `cancel` fires.
    pub fn cancel(mut self, cancel: &Cancel) -> Self {
        self.cancel = cancel.clone();
        self
    }

    /// Runs the search. `None` is a proof that there is no solution.
    pub fn run(self) -> Result<Option<Solution>> {
        let watch = &mut Watch::start(&self.cancel, self.timeout)?;
        Ok(find_columns(&self.puzzle?, self.seed, watch)?.map(Solution::trusted))
    }

    /// Like [`run`](Self::run), but yields the column of each row in turn. An empty torus, or an
    /// empty classical board without a seed, then takes constant memory.
    ///
    /// The time-out and the token apply to this call, not to the iterator.
    pub fn columns(self) -> Result<Option<impl ExactSizeIterator<Item = u32> + Send + 'static>> {
        let watch = &mut Watch::start(&self.cancel, self.timeout)?;
        let puzzle = self.puzzle?;
        let found = solve(&puzzle, self.seed, watch)?;
        Ok(found.map(|found| (0..puzzle.size()).map(move |row| found.column(row))))
    }
}

enum Found {
    Formula { size: u32 },
    Line(StraightLine),
    Columns(Vec<u32>),
}

impl Found {
    #[inline]
    fn column(&self, row: u32) -> u32 {
        match self {
            Self::Formula { size } => formula::column(*size, row),
            Self::Line(line) => line.column(row),
            Self::Columns(columns) => columns[row as usize],
        }
    }
}

/// The column of each row in some solution, or `None` if there is none.
pub(super) fn find_columns(
    puzzle: &Puzzle,
    seed: Option<u64>,
    watch: &mut Watch,
) -> Result<Option<Vec<u32>>> {
    let size = puzzle.size();
    Ok(match solve(puzzle, seed, watch)? {
        None => None,
        Some(Found::Columns(columns)) => Some(columns),
        Some(found) => Some(watch.collect(size as usize, (0..size).map(|row| found.column(row)))?),
    })
}

fn solve(puzzle: &Puzzle, seed: Option<u64>, watch: &mut Watch) -> Result<Option<Found>> {
    let (size, attacks) = (puzzle.size(), puzzle.attacks());
    let (by_formula, is_torus) = (Found::Formula { size }, puzzle.rules() == Rules::Toroidal);
    match (puzzle.kind(), seed) {
        (Kind::ClassicalEmpty | Kind::ClassicalConstrained, _) if !formula::is_solvable(size) => {
            return Ok(None);
        }
        (Kind::ClassicalEmpty, None) => return Ok(Some(by_formula)),
        (Kind::ClassicalEmpty, Some(seed)) => {
            return Ok(Some(Found::Columns(scatter(attacks, seed, watch)?)));
        }
        (Kind::ClassicalConstrained, None) if formula::solves(puzzle, watch)? => {
            return Ok(Some(by_formula));
        }
        (Kind::VariantEmpty | Kind::VariantConstrained, _) if attacks.is_unsolvable_torus() => {
            return Ok(None);
        }
        (Kind::VariantEmpty, _) if !is_torus && size >= FEWEST_SCATTERED_AMAZONS => {
            return Ok(Some(Found::Columns(scatter(attacks, seed.unwrap_or(0), watch)?)));
        }
        (Kind::Regions, _) => {
            return Ok(RegionSearch::of(puzzle).seed(seed).next(watch)?.map(Found::Columns));
        }
        (Kind::ClassicalConstrained | Kind::VariantEmpty | Kind::VariantConstrained, _) => {}
    }
    // On a huge board, a few queens that clash are found before any large table is built.
    if puzzle.queens().len() < FEW_QUEENS && puzzle.conflict()?.is_some() {
        return Ok(None);
    }
    // Few of a torus's solutions are straight lines, so a seed goes to the searches if it can.
    if is_torus
        && (seed.is_none() || size > LARGEST_SEARCHED_TORUS)
        && let Some(line) = StraightLine::solving(puzzle, seed, watch)?
    {
        return Ok(Some(Found::Line(line)));
    }
    let Some(openings) = Openings::of(puzzle, watch)? else { return Ok(None) };
    let Some(chosen) = search(&openings, seed, watch)? else { return Ok(None) };
    Ok(Some(Found::Columns(openings.complete(chosen, watch)?)))
}

/// The column of each open row. Local search settles loose boards of any size, and the complete
/// search settles tight ones; they take turns, since nothing tells the two kinds apart for sure.
fn search(openings: &Openings, seed: Option<u64>, watch: &mut Watch) -> Result<Option<Vec<u32>>> {
    let open_rows = openings.rows.len() as u64;
    let mut local = LocalSearch::new(openings, seed.unwrap_or(0), watch)?;
    // Only local search heeds the seed, so with one it gets a longer start.
    let patience = PATIENCE_PER_ROW * open_rows + if seed.is_some() { SEEDED_PATIENCE } else { 0 };
    if local.advance(patience, watch)? {
        return Ok(Some(local.into_columns()));
    }
    let grid = Grid::new(openings, watch)?;
    let Some(mut complete) = Tightest::new(&grid, watch)? else { return Ok(None) };
    loop {
        let before = watch.steps();
        match complete.next_round(watch)? {
            Outcome::Solved(columns) => return Ok(Some(columns)),
            Outcome::Impossible => return Ok(None),
            Outcome::Undecided => {}
        }
        // On a small board the complete search is by far the stronger of the two.
        let patience = (watch.steps() - before) / if open_rows <= 64 { 64 } else { 1 };
        if local.advance(patience, watch)? {
            return Ok(Some(local.into_columns()));
        }
    }
}
