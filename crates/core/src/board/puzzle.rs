//! A board to solve.

use std::sync::Arc;

use super::attacks::attacking_queens;
use super::sorted_set::add;
use super::{Attacks, Diagonal, Kind, Notation, Rules, Square, regions};
use crate::runtime::{Error, Result, Watch, getters};

/// A board size and its [`Rules`], with any fixed queens, blocked squares and excluded diagonals.
///
/// A blocked square holds no queen and stops no attack. Clones are cheap. The default has N = 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Puzzle {
    size: u32,
    // Each is sorted, without repeats, and on the board.
    queens: Arc<Vec<Square>>,
    blocked: Arc<Vec<Square>>,
    excluded: Arc<Vec<Diagonal>>,
    rules: Rules,
    /// This is empty unless the rules have regions.
    regions: Arc<Vec<u32>>,
    /// A queen that a text for checking gives twice, which makes the board no solution.
    pub(crate) repeated: Option<Square>,
    pub(crate) notation: Notation,
}

/// Why a puzzle's fixed queens alone rule out every solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Conflict {
    /// Two fixed queens attack each other.
    Attack(Square, Square),
    /// A fixed queen stands on a blocked square or an excluded diagonal.
    Blocked(Square),
}

impl Puzzle {
    /// The largest board for any job. Most jobs have a lower limit of their own.
    pub const MAX_SIZE: u32 = 1_000_000_000;

    /// The empty board of `size` rows and columns.
    pub fn new(size: u32) -> Result<Self> {
        if size > Self::MAX_SIZE {
            return Err(Error::limit(format!(
                "no job takes a board larger than N = {}; use a smaller size",
                Self::MAX_SIZE
            )));
        }
        Ok(Self { size, ..Self::default() })
    }

    /// Changes the rules. [`Rules::Regions`] fails unless the puzzle has its regions from
    /// [`with_regions`](Self::with_regions), and any other rules drop them.
    pub fn with_rules(self, rules: Rules) -> Result<Self> {
        match rules {
            _ if rules == self.rules => Ok(self),
            Rules::Regions => Err(Error::invalid(
                "the regions rules need a grid that names the region of each square",
            )),
            _ => Ok(Self { rules, regions: Arc::default(), ..self }),
        }
    }

    /// Sets [`Rules::Regions`], given a label for the region of each square, row by row.
    ///
    /// Fails unless there are N * N labels with N different values, and past N = 64. A region need
    /// not be connected.
    pub fn with_regions(self, labels: impl IntoIterator<Item = u32>) -> Result<Self> {
        let regions = Arc::new(regions::numbered(self.size, labels.into_iter())?);
        Ok(Self { rules: Rules::Regions, regions, ..self })
    }

    /// Adds queens that every solution must contain. Fails on a square off the board.
    pub fn with_queens(mut self, squares: impl IntoIterator<Item: Into<Square>>) -> Result<Self> {
        let size = self.size;
        let squares = squares.into_iter().map(|square| on_board(square.into(), size, "queen"));
        add(&mut self.queens, squares)?;
        Ok(self)
    }

    /// Adds squares that hold no queen. Fails on a square off the board.
    pub fn with_blocked(mut self, squares: impl IntoIterator<Item: Into<Square>>) -> Result<Self> {
        let size = self.size;
        let squares = squares.into_iter().map(|at| on_board(at.into(), size, "blocked square"));
        add(&mut self.blocked, squares)?;
        Ok(self)
    }

    /// Adds diagonals that hold no queen. Fails on a diagonal off the board.
    pub fn with_excluded(mut self, diagonals: impl IntoIterator<Item = Diagonal>) -> Result<Self> {
        let size = self.size;
        let diagonals = diagonals.into_iter().map(|diagonal| match diagonal {
            Diagonal::Sum(sum) if sum < (2 * size).saturating_sub(1) => Ok(diagonal),
            Diagonal::Difference(difference) if difference.unsigned_abs() < size => Ok(diagonal),
            Diagonal::Sum(_) => Err(Error::invalid(format!(
                "an excluded diagonal is off the {size} x {size} board: row + column must be from 0 to 2N - 2"
            ))),
            Diagonal::Difference(_) => Err(Error::invalid(format!(
                "an excluded diagonal is off the {size} x {size} board: row - column must be from 1 - N to N - 1"
            ))),
        });
        add(&mut self.excluded, diagonals)?;
        Ok(self)
    }

