//! Choosing and combining the engines that find one solution.

use crate::board::{Kind, Openings, Puzzle};
use crate::engines::construct::torus::StraightLine;
use crate::engines::construct::{LocalSearch, formula, scatter};
use crate::engines::search::Stop;
use crate::engines::search::regions::RegionSearch;
use crate::engines::search::tightest::{Grid, Outcome, Tightest};
use crate::engines::search::torus::TorusSearch;
use crate::runtime::vector::VectorPath;
use crate::runtime::{Result, Watch};

/// `Puzzle::conflict` cannot be stopped, but takes only milliseconds for fewer queens than this.
const FEW_QUEENS: usize = 10_000;
/// The steps that local search may take without progress before the complete search starts.
const PATIENCE_PER_ROW: u64 = 200;
const SEEDED_PATIENCE: u64 = 200_000;
/// Up to this size, the searches find a solution of a torus in milliseconds.
const LARGEST_SEARCHED_TORUS: u32 = 25;
/// A torus's own search is far the strongest there, but only the complete one sees that some rows are
/// confined to too few columns. So it gets this many steps for each of that one's.
const TORUS_SHARE: u64 = 16;

pub(super) enum Found {
    Formula { size: u32 },
    Line(StraightLine),
    Columns(Vec<u32>),
}

impl Found {
    #[inline]
    pub fn column(&self, row: u32) -> u32 {
        match self {
            Self::Formula { size } => formula::column(*size, row),
            Self::Line(line) => line.column(row),
            Self::Columns(columns) => columns[row as usize],
        }
    }

    fn into_columns(self, size: u32, watch: &mut Watch) -> Result<Vec<u32>> {
        match self {
            Self::Columns(columns) => Ok(columns),
            _ => watch.collect(size as usize, (0..size).map(|row| self.column(row))),
        }
    }
}

/// The column of each row in some solution, or `None` if there is none.
pub(crate) fn find_columns(
    puzzle: &Puzzle,
    seed: Option<u64>,
    watch: &mut Watch,
) -> Result<Option<Vec<u32>>> {
    let found = solve(puzzle, seed, seed.is_some(), watch)?;
    found.map(|found| found.into_columns(puzzle.size(), watch)).transpose()
}

/// Like [`find_columns`], but spends no time on making the solution random. It varies with `seed`
/// only where that comes free.
pub(crate) fn any_solution(
    puzzle: &Puzzle,
    seed: u64,
    watch: &mut Watch,
) -> Result<Option<Vec<u32>>> {
    let found = solve(puzzle, Some(seed), false, watch)?;
    found.map(|found| found.into_columns(puzzle.size(), watch)).transpose()
}

pub(super) fn solve(
    puzzle: &Puzzle,
    seed: Option<u64>,
    wants_random: bool,
    watch: &mut Watch,
) -> Result<Option<Found>> {
    let (size, rules, attacks) = (puzzle.size(), puzzle.rules(), puzzle.attacks());
    let by_formula = Found::Formula { size };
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
        (Kind::VariantEmpty, _) if rules.is_roomy(size) => {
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
    if rules.is_torus()
        && (!wants_random || size > LARGEST_SEARCHED_TORUS)
        && let Some(line) = StraightLine::solving(puzzle, seed, watch)?
    {
        return Ok(Some(Found::Line(line)));
    }
    let Some(openings) = Openings::of(puzzle, watch)? else { return Ok(None) };
    // Only local search heeds the seed, so for a random solution it gets a longer start.
    let head_start = if wants_random { SEEDED_PATIENCE } else { 0 };
    Ok(search(puzzle, &openings, seed.unwrap_or(0), head_start, watch)?.map(Found::Columns))
}

/// The column of each row. Local search settles loose boards of any size, and the complete
/// search settles tight ones; they take turns, since nothing tells the two kinds apart for sure.
fn search(
    puzzle: &Puzzle,
    openings: &Openings,
    seed: u64,
    head_start: u64,
    watch: &mut Watch,
) -> Result<Option<Vec<u32>>> {
    let open_rows = openings.rows.len() as u64;
    let mut local = LocalSearch::new(openings, seed, watch)?;
    if local.advance(PATIENCE_PER_ROW * open_rows + head_start, watch)? {
        return openings.complete(local.column_of, watch).map(Some);
    }
    let grid = Grid::new(openings, watch)?;
    let Some(mut complete) = Tightest::new(&grid, watch)? else { return Ok(None) };
    let new_torus = || TorusSearch::new(puzzle, VectorPath::fastest());
    let mut torus =
        TorusSearch::takes(puzzle).then(new_torus).transpose()?.map(|search| search.seed(seed));
    loop {
        let before = watch.steps();
        match complete.next_round(watch)? {
            Outcome::Solved(queens) => {
                let columns = watch.collect(queens.len(), queens.iter().map(|at| at.column))?;
                return openings.complete(columns, watch).map(Some);
            }
            Outcome::Impossible => return Ok(None),
            Outcome::Undecided => {}
        }
        let round = watch.steps() - before;
        // Local search can fail on a tight corner of a loose board, and yet easily fill the rest.
        if let Some(corner) = complete.corner.clone()
            && let Some(rest) = Openings::of(&puzzle.clone().with_queens(corner)?, watch)?
        {
            let mut local = LocalSearch::new(&rest, seed ^ before, watch)?;
            if local.advance(PATIENCE_PER_ROW * open_rows, watch)? {
                return rest.complete(local.column_of, watch).map(Some);
            }
        }
        if let Some(torus) = &mut torus {
            match torus.advance(TORUS_SHARE * round, watch)? {
                Stop::Solution => return Ok(Some(torus.columns())),
                Stop::End => return Ok(None),
                Stop::Pause => {}
            }
        }
        // On a small board the complete search is by far the stronger of the two.
        let patience = round / if open_rows <= 64 { 64 } else { 1 };
        if local.advance(patience, watch)? {
            return openings.complete(local.column_of, watch).map(Some);
        }
    }
}