    getters! {
        /// N, the number of rows and of columns.
        size: u32,
        /// The fixed queens, row by row.
        queens: &[Square],
        /// The squares blocked one by one, row by row.
        blocked: &[Square],
        /// The diagonals blocked as a whole.
        excluded: &[Diagonal],
        /// What counts as an attack.
        rules: Rules,
        /// The region of each square, row by row, or nothing under other rules. The regions are
        /// numbered from 0 in the order of their labels.
        regions: &[u32],
    }

    /// The form in which a [`Reader`](crate::Reader) found the queens, such as `a list of columns`.
    pub fn form(&self) -> Option<&'static str> {
        self.notation.form
    }

    pub(crate) fn attacks(&self) -> Attacks<'_> {
        Attacks { size: self.size, rules: self.rules, regions: &self.regions }
    }

    /// The rows that lack a fixed queen, if no two share one.
    pub(crate) fn open_row_count(&self) -> usize {
        (self.size as usize).saturating_sub(self.queens.len())
    }

    /// Every square, row by row.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |column| Square::new(row, column)))
    }

    /// The same board with no fixed queens.
    #[must_use]
    pub fn without_queens(&self) -> Self {
        Self { queens: Arc::default(), repeated: None, ..self.clone() }
    }

    /// This board with the queens of an answer in place of its own, for a picture of the verdict. An
    /// answer of another size stays as it is.
    #[must_use]
    pub fn answered(&self, answer: &Self) -> Self {
        let board = if answer.size == self.size { self } else { answer };
        Self { queens: answer.queens.clone(), repeated: answer.repeated, ..board.clone() }
    }

    /// The empty board under the same rules, with any regions moved as [`Square::image`] says.
    pub(super) fn empty_image(&self, number: usize) -> Self {
        let mut regions = self.regions.to_vec();
        for (square, &region) in self.squares().zip(self.regions.iter()) {
            let Square { row, column } = square.image(number, self.size);
            regions[(row * self.size + column) as usize] = region;
        }
        let (blocked, excluded) = Default::default();
        Self { blocked, excluded, regions: Arc::new(regions), ..self.without_queens() }
    }

    /// Which family of engines can take this puzzle.
    pub(crate) fn kind(&self) -> Kind {
        match (self.rules, self.queens.is_empty() && !self.has_blocks()) {
            (Rules::Classic, true) => Kind::ClassicalEmpty,
            (Rules::Classic, false) => Kind::ClassicalConstrained,
            (Rules::Toroidal | Rules::Amazon, true) => Kind::VariantEmpty,
            (Rules::Toroidal | Rules::Amazon, false) => Kind::VariantConstrained,
            (Rules::Regions, _) => Kind::Regions,
        }
    }

    pub(crate) fn has_blocks(&self) -> bool {
        !(self.blocked.is_empty() && self.excluded.is_empty())
    }

    /// Whether a square of this board is blocked, by itself or through a diagonal.
    pub(crate) fn is_blocked(&self, square: Square) -> bool {
        self.blocked.binary_search(&square).is_ok()
            || square.diagonals().iter().any(|line| self.excluded.binary_search(line).is_ok())
    }

    /// Why the fixed queens cannot all stay, if they cannot: the first two, row by row, that
    /// attack each other, or else the first on a blocked square. Fails only for lack of memory.
    pub fn conflict(&self) -> Result<Option<Conflict>> {
        let (mut queens, watch) = (self.queens.iter().copied(), &mut Watch::default());
        Ok(match attacking_queens(self.attacks(), queens.clone(), 1, watch)?.pop() {
            Some((earlier, later)) => Some(Conflict::Attack(earlier, later)),
            None => queens.find(|&at| self.is_blocked(at)).map(Conflict::Blocked),
        })
    }
}

fn on_board(square: Square, size: u32, what: &str) -> Result<Square> {
    if square.row < size && square.column < size {
        return Ok(square);
    }
    Err(Error::invalid(format!(
        "the {what} at {square} is off the {size} x {size} board, whose rows and columns count from 0"
    )))
}
